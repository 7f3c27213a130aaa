import * as v from "valibot";
import type { CommonEvent } from "../../rules/core/fight.ts";
import { MagicEvent } from "../../rules/core/magic/events.ts";
import { Blows } from "./card-blows.ts";
import { describeMagic } from "./magic-lines.ts";
import type { Names } from "./names.ts";
import type { Tone } from "./form.ts";
import { distanceText } from "./ground.ts";
import { list, series, signed, t } from "../lib/words.ts";

export interface Die {
  sides: number;
  /** A number, or a mark such as "!" on a die that was not rolled. Blank for a die still in hand. */
  face: number | string;
  /** Picked out as one that counted. */
  counts: boolean;
}

export function dice(
  sides: number,
  faces: readonly number[],
  counts: (face: number, index: number) => boolean = () => true,
): Die[] {
  return faces.map((face, index) => ({ sides, face, counts: counts(face, index) }));
}

export interface Party {
  fighter: string;
  caption: string;
  dice?: Die[];
  total?: number | string;
  won?: boolean;
}

export interface Row {
  fighter: string;
  text: string;
  dice: Die[];
  total?: number;
  /** How the total came about, folded away. */
  aside?: string;
}

export interface Line {
  text: string;
  tone: Tone | undefined;
  dice: Die[];
  /** It is a step on the way to the result. It never leads a card that has more to say, and folds away beneath a blow. */
  minor: boolean;
}

/** A chat card being put into words, one event at a time. Everything in it is plain text. */
export class CardBuilder {
  readonly names: Names;
  title = "";
  /** The title is the news, as it is at the end of a fight. */
  titled = false;
  /** The rows are sealed answers that have just been opened. */
  reveals = false;
  readonly blows = new Blows();
  /** The portraits at the top. The first is the speaker. */
  readonly parties: Party[] = [];
  /** A card about everyone in turn has no portraits, and its teller leaves out those whom the reader can't see. */
  ofMany = false;
  /** A list of fighters. Players don't see the rows of hidden ones. */
  readonly rows: Row[] = [];
  /** A scale of bands, with the one reached picked out. */
  strip: { label: string; reached: boolean }[] = [];
  readonly lines: Line[] = [];
  /** The arithmetic, folded away. */
  readonly sums: string[] = [];
  /** The headings in the manual of the rules that were applied. */
  readonly headings = new Set<string>();

  constructor(names: Names) {
    this.names = names;
  }

  /** Shows a fighter at the top, replacing what was shown for them before. */
  feature(party: Party): void {
    const index = this.parties.findIndex(({ fighter }) => fighter === party.fighter);
    this.parties[index < 0 ? this.parties.length : index] = party;
  }

  /** Gives the card a title and a subject, unless an earlier event has. */
  about(title: string, fighter?: string): void {
    if (this.title) return;
    this.title = title;
    if (fighter !== undefined) this.feature({ fighter, caption: "" });
  }

  /** Whether this is someone hidden whom the card has not shown, such as a lurker whom a blast has caught. */
  omits(fighter: string): boolean {
    if (this.names.visible(fighter)) return false;
    return this.ofMany || (this.title !== "" && !this.parties.some((party) => party.fighter === fighter));
  }

  say(text: string, tone?: Tone, rolled: Die[] = []): void {
    this.lines.push({ text, tone, dice: rolled, minor: false });
  }

  /** Adds a minor line. */
  note(text: string, tone?: Tone, rolled: Die[] = []): void {
    this.lines.push({ text, tone, dice: rolled, minor: true });
  }
}

function describeEnd(builder: CardBuilder, { victor, ending, ailing }: CommonEvent & { type: "ended" }): void {
  const { names } = builder;
  builder.about(t("card.ended.title"));
  builder.titled = true;
  builder.say(victor ? t("card.ended.victory", { side: t(`side.${victor}`) }) : t(`card.ended.${ending}`));
  const needy = ailing.filter((id) => names.visible(id)).map((id) => names.name(id));
  if (needy.length > 0) builder.say(t("card.ailing", { names: list(needy) }), "grave");
}

function describeLife(builder: CardBuilder, { fighter, life }: CommonEvent & { type: "life" }): void {
  const fill = { name: builder.names.name(fighter) };
  // The GM's word takes the place of the line that asked for it.
  for (const line of builder.lines) if (line.text === t("card.life.doomed", fill)) line.minor = true;
  builder.blows.decide(fighter, life);
  builder.say(t(`card.life.${life}`, fill), life === "spared" ? "good" : "fatal");
}

/** A move is part of whatever it was made for, such as an attack, so it leaves the card's title to that. */
function describeMove(builder: CardBuilder, event: CommonEvent & { type: "walked" | "entered" }): void {
  const name = builder.names.name(event.fighter);
  if (event.type === "walked") builder.note(t("card.walked", { name, length: distanceText(event) }));
  else builder.note(t("card.entered", { name, place: event.place }));
}

export function describeCommon(builder: CardBuilder, event: CommonEvent): void {
  if (v.is(MagicEvent, event)) return describeMagic(builder, event);
  if (event.type === "walked" || event.type === "entered") return describeMove(builder, event);
  if (event.type === "overstepped") {
    builder.about(t("card.overstepped.title"), event.fighter);
    const fill = { name: builder.names.name(event.fighter), length: distanceText(event) };
    return builder.say(t(`card.overstepped.${event.why}`, fill), "even");
  }
  if (event.type === "ended") return describeEnd(builder, event);
  if (event.type === "voided") {
    builder.about(t("card.resealed.title"));
    return builder.say(t("card.voided"));
  }
  const fighter = ("fighter" in event && event.fighter) || undefined;
  const name = builder.names.name(fighter ?? "");
  builder.about(
    t(event.type === "life" || event.type === "resealed" ? `card.${event.type}.title` : "form.ruling"),
    fighter,
  );
  if (fighter && !builder.names.visible(fighter)) return;
  switch (event.type) {
    case "presence":
      return builder.say(t(`card.presence.${event.presence}`, { name }));
    case "side":
      return builder.say(t("card.side", { name, side: t(`side.${event.side}`) }));
    case "life":
      return describeLife(builder, event);
    case "resealed":
      return builder.say(t(`card.resealed.${event.why}`, { name }));
    case "edge":
      return builder.say(t("card.edge", { name, modifier: signed(event.modifier) }));
    case "ground":
      return builder.say(t(`card.ground.${event.way}`));
    case "cover":
      return builder.say(t(event.cover > 0 ? "card.cover" : "card.noCover", { name, modifier: signed(-event.cover) }));
    case "ruled":
      return builder.say(t(fighter ? "card.ruledOn" : "card.ruled", { name }));
    case "skipped":
    case "playedOn":
      return builder.say(t(`card.${event.type}`, { name }));
    case "byHand":
      if (event.faces.length > 0) builder.say(t("card.byHand", { faces: series(event.faces.map(String)) }), "even");
      if (event.misfit !== null) builder.say(t("card.misfit", { face: event.misfit }), "even");
  }
}
