import { property } from "../lib/property.ts";
import { t } from "../lib/words.ts";
import type { CardBuilder } from "./card-builder.ts";

/** Who may read a card is decided line by line. Each line belongs to the fighter that its event is about. */

export interface Source {
  /** Null for an event that is about several fighters, or none. */
  subject: string | null;
  /** Every fighter that the event names. */
  mentioned: string[];
}

const PARTS = ["lines", "sums", "rows"] as const;

/** The source of each of a card's lines, sums and rows, in the same order. */
export type Sources = Record<(typeof PARTS)[number], Source[]>;

/** An event names its fighter itself, or else in the one roll that it reports. */
export function subjectOf(event: unknown): string | null {
  const holders = [event, ...["party", "throw", "trial", "attack"].map((roll) => property(event, roll))];
  return holders.map((holder) => property(holder, "fighter")).find((id) => typeof id === "string") ?? null;
}

/** Puts down to one event whatever has been added to the card since the last. */
export function noteSource(builder: CardBuilder, sources: Sources, source: Source): void {
  for (const part of PARTS) while (sources[part].length < builder[part].length) sources[part].push(source);
}

function keep<T>(all: T[], test: (each: T, index: number) => boolean): void {
  all.splice(0, all.length, ...all.filter(test));
}

/**
 * Takes out what belongs to fighters whom the reader can't see: their dice, their gear and their wounds. What they do to
 * a fighter at the top of the card stays, as the deed of someone unseen.
 */
export function hideUnseen(builder: CardBuilder, sources: Sources): void {
  const { names, parties } = builder;
  const isSeen = (id: string): boolean => names.visible(id);
  const seen = parties.map(({ fighter }) => fighter).filter(isSeen);
  const allUnseen = parties.length > 0 && seen.length === 0;
  const mayRead = (source: Source | undefined, text: string): boolean => {
    if (!source?.subject) return !allUnseen || source?.mentioned.some(isSeen) === true;
    return isSeen(source.subject) || seen.some((id) => source.mentioned.includes(id) && text.includes(names.name(id)));
  };
  keep(builder.lines, ({ text }, index) => mayRead(sources.lines[index], text));
  keep(builder.sums, (text, index) => mayRead(sources.sums[index], text) && !text.includes(t("unseen")));
  keep(builder.rows, ({ fighter }, index) => isSeen(fighter) && mayRead(sources.rows[index], ""));
  if (allUnseen) parties.length = 0;
  for (const [index, { fighter, won = false }] of parties.entries())
    if (!isSeen(fighter)) parties[index] = { fighter, caption: "", won };
}

/** Takes out all but the harm that has come to the chosen fighters, and their own rolls. Returns those who were harmed. */
export function keepHarmTo(builder: CardBuilder, sources: Sources, isChosen: (id: string) => boolean): string[] {
  const harmed: string[] = [];
  keep(builder.lines, ({ tone }, index) => {
    const subject = sources.lines[index]?.subject;
    if (!subject || !isChosen(subject) || (tone !== "bad" && tone !== "grave" && tone !== "fatal")) return false;
    harmed.push(subject);
    return true;
  });
  keep(builder.parties, ({ fighter }) => harmed.includes(fighter));
  for (const part of [builder.sums, builder.rows, builder.strip]) part.length = 0;
  keep(builder.blows.all, ({ at }) => harmed.includes(at));
  // How grave the harm is may show, but not who dealt it, or with what.
  for (const [index, { at, result, seed }] of builder.blows.all.entries())
    builder.blows.all[index] = { at, result, seed };
  builder.headings.clear();
  return harmed;
}
