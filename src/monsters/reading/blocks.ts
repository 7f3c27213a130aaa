import { depthChange, masked, unbracketed } from "./brackets.ts";
import { ARMOR_WORDS, CORE, marksOf, REPEATABLE, type Key, type Mark } from "./labels.ts";
import { isNameLike } from "./names.ts";
import { lineAt, singleSpaced, trimmed, type Line, type Page } from "./page.ts";
import { PASTE_LIMITS } from "./stat-line.ts";

/** Finds where each stat line starts and ends, however it is broken into lines and whatever stands around it. */

export interface Field {
  key: Key;
  /** As written, with its label. */
  text: string;
  /** Without its label. It runs up to the next label, so it may end in other things. */
  value: string;
  numberLeads: boolean;
}

export interface Block {
  start: number;
  end: number;
  fields: Field[];
  fault: "bracket" | "tooLong" | null;
}

const DEEPEST = 4;
const DICE = /\d?d\d|\d-\d/i;
const DANGLES = /(?:[,;:+×/(-]|\b(?:or|and|x|to|by|as))$/i;
const CARRIES_ON = /^(?:[([,;+×/]|(?:or|and|x)\b)/i;
const NEW_ENTRY = /\n\n[^\n]{0,60}\n|\n[^\n\d]{0,60}: $|\n\p{Lu}[^\n\d]{0,60}\n$/u;
const SENTENCE_END = /(?<!\b(?:vs|ft|no|max|min))[.!?]\s(?=[\p{L}\p{N}])(?![\p{L} -]{1,30}\(_)/iu;
const FIGURE = new RegExp(`^(?:[+-]?\\d|as\\s|(?:${ARMOR_WORDS})\\b)|^[^.]{0,30}d\\d`, "i");

function kindOf({ key }: Mark): Key {
  return key === "armor" ? "armorClass" : key;
}

/** One pass along what may be a stat line, from its first label. */
class Run {
  readonly #page: Page;
  readonly #marks: Mark[];
  readonly #own: Mark[] = [];
  readonly #seen = new Set<Key>();
  #depth = 0;
  /** The index of the first label that has not been passed. */
  next: number;

  constructor(page: Page, marks: Mark[], first: number) {
    this.#page = page;
    this.#marks = marks;
    this.next = first;
  }

  read(): Block {
    const { text } = this.#page;
    const start = this.#marks[this.next]?.start ?? 0;
    for (let at = start; at < text.length; at++) {
      if (at - start > PASTE_LIMITS.statLine) return this.#tooLong(start, at);
      const mark = this.#marks[this.next];
      if (mark && mark.start <= at) {
        if (this.#depth === 0 && this.#repeats(mark) && this.#mayOpen(mark) && this.#startsAnother(this.next, ""))
          return this.#block(start, this.#beforeName(at));
        this.next++;
        if (this.#depth === 0) this.#take(mark);
        at = Math.max(at, mark.valueAt - 1);
        continue;
      }
      this.#depth += depthChange(text.charAt(at));
      if (this.#depth < 0) return this.#isEnclosed(start) ? this.#block(start, at) : this.#broken(start, at);
      if (this.#depth > DEEPEST) return this.#broken(start, at);
      if (text.charAt(at) !== "\n") continue;
      const below = this.#lineBelow(at);
      if (!below) return this.#block(start, at);
      at = below.start - 1;
    }
    return this.#block(start, text.length);
  }

  #take(mark: Mark): void {
    this.#own.push(mark);
    this.#seen.add(kindOf(mark));
  }

  #repeats(mark: Mark): boolean {
    return this.#seen.has(kindOf(mark)) && !REPEATABLE.has(mark.key);
  }

  /** In the middle of a line, another monster opens with a name, or with the same label as this one did. */
  #mayOpen(mark: Mark): boolean {
    const isNamed = /(?:\p{L}:? |[\n:(] ?)$/u.test(this.#page.text.slice(Math.max(0, mark.start - 3), mark.start));
    return isNamed || mark.key === this.#own[0]?.key;
  }

  /** Whether the labels from this one on are another monster's. `front` is what precedes them on a new line. */
  #startsAnother(index: number, front: string): boolean {
    const [first, second] = [this.#marks[index], this.#marks[index + 1]];
    if (!first || !(CORE.has(first.key) || first.key === "strength")) return false;
    const near = this.#marks
      .slice(index, index + 3)
      .filter(({ start }) => start - first.start < 120 && !NEW_ENTRY.test(this.#page.text.slice(first.start, start)));
    if (second && near.includes(second) && !!first.number === !!second.number) {
      const isMixed = this.#own.length > 1 && this.#own.every(({ number }) => !!number !== !!first.number);
      if (isMixed && (!!first.number || !!front || first.key === "armorClass" || first.key === "hitDice")) return true;
    }
    const kinds = new Set(near.filter((mark) => this.#repeats(mark)).map(kindOf));
    if (kinds.size >= 2 || /^[^()]{0,60}\p{L}[^()]{0,60}:$/u.test(front)) return true;
    return kinds.size === 1 && this.#repeats(first) && /\p{L}/u.test(front) && !/[,;)]$/.test(front);
  }

  /** What is in front of the next label, if that is on this line. */
  #frontOn(line: Line | undefined): string | null {
    const mark = this.#marks[this.next];
    if (!line || !mark || mark.start < line.start || mark.start > line.end) return null;
    return this.#page.text.slice(Math.max(line.start, mark.start - 200), mark.start).trim();
  }

  /** The line on which the stat line goes on after the one that ends here, if it does. */
  #lineBelow(at: number): Line | null {
    const index = lineAt(this.#page, at);
    const [here, ...later] = this.#page.lines.slice(index, index + 7);
    const [below, further] = later.filter(({ text }) => text !== "");
    if (!here || !below || below.isHeading) return null;
    const [front, mark, last] = [this.#frontOn(below), this.#marks[this.next], this.#own.at(-1)];
    if (front !== null && this.#startsAnother(this.next, front)) return null;
    const dangles = DANGLES.test(here.text.slice(-5));
    const isName = isNameLike(below) && !CARRIES_ON.test(below.text) && !(dangles && /^\p{Ll}/u.test(below.text));
    const isOverFigures = this.#frontOn(further) === "";
    if (isName && isOverFigures && (this.#startsAnother(this.next, below.text) || (mark && this.#repeats(mark))))
      return null;

    if (mark && front === "") return this.#repeats(mark) && !CORE.has(mark.key) ? null : below;
    const isBroken = this.#depth > 0 || dangles;
    if (below.isBullet || below !== later[0]) return isBroken && !below.isBullet && !isName ? below : null;
    if (isBroken || CARRIES_ON.test(below.text)) return below;
    if (/[.!?]$/.test(here.text) && !/\bft\.$/.test(here.text)) return null;
    if (mark && front !== null && !this.#repeats(mark) && !/[.:]\s/.test(`${front} `)) return below;
    const inAttacks = !!last?.number || last?.key === "attacks" || last?.key === "damage";
    if (inAttacks && /^[^.:]{0,30}(?:\(|\b)\d?d\d/i.test(below.text) && !here.text.endsWith(")")) return below;
    if (/^\d/.test(below.text)) return inAttacks || last?.key === "move" || last?.key === "saves" ? below : null;
    return /^\p{Ll}/u.test(below.text) && !here.text.endsWith(")") ? below : null;
  }

  /** Whether a bracket was opened just before the stat line, as in `3 orcs (AC 6; HD 1)`. */
  #isEnclosed(start: number): boolean {
    return /[([][^()[\]]{0,80}$/.test(this.#page.text.slice(Math.max(0, start - 81), start));
  }

  /** Where the last figure ends, when the next monster's name follows it on the same line. */
  #beforeName(at: number): number {
    const from = this.#own.at(-1)?.valueAt ?? at;
    const value = masked(this.#page.text.slice(from, at));
    const cuts = [/[.;](?=\s)/g, /[,\n]/g, /[\d)\]'"]/g].map((pattern) => [...value.matchAll(pattern)].at(-1)?.index);
    return from + (cuts.find((cut) => cut !== undefined) ?? -1) + 1;
  }

  /** The rest of the line goes with a fault, so that it is not taken for another monster. */
  #faulty(start: number, at: number, fault: Block["fault"]): Block {
    const end = this.#page.lines[lineAt(this.#page, at)]?.end ?? at;
    while ((this.#marks[this.next]?.start ?? Infinity) < end) this.next++;
    return { start, end, fields: [], fault };
  }

  #broken(start: number, at: number): Block {
    return this.#faulty(start, at, "bracket");
  }

  /** A short stat line may be followed by a long paragraph. */
  #tooLong(start: number, at: number): Block {
    const rest = masked(this.#page.text.slice(this.#own.at(-1)?.valueAt ?? start, at));
    if (!SENTENCE_END.test(rest)) return this.#faulty(start, at, "tooLong");
    this.#depth = 0;
    return this.#block(start, at);
  }

  #block(start: number, limit: number): Block {
    if (this.#depth > 0) return this.#broken(start, limit);
    const { text } = this.#page;
    // After a full stop, only a label that comes at once is still part of the stat line.
    const stops = this.#own.map(({ valueAt }, index) => {
      const value = text.slice(valueAt, this.#own[index + 1]?.start ?? limit);
      const stop = masked(value).search(SENTENCE_END);
      return stop < 0 ? null : valueAt + stop + 1;
    });
    const cut = stops.findIndex((stop) => stop !== null);
    const [own, end] = [cut < 0 ? this.#own : this.#own.slice(0, cut + 1), stops[cut] ?? limit];
    while ((this.#marks[this.next - 1]?.start ?? -1) >= end) this.next--;
    const tidy = (from: number, to: number): string =>
      trimmed(singleSpaced(text.slice(from, to).replaceAll("-\n", "-")));
    const fields = own.map(({ key, start, valueAt, number }, index): Field => {
      const to = own[index + 1]?.start ?? end;
      const value = number ? trimmed(`${number}, ${tidy(valueAt, to)}`) : tidy(valueAt, to);
      return { key, text: tidy(start, to), value, numberLeads: number !== null };
    });
    return { start, end, fields, fault: null };
  }
}

/** Tells a stat line from a sentence such as "It regains 2 HP a round". `labels` counts those in brackets too. */
function isStatLine(page: Page, { start, fields, fault }: Block, labels: number): boolean {
  const [first] = fields;
  if (fault || !first) return labels >= 2 || page.lines[lineAt(page, start)]?.start === start;
  const hasAttack = fields.some(({ numberLeads, value }) => numberLeads && DICE.test(value));
  const figures = fields.filter(({ value }) => FIGURE.test(value)).length + Number(hasAttack);
  const cores = fields.filter(({ key }) => CORE.has(key)).length;
  const followsVerb = /\b(?:is|are|has|have|gets|gains) $/.test(page.text.slice(Math.max(0, start - 7), start));
  if (followsVerb && !fields.some(({ value }) => DICE.test(value))) return false;
  if (figures >= 3) return true;
  const isApart = start === 0 || /[\n:]\s?$/.test(page.text.slice(Math.max(0, start - 2), start));
  const runsOn = /^[^,;]{0,30}\p{L}{3}/u.test(
    unbracketed(first.text).outside.replace(/^.{0,14}?\d[^ ]{0,9}(?: hp| hd)?/i, ""),
  );
  if (figures === 2) return cores >= 2 || (cores === 1 && (isApart || !runsOn));
  return isApart && (cores >= 2 || (cores === 1 && figures === 1 && !runsOn));
}

/** At most one more than a paste may hold. */
export function blocksOf(page: Page): Block[] {
  const marks = marksOf(page.text);
  const blocks: Block[] = [];
  for (let index = 0; index < marks.length && blocks.length <= PASTE_LIMITS.monsters;) {
    const mark = marks[index];
    const opens = mark && (CORE.has(mark.key) || mark.key === "strength" || leadsLine(page, mark));
    const run = opens ? new Run(page, marks, index) : null;
    const block = run?.read();
    const isFound = !!run && !!block && isStatLine(page, block, run.next - index);
    if (isFound) blocks.push(block);
    // A sentence that is no stat line may still have one in brackets.
    const isSpent = run && block && (isFound || block.fault || !/[([]/.test(page.text.slice(block.start, block.end)));
    index = isSpent ? Math.max(index + 1, run.next) : index + 1;
  }
  return blocks;
}

/** Any label may come first if it starts a line or follows a name's colon, and has a figure after it. */
function leadsLine({ text }: Page, { start, valueAt }: Mark): boolean {
  const isApart = start === 0 || /[\n:]\s?$/.test(text.slice(Math.max(0, start - 2), start));
  return isApart && (/[:=]/.test(text.slice(start, valueAt)) || /^[+-]?\d/.test(text.slice(valueAt, valueAt + 2)));
}
