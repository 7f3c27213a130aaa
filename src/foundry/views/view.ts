import type { Item, ItemType } from "../../rules/core/fighter.ts";
import type { Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import type { Names } from "./names.ts";
import type { Die, CardBuilder } from "./card-builder.ts";
import type { Ask, Draft } from "./ask.ts";
import type { Form, Tone } from "./form.ts";

/** What a view is given: the scene, and the words for its ids. It never touches a Foundry document. */
export interface ViewContext<T extends Types> extends Names {
  readonly scene: Scene<T>;
  /** The fighter whose token this user has targeted. */
  readonly target: string | undefined;
  /** Whether this user is a GM. */
  readonly gm: boolean;
}

/** Something that a user starts for one fighter, ending in a ruling. */
export interface Command<T extends Types> {
  id: string;
  /** Classes from `glyph`. */
  icon: string;
  /** Where it is offered: among the sheet's buttons, on its Notes tab, in the GM's menu on a tracker row, or only by the sheet's own panel. */
  places: readonly ("sheet" | "notes" | "tracker" | "panel")[];
  /** The type of ruling that it ends in. It is offered only to those whom the ruleset's `rights` allow to make one. */
  makes: T["ruling"]["type"];
  /** Whether it suits the fighter as they are now. */
  offered?(context: ViewContext<T>, fighter: string): boolean;
  form(context: ViewContext<T>, fighter: string, ask: Ask): Form<T["ruling"]>;
}

/** An item on its owner's sheet. */
export interface ItemLine {
  summary: string;
  /** Explains the summary on hover. */
  hint?: string;
  dice?: Die[];
  /** Says that it is broken, stuck and so on. */
  flag?: string | undefined;
}

export interface TrackerRow {
  /** Shown in place of core's initiative. */
  count?: Die | undefined;
  /** What they are doing this round. */
  doing?: string | undefined;
  /** Their action is over. */
  done?: boolean;
  tags: string[];
  /** Buttons that bring up the open unsealed prompt with part of its answer filled in, for those who may answer it. */
  shortcuts?: { label: string; draft: Draft }[];
  /** Dice in hand, as labelled rows. */
  pools?: { label: string; left: number; of: number }[];
}

/** A line on the map between two fighters. Only what everyone may know belongs here, and never a sealed answer. */
export interface Tie {
  from: string;
  to: string;
  /** An attack has a direction. Fighters who are `engaged` are locked together, and are listed one way round only. */
  kind: "attacks" | "engaged";
}

/** A word or two that floats over a fighter's token as an event is told, such as "Parried" or "Wounded". */
export interface Caption {
  fighter: string;
  text: string;
  tone: Tone;
}

export interface Sections<T extends Types> {
  prompts: Record<T["prompt"]["kind"], string>;
  /** By the value of a chosen chip, such as an action. */
  chips: Partial<Record<string, string>>;
  events: Partial<Record<T["event"]["type"], string>>;
}

/** How the shared interface plays one ruleset. Its strings live under `BBB.<id>`. */
export interface RulesetView<T extends Types> {
  readonly rules: Ruleset<T>;

  /** The same fighter, unhurt: for another copy of an NPC. */
  unhurt(stats: T["stats"]): T["stats"];

  /** The ruling that puts a status icon on a fighter or takes it off. Null if the icon only follows from other things. */
  statusRuling(scene: Scene<T>, fighter: string, status: string, on: boolean): T["ruling"] | null;
  /** The heading in the ruleset's manual that each prompt and event links to. */
  readonly sections: Sections<T>;

  /** Templates to preload. The first is the ruleset's panel on the actor sheet, which is given `panel`'s context. */
  readonly templates: readonly [string, ...string[]];
  panel(context: ViewContext<T>, fighter: string): { condition: string; problems: string[]; context: object };
  itemLine(context: ViewContext<T>, fighter: string, type: ItemType, item: Item<unknown>): ItemLine;
  /** The block of an item dropped on an element of the panel that has `data-zone`. It is then equipped. */
  dropOn?(zone: string, type: ItemType, stats: unknown): object | null;

  /** What a click on an item rolls outside a fight, and on a skill at any time. */
  roll(context: ViewContext<T>, fighter: string, type: ItemType, item: string, modifier: number): T["ruling"] | null;
  /** How a click on an item fills in an open prompt, if it bears on it. */
  declare(context: ViewContext<T>, prompt: T["prompt"], type: ItemType, item: string, modifier: number): Draft | null;
  readonly commands: readonly Command<T>[];
  /** The GM's settings for the whole fight. */
  field?(context: ViewContext<T>, ask: Ask): Form<T["ruling"]>;

  prompt(context: ViewContext<T>, prompt: T["prompt"], ask: Ask): Form<T["answer"]>;
  /** The draft with which `prompt` offers this answer, so that an NPC's tactics can fill in the GM's form. */
  draftOf(context: ViewContext<T>, prompt: T["prompt"], answer: T["answer"]): Draft;
  /** A sealed answer in a few words, for its owner's eyes. */
  sealed(context: ViewContext<T>, prompt: T["prompt"], answer: T["answer"]): string;
  /** The answer that core's End Turn button gives, if it gives one. */
  endTurn?(prompt: T["prompt"]): T["answer"] | null;

  /** The fight's phase, and anything else that the tracker should say above the rows. */
  tracker(context: ViewContext<T>): { phase: string; notes: string[] };
  trackerRow(context: ViewContext<T>, fighter: string): TrackerRow;

  /** Adds one event to a chat card. */
  describe(builder: CardBuilder, event: T["event"]): void;
  /** The outcome of an event, for the map. Most events have none. */
  caption(names: Names, event: T["event"]): Caption | null;
  /** Who is attacking whom, and who is engaged with whom. */
  ties(scene: Scene<T>): Tie[];
  /** For the event of an attack rolled outside a fight: the form by which its target takes it. */
  receive(event: T["event"]): Command<T>["form"] | null;
}

export type AnyView = RulesetView<Types>;
