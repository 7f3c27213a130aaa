import { MOST_HIT_DICE } from "../../rules/core/creatures/conversion.ts";
import type { Field } from "./blocks.ts";
import { itemsOf, splitOutside } from "./brackets.ts";
import { ARMOR_WORDS } from "./labels.ts";
import { trimmed } from "./page.ts";
import { Unreadable } from "./stat-line.ts";

/** A reader for each figure. Each gives what it read, and the words that it left. */

export interface Figure<T> {
  value: T;
  left: string[];
}

const ARMOR_SUM = 19;
const ARMOR_CLASSES = { least: 0, most: 40 };
const MOST_HIT_POINTS = 1000;
const MOST_SCORE = 30;
const WORN = String.raw`(?:${ARMOR_WORDS}|shields?|armou?r|mail|studded|padded|scale|splint|banded|ring|hide|natural|and|with|\+|,|&)`;
const WORN_IN_BRACKETS = new RegExp(`^ ?\\(((?:${WORN} ?){1,6})\\)`, "i");
const ARMOR_IN_WORDS = new RegExp(`^(?:as )?(${ARMOR_WORDS})\\b(?: armou?r)?`, "i");

/** The figure alone, for a message. */
export function headOf({ text }: Field): string {
  return splitOutside(text, /[;|]|, /g)[0]?.piece.slice(0, 60) ?? "";
}

/**
 * What follows a figure. More digits straight after it make it doubtful. A remark on it, such as `(10 with its master)`,
 * means nothing alone, so it is left with the figure in front.
 */
function rest(field: Field, read: string): string[] {
  const after = field.value.slice(read.length);
  if (/^(?:[.,]?\d|(?: ?[/+-] ?| or | to |[,;]? )[+-]?\d{1,9}(?: ?\[\d{1,2}\])?(?:$|[,;/]| ?[([]| or ))/i.test(after))
    throw new Unreadable("ambiguous", field.text.slice(0, 60));
  if (/^[\p{L}?%]|^ ?[+-] ?\d|^ or \d/iu.test(after)) throw new Unreadable("ambiguous", headOf(field));
  const [first = "", ...others] = itemsOf(after);
  if (!/^ ?(?:[([+]|or |with |if |when |in |vs)/i.test(after)) return itemsOf(after);
  return [`${field.text.slice(0, field.text.length - after.length)} ${first}`, ...others];
}

function matched(field: Field, pattern: RegExp): RegExpExecArray {
  const found = pattern.exec(field.value);
  if (!found) throw new Unreadable("unreadable", headOf(field));
  return found;
}

function bounded(field: Field, least: number, value: number, most: number): number {
  if (!(value >= least && value <= most)) throw new Unreadable("outOfRange", headOf(field));
  return value;
}

export function readArmor(field: Field, isAscending: boolean): Figure<{ armorClass: number; words: string }> {
  const inWords = ARMOR_IN_WORDS.exec(field.value);
  if (inWords) {
    const words = inWords[1]?.toLowerCase() ?? "";
    const armorClass = 12 + 2 * ["leather", "chain", "plate"].findIndex((word) => words.startsWith(word));
    // "As leather" may be said of a hide, so only the bare word says that armour is worn.
    return { value: { armorClass, words: /^as /i.test(inWords[0]) ? "" : words }, left: rest(field, inWords[0]) };
  }
  const [read, first, second, round] = matched(field, /^([+-]?\d{1,9})(?: ?\[ ?([+-]?\d{1,9}) ?\]| ?\((-?\d{1,2})\))?/);
  const [number, other] = [Number(first), Number(second ?? round)];
  const isPair = number + other === ARMOR_SUM || (number === 10 && other === 10);
  if (second && !isPair) throw new Unreadable("armorSum", headOf(field));
  const figure = round && !isPair ? (first ?? "") : read;
  const [worn = "", words = ""] = WORN_IN_BRACKETS.exec(field.value.slice(figure.length)) ?? [];
  const left = rest(field, figure + worn);
  const ascending = (): number => {
    if (isPair) return Math.max(number, other);
    if (field.key === "armorClass") return isAscending || number >= 10 ? number : ARMOR_SUM - number;
    return number >= 10 && !field.numberLeads ? number : 10 + 2 * bounded(field, 0, number, 3);
  };
  return { value: { armorClass: bounded(field, ARMOR_CLASSES.least, ascending(), ARMOR_CLASSES.most), words }, left };
}

const ONE_DIE = String.raw`(?:(\d{1,2}) )?(\d)\/([248])(?![\d/])|(\d{1,9}(?:\.\d{1,2})?)(?:d\d{1,2})?(?: ?([+-]) ?(\d{1,3}))?`;
const HIT_DICE = new RegExp(`^(?:${ONE_DIE})( to \\d{1,2}(?:[+-]\\d)?)?`, "i");
const POINTS = String.raw`\d{1,9}(?:(?: ?[,/-] ?| to | and )\d{1,4}(?![\dd]| ?[x×(]| \p{L}(?!p\b|ach)))` + "{0,40}";
const POINTS_IN_BRACKETS = new RegExp(
  `^ ?[([](?:hp:? ?(${POINTS})|(${POINTS}) ?(?:hp|hit points?))(?: each)?[)\\]]`,
  "iu",
);
const HIT_POINTS = new RegExp(`^${POINTS}(?: each)?`, "iu");

export interface Health {
  hitDice: number | null;
  plus: number;
  hitPoints: number | null;
}

function firstPoints(field: Field, list: string): number {
  return bounded(field, 0, Number.parseInt(list), MOST_HIT_POINTS);
}

export function readHitDice(field: Field): Figure<Health> {
  const [points, low = "", high] = /^(\d{1,9})(?:[d-](\d{1,2}))? ?(?:hp|hit points?)\b/i.exec(field.value) ?? [];
  if (points) {
    const value = { hitDice: null, plus: 0, hitPoints: firstPoints(field, low) };
    return { value, left: [...(high ? [headOf(field)] : []), ...rest(field, points)] };
  }
  const [read, whole = "0", top, bottom, number, sign, amount = "0", upTo] = matched(field, HIT_DICE);
  const hitDice = bounded(field, 0, top ? Number(whole) + Number(top) / Number(bottom) : Number(number), MOST_HIT_DICE);
  if (Number(top) >= Number(bottom)) throw new Unreadable("ambiguous", headOf(field));
  const isRange = !!upTo || (sign === "-" && Number(amount) > Math.max(1, hitDice));
  const [inBrackets = "", after, before] = POINTS_IN_BRACKETS.exec(field.value.slice(read.length)) ?? [];
  const list = after ?? before;
  const plus = isRange ? 0 : Number(amount) * (sign === "-" ? -1 : 1) || 0;
  const left = rest(field, read + inBrackets);
  return {
    value: { hitDice, plus, hitPoints: list ? firstPoints(field, list) : null },
    left: isRange ? [headOf(field), ...left] : left,
  };
}

/** Of a list with a figure for each of several monsters, the first. */
export function readHitPoints(field: Field): Figure<number> {
  const [read] = matched(field, field.numberLeads ? /^\d{1,9}/ : HIT_POINTS);
  const left = rest(field, read);
  return { value: firstPoints(field, read), left: /-|to/.test(read) ? [headOf(field), ...left] : left };
}

export function readMorale(field: Field): Figure<number | null> {
  const [read] = /^\d{1,9}/.exec(field.value) ?? [];
  if (!read) return { value: null, left: /^(?:n\/a|none|nil|-)?$/i.test(field.value) ? [] : itemsOf(field.text) };
  const [value, left] = [bounded(field, 0, Number(read), 20), rest(field, read)];
  return { value, left: value < 2 || value > 12 ? [headOf(field), ...left] : left };
}

/** A score such as Cairn's 13 STR, as a modifier. */
export function readScore(field: Field): Figure<number> {
  const [read] = matched(field, /^\d{1,9}/);
  return { value: (bounded(field, 0, Number(read), MOST_SCORE) - 10) / 3, left: rest(field, read) };
}

/** Shadowdark's six, of which Strength, Dexterity and Wisdom are kept. */
export function readModifiers(field: Field): Figure<number[]> {
  const [read] = matched(field, /^(?:[+-]? ?\d{1,2}[,;| ]{1,3}[a-z]{1,2}[: ]{0,2}){5}[+-]? ?\d{1,2}/i);
  const all = [...read.matchAll(/[+-]? ?\d{1,2}/g)].map(([each]) => Number(each.replace(" ", "")));
  return { value: all.filter((_each, index) => [0, 1, 4].includes(index)), left: rest(field, read) };
}

const PACES: [RegExp, number][] = [
  [/^(?:double|triple) near|^far|^very fast/i, 60],
  [/^fast/i, 45],
  [/^near|^normal|^standard/i, 30],
  [/^slow/i, 20],
  [/^close|^very slow/i, 10],
  [/^none/i, 0],
];
const FEET = /^(\d{1,4}) ?('|"|ft\b\.?|feet)?(?: ?\((\d{1,3}) ?(?:'|"|ft\.?|feet)?\))?/i;
const FLIGHT = /\(?\b(?:fly|flying|flies|flight)\b\)?:?/i;

/** The feet in brackets are a round's. A figure alone is a turn's, or a table top's inches if it is small. */
function paceOf(text: string): { feet: number; rest: string } | null {
  for (const [pattern, feet] of PACES) if (pattern.test(text)) return { feet, rest: text.replace(pattern, "") };
  const [read, digits, unit, round] = FEET.exec(text) ?? [];
  if (!read) return null;
  const number = Number(digits);
  const inInches = unit === '"' || (!unit && number <= 24);
  const feet = round && !inInches ? Number(round) : inInches ? (number * 10) / 3 : number >= 60 ? number / 3 : number;
  return { feet: Math.round(feet), rest: text.slice(read.length) };
}

/** A flier goes at its flying speed. Swimming, climbing and the like are left. */
export function readMove(field: Field): Figure<{ speed: number | null; flies: boolean }> {
  const value = { speed: null as number | null, flies: false };
  const left: string[] = [];
  for (const { piece } of splitOutside(field.value, /[,;|/]| (?=fly:? \d)/gi)) {
    const flies = FLIGHT.test(piece) && !/\b(?:not|cannot|can't|no)\b/i.test(piece);
    const words = trimmed(
      flies ? piece.replace(new RegExp(`(?<=^|[ ])${FLIGHT.source}$|^ ?${FLIGHT.source}`, "i"), "") : piece,
    );
    const pace = paceOf(words);
    const isUsed = pace && (value.speed === null || flies);
    if (isUsed) value.speed = pace.feet;
    value.flies ||= flies;
    if (/[\p{L}\p{N}]/u.test(isUsed ? pace.rest : words)) left.push(trimmed(piece));
  }
  const [first, ...others] = left;
  const isOwn = first !== undefined && field.value.startsWith(first);
  return { value, left: isOwn ? [field.text.slice(0, -field.value.length) + first, ...others] : left };
}

/** What each figure that the rules have no use for looks like, so that whatever follows it is not lost with it. */
const PASSED_OVER: Partial<Record<Field["key"], RegExp>> = {
  toHit: /^[+-]?\d{1,2}(?: ?\[[+-]?\d{1,2}\])?/,
  saves:
    /^(?:(?:[dwpbs] ?\d{1,2},? ?){5}|(?:as:? )?(?:normal (?:man|human)|nm|nh|fighter|cleric|thief|magic-user|dwarf|elf|halfling|mu|[a-z](?= ?\d))?:? ?\d{0,2}\+?)(?: ?\((?:\d{1,2}(?: to \d{1,2})?|nh|[a-z]{1,10} ?\d{1,2})\))?/i,
  alignment: /^(?:(?:lawful|law|neutrality|neutral|chaotic|chaos|good|evil|any|varies|or|[lnc][gne]?)\b[ /]?){1,4}/i,
  treasure: /^(?:(?:\d{0,2}d\d{1,3}|\d{1,6}(?:,\d{3})?|none|nil|each|[a-z]\b|[()+/×-]) ?){1,12}/i,
};

export function leftAfter({ key, value }: Field): string[] {
  return itemsOf(value.replace(PASSED_OVER[key] ?? "", ""));
}
