import type { CommonEvent } from "../../rules/core/fight.ts";
import type { Names } from "../bridge/names.ts";
import type { Tone } from "../forms/form.ts";
import { list, t } from "../words.ts";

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

/** A chat card being put into words, one event at a time. Everything in it is plain text. */
export class Telling {
  readonly names: Names;
  title = "";
  /** The portraits at the top. The first is the speaker, and the card is the GM's alone if any is hidden. */
  readonly parties: Party[] = [];
  /** A list of fighters. Players don't see the rows of hidden ones. */
  readonly rows: { fighter: string; text: string; dice: Die[] }[] = [];
  /** A scale of bands, with the one reached picked out. */
  strip: { label: string; reached: boolean }[] = [];
  readonly lines: { text: string; tone: Tone | undefined; dice: Die[] }[] = [];
  /** The arithmetic, folded away. */
  readonly sums: string[] = [];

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

  say(text: string, tone?: Tone, rolled: Die[] = []): void {
    this.lines.push({ text, tone, dice: rolled });
  }
}

export function tellCommon(telling: Telling, event: CommonEvent): void {
  if (event.type === "ended") {
    telling.about(t("card.ended.title"));
    telling.say(
      event.victor ? t("card.ended.victory", { side: t(`side.${event.victor}`) }) : t(`card.ended.${event.ending}`),
    );
    if (event.ailing.length > 0)
      telling.say(t("card.ailing", { names: list(event.ailing.map((id) => telling.names.name(id))) }), "grave");
    return;
  }
  const name = telling.names.name(event.fighter);
  telling.about(t(`card.${event.type}.title`), event.fighter);
  switch (event.type) {
    case "presence":
      return telling.say(t(`card.presence.${event.presence}`, { name }));
    case "side":
      return telling.say(t("card.side.text", { name, side: t(`side.${event.side}`) }));
    case "life":
      return telling.say(t(`card.life.${event.life}`, { name }), event.life === "spared" ? "good" : "fatal");
    case "resealed":
      return telling.say(t(`card.resealed.${event.why}`, { name }));
  }
}
