import type { GenericSchema, InferOutput } from "valibot";
import type { Carrying } from "./carrying.ts";
import type { Rolling } from "./dice.ts";
import type { CommonEvent, Fight } from "./fight.ts";
import type { Blocks, Fighter, ItemType } from "./fighter.ts";
import type { BattleMap } from "./ground/map.ts";
import type { Magic } from "./magic/contract.ts";
import type { Rights } from "./rights.ts";
import type { Fate, Random, Temperament } from "./tactics.ts";
import type { Refusal } from "./values.ts";

/** A question that the fight waits on. Each ruleset adds what is needed to list the legal answers. */
export interface Prompt {
  kind: string;
  fighter: string;
  /** Who answers: the fighter's owner, or the GM whoever owns the fighter. */
  to: "owner" | "gm";
  /** Sealed answers are held back until all are in, then handed to `reveal` together. */
  sealed: boolean;
}

/** Spread into a prompt that is not sealed. */
export const OWNER = { to: "owner", sealed: false } as const;
export const GM = { to: "gm", sealed: false } as const;

/** The shapes of one ruleset's data. All of it is plain JSON. */
export interface Types extends Blocks {
  options: unknown;
  state: unknown;
  prompt: Prompt;
  answer: unknown;
  ruling: { type: string };
  event: { type: string };
}

/** The exports of a ruleset's `sheet.ts`: the schemas of what it stores on an actor, on each type of item, and in settings. */
interface Sheet {
  Stats: GenericSchema;
  ItemStats: Record<ItemType, GenericSchema>;
  Options: GenericSchema;
}

/** The part of a ruleset's `Types` that follows from those schemas. */
export interface StoredBy<S extends Sheet> {
  stats: InferOutput<S["Stats"]>;
  items: { [K in ItemType]: InferOutput<S["ItemStats"][K]> };
  options: InferOutput<S["Options"]>;
}

export interface Entry<T extends Types> {
  card: number;
  event: T["event"] | CommonEvent;
}

/** Everything a rule may read or change. A roll from a sheet uses a scene whose fight has not begun. */
export interface Scene<T extends Types> {
  readonly fight: Fight<T["state"]>;
  readonly fighters: Readonly<Record<string, Fighter<T>>>;
  readonly options: T["options"];
  /** The map that the fighters' tokens are on, if there is one. It counts only if the fight's ground says so. */
  readonly map?: BattleMap | undefined;
  /** The world's clock, in seconds, for effects that last for minutes. */
  readonly time?: number | undefined;
  readonly log: Entry<T>[];
}

/** How many more feet a fighter can move now: while keeping their attack, and at most. */
export interface Allowance {
  withAttack: number;
  most: number;
}

/** What shared code needs to know of how a ruleset moves its fighters. */
export interface Footwork<T extends Types> {
  /** The kinds of prompt at which a fighter chooses where to go. */
  readonly turnPrompts: readonly string[];
  /** Null unless it is this fighter's turn to move. Where answers are sealed, it is everyone's while they choose. */
  allowance(scene: Scene<T>, fighter: string): Allowance | null;
  /** Their token has been dragged on their own turn, and the feet noted. A ruleset takes what that costs them. */
  dragged?(scene: Scene<T>, fighter: string): void;
  /** How many feet they could shoot with what they have, or 0. */
  range(scene: Scene<T>, fighter: string): number;
}

export interface Opened<T extends Types> {
  prompt: T["prompt"];
  answer: T["answer"];
}

export interface TurnOrder {
  /** Fighters in the order they act, each with the number that put them there. */
  places: { fighter: string; initiative: number | null }[];
  current: string | null;
}

type Schema<Value> = GenericSchema<unknown, Value>;

/** What a ruleset stores on sheets and in settings. A world needs this of every ruleset, and the rest only of the one it plays. */
export interface SheetSchemas<T extends Types> {
  readonly id: string;
  readonly schemas: {
    stats: Schema<T["stats"]>;
    items: { [K in ItemType]: Schema<T["items"][K]> };
    /** Parsing `{}` gives the defaults. */
    options: Schema<T["options"]>;
  };
  /** The blocks of a new actor and of each new item. */
  readonly initial: { stats: T["stats"]; items: T["items"] };
  readonly carrying: Carrying<T>;
}

/**
 * A deterministic state machine. Methods that return `Rolling` or nothing change the scene in place; the rest only
 * read it. Sheets can be edited and fighters removed between any two calls, so `prompts` works from the scene as it
 * stands, and `proceed` must cope with a question that has lapsed.
 */
export interface Ruleset<T extends Types> extends SheetSchemas<T> {
  readonly schemas: SheetSchemas<T>["schemas"] & {
    state: Schema<T["state"]>;
    answer: Schema<T["answer"]>;
    ruling: Schema<T["ruling"]>;
    event: Schema<T["event"]>;
  };

  newState(): T["state"];
  /** A fighter has been given a seat, before or during the fight. */
  join(scene: Scene<T>, fighter: string): void;
  /** A fighter is gone from the encounter. Every mention of them must go too. */
  leave(scene: Scene<T>, fighter: string): void;
  /** Drops ties to fighters who no longer stand, however they came to fall. Runs before and after every step. */
  tidy(scene: Scene<T>): void;
  begin(scene: Scene<T>): Rolling;

  /** Any number of sealed prompts, and at most one that is not. */
  prompts(scene: Scene<T>): T["prompt"][];
  checkAnswer(scene: Scene<T>, prompt: T["prompt"], answer: T["answer"]): Refusal | null;
  answer(scene: Scene<T>, prompt: T["prompt"], answer: T["answer"]): Rolling;
  /** Only a ruleset that has sealed prompts needs this. */
  reveal?(scene: Scene<T>, opened: Opened<T>[]): Rolling;
  /** With nobody to ask, does the next thing: at most one exchange. */
  proceed(scene: Scene<T>): Rolling;
  /** Whether an exchange is half done, in which case the fight can't end yet. */
  midExchange(scene: Scene<T>): boolean;

  readonly footwork: Footwork<T>;
  readonly magic: Magic<T>;

  /** Who may make each type of ruling, and when. */
  readonly rights: Rights<T>;
  checkRuling(scene: Scene<T>, ruling: T["ruling"]): Refusal | null;
  rule(scene: Scene<T>, ruling: T["ruling"]): Rolling;
  /** The fighter whose turn it is forfeits what is left of it, any exchange that they have begun included. */
  skip(scene: Scene<T>, fighter: string): void;
  /** The GM has refused a fighter's death: leave them in a state that does not kill them again at once. */
  spare(scene: Scene<T>, fighter: string): void;
  /** A dead fighter has been declared alive. It is for a ruleset whose `spare` would fell someone who is fit to fight. */
  revive?(scene: Scene<T>, fighter: string): void;

  /**
   * A legal answer to any prompt: a fighter's own by this temperament, and the GM's as the prompt suggests. It never
   * goes off-script.
   */
  choose(scene: Scene<T>, prompt: T["prompt"], temperament: Temperament, random: Random): T["answer"];
  /**
   * For a question to the GM that is only about how some NPCs behave, such as whether they run: those NPCs. If they all
   * play themselves, it is answered for them.
   */
  conductOf?(prompt: T["prompt"]): string[];
  /** What has become of a living fighter. */
  fate(fighter: Fighter<T>): Fate;

  order(scene: Scene<T>): TurnOrder;
  /** What is wrong with the things that a fighter holds and wears. Every problem but `layeredArmor` is a want of hands. */
  loadoutProblems(fighter: Fighter<T>): string[];
  /** Whether a living fighter is fit to act. */
  able(fighter: Fighter<T>): boolean;
  /** Whether a living fighter is bleeding or dying. */
  ailing(fighter: Fighter<T>): boolean;
  /** Status ids that follow from the sheet alone. */
  lastingStatuses(fighter: Fighter<T>): string[];
  /** Status ids that end with the fight. */
  fightStatuses(scene: Scene<T>, fighter: string): string[];
}
