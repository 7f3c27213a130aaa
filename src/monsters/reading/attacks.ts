import type { Damage } from "../../rules/core/creatures/conversion.ts";
import { masked, splitOutside, unbracketed } from "./brackets.ts";
import { findDamage, spelt, type FoundDamage } from "./damage.ts";
import { singleSpaced, trimmed } from "./page.ts";
import { Unreadable, type ReadAttack } from "./stat-line.ts";

export interface Attacks {
  attacks: ReadAttack[];
  unread: string[];
}

/** `bare` attacks have no label, so only what has damage is one. In `cairn`, they have none either, and `d8+d8` is no sum. */
export type Manner = "labelled" | "bare" | "cairn";

const MOST_OF_ONE = 100;
const EDGES = " ,;:.+-/&";
const SEPARATOR =
  /[,;|/&]|\b(?:or|and|plus)\b|\+(?= ?\d{1,2} ?[x×]? \p{L})(?<= \+)(?! ?\d{1,2} to hit)|(?<=\)) (?=\d{1,2} ?[x×] )/giu;
const NONE = /^(?:none|nil|no attacks?|n\/a|0|-)?$/i;
const BY_WEAPON = /\b(?:or )?(?:by|as|per) weapon(?: type)?\b(?: ?\+ ?\d(?![\dd]))?/gi;
const FILLER = /^(?:each|damage|dmg|hp|points?(?: of damage)?|pts?|melee|close|or|and|plus)?$/i;
const COUNT_IN_FRONT = /^(\d{1,9})(?: ?[x×](?!\p{L}{2})|x(?=\p{L}{3})|(?= |$))/iu;
const COUNT_BEHIND = /(?:^| )[x×] ?(\d{1,9})(?= |$)/i;
const VARYING_COUNT =
  /^(?:(\d{1,2}) ?(?:to|-) ?\d{1,2}(?= ?[x×])|(\d{1,2}) to \d{1,2}(?= )|(\d{0,2})d\d{1,2}(?= ?[x×] ))/i;
/** Such a note means nothing without the attack that it is on. */
const SCALES = /^(?:[x×+-] ?\d|per )/i;
const DISTANCES: Record<string, number> = { near: 30, "double near": 60, far: 120 };

/** In feet, if a note is only a distance. */
function distanceOf(note: string): number | null {
  const words = note.toLowerCase().replace(/^close ?\/ ?|^range:? /, "");
  const feet = /^(\d{1,4}) ?(?:'|ft|feet)$/.exec(words)?.[1];
  return feet ? Number(feet) : Object.hasOwn(DISTANCES, words) ? (DISTANCES[words] ?? null) : null;
}

function notesIn(text: string): string[] {
  return splitOutside(text.replace(BY_WEAPON, ""), /[,;]|\+(?! ?\d{1,2}(?![d\d-]))/g)
    .map(({ piece }) => trimmed(singleSpaced(piece), " ,;:./&").replace(/^(?:plus|and|each|damage) /i, ""))
    .filter((note) => !FILLER.test(note) && /[\p{L}\p{N}]/u.test(note));
}

/** Takes in the further dice of `d6+d6`. Dice that differ, or that a word follows, stay in the notes. */
function withFellows({ damage, before, after }: FoundDamage): FoundDamage & { fellows: number } {
  const plus = /^ ?\+ ?(?=\d{0,2}d\d)/i.exec(after)?.[0];
  const next = plus ? findDamage(after.slice(plus.length), false) : null;
  if (!next || next.damage.sides !== damage.sides || next.damage.count !== damage.count || /^ \p{L}/u.test(next.after))
    return { damage, before, after, fellows: 1 };
  const rest = withFellows({ ...next, before, damage: { ...damage, bonus: damage.bonus + next.damage.bonus } });
  return { ...rest, fellows: rest.fellows + 1 };
}

function checkedCount(digits: string, text: string): number {
  if (Number(digits) > MOST_OF_ONE) throw new Unreadable("outOfRange", text);
  return Number(digits);
}

interface Item extends ReadAttack {
  text: string;
  isCounted: boolean;
}

/** One attack, such as `2 × claw (1d4)`, `1 sling (far) +1 (1d4)` or `bite 1D8`. */
function itemFrom(text: string, option: number, manner: Manner): Item {
  const { outside, insides } = unbracketed(text);
  const [varying = "", ...least] = VARYING_COUNT.exec(outside) ?? [];
  const bare = singleSpaced(varying ? (least.find(Boolean) ?? "1") + outside.slice(varying.length) : outside);
  const rolled = insides.findIndex((inside) => findDamage(inside, false)?.before === "");
  const out = rolled < 0 ? findDamage(bare, false) : null;
  const holder =
    rolled >= 0 || out
      ? rolled
      : insides.findIndex((each) => /^(?:\D{1,12}:? )?$/.test(findDamage(each, true)?.before ?? "!"));
  const first = out ?? findDamage(insides[holder] ?? "", true);
  const found = first && withFellows(first);

  const [head = "", ...tails] = (out ? out.before : bare).split(/\+(?! ?\d)/);
  const counter = COUNT_IN_FRONT.exec(head) ?? COUNT_BEHIND.exec(head);
  const words = head.replace(counter?.[0] ?? "", " ").replace(/(?:^| )[+-] ?\d{1,2}(?: to hit)?(?= |$)/gi, " ");
  let name = trimmed(singleSpaced(words), EDGES).replace(/^(?:by|as) (?=weapon)/i, "");
  let after = found?.after ?? "";
  const again = /^ ?[x×] ?(\d{1,2})\b/i.exec(out ? after : "");
  if (again) after = after.slice(again[0].length);
  if (out && name === "")
    [name = "", after = ""] = [trimmed(after.split("+", 1).join(), EDGES), after.split("+").slice(1).join("+")];

  const said = [...insides.map((inside, index) => (index === holder ? `${found?.before},${after}` : inside)), ...tails];
  const notes = [...said, out ? after : ""].flatMap(notesIn);
  const isScaled = notes.some((note) => SCALES.test(note));
  const fellows = found?.fellows ?? 1;
  const keepsHigher = manner === "cairn" && fellows > 1;
  const count = checkedCount(counter?.[1] ?? again?.[1] ?? "1", text);
  const damage: Damage | null = found && { ...found.damage, count: found.damage.count * (keepsHigher ? 1 : fellows) };
  return {
    name: name || null,
    count: count * (keepsHigher ? fellows : 1),
    damage,
    option,
    keepsHigher,
    notes: [
      ...(varying || isScaled ? [text] : []),
      ...notes.filter((note) => distanceOf(note) === null && !SCALES.test(note)),
    ],
    range: notes.map(distanceOf).find((feet) => feet !== null) ?? null,
    text,
    isCounted: counter !== null,
  };
}

/** Opens the square brackets that group attacks, as in `[2 × claw (1d4), 1 × bite (1d8)] or breath`. */
function ungrouped(text: string): string {
  const mask = masked(text);
  const opens = /(?:^|\bor |, )$/i;
  let isOpen = false;
  const kept = text.split("").filter((character, index) => {
    if (mask.charAt(index) === "[" && opens.test(text.slice(Math.max(0, index - 4), index))) return !(isOpen = true);
    if (mask.charAt(index) !== "]" || !isOpen) return character !== "";
    return (isOpen = false);
  });
  return kept.join("");
}

function itemsIn(text: string, manner: Manner): (Item & { leads: boolean })[] {
  const items: (Item & { leads: boolean })[] = [];
  let [option, leads] = [0, true];
  for (const { before, piece } of splitOutside(
    ungrouped(/\p{Ll}/u.test(text) ? text : text.toLowerCase()),
    SEPARATOR,
  )) {
    const [words, last] = [trimmed(piece), items.at(-1)];
    if (/^or$/i.test(before)) [option, leads] = [option + 1, true];
    if (NONE.test(words) || (last?.damage && /^(?:by|as|per) weapon(?: type)?$/i.test(words))) continue;
    const item = itemFrom(words, option, manner);
    // In "bite or kick (d6)", the two share their damage.
    const shares = /^(?:or|and|\/|&)$/i.test(before) && last?.name && !last.damage && !/[([]/.test(last.text);
    if (shares && item.damage && item.name && !item.isCounted) {
      const joined = itemFrom(`${last.text}${before === "/" ? "/" : ` ${before} `}${words}`, last.option, manner);
      [items[items.length - 1], option] = [{ ...joined, leads: last.leads }, last.option];
    } else items.push({ ...item, leads });
    leads = false;
  }
  return items;
}

/** Attacks that are the same and side by side, as in `1-4/1-4`, become one with a count. */
function merged(attacks: ReadAttack[]): ReadAttack[] {
  const likeness = ({ name, damage, option, notes, keepsHigher }: ReadAttack): string =>
    JSON.stringify([name, damage && spelt(damage), option, notes, keepsHigher]);
  const result: ReadAttack[] = [];
  for (const { name, count, damage, option, keepsHigher, notes, range } of attacks) {
    const [attack, last] = [{ name, count, damage, option, keepsHigher, notes, range }, result.at(-1)];
    if (last && !keepsHigher && likeness(last) === likeness(attack)) last.count += count;
    else result.push(attack);
  }
  return result;
}

function isWeapon({ name }: ReadAttack): boolean {
  return /^weapons?$/i.test(name ?? "");
}

function sorted(items: (Item & { leads: boolean })[], manner: Manner): Attacks {
  const isAttack = (item: Item & { leads: boolean }): boolean =>
    item.count > 0 &&
    (item.damage !== null || isWeapon(item) || (manner === "labelled" && (item.isCounted || item.leads)));
  return {
    attacks: merged(items.filter(isAttack)),
    unread: items
      .flatMap((item) => (isAttack(item) && (item.damage || isWeapon(item)) ? item.notes : [item.text]))
      .filter((text) => !/^\d{1,3}$/.test(text)),
  };
}

export function readAttacks(text: string, manner: Manner): Attacks {
  return sorted(itemsIn(text, manner), manner);
}

/** Older modules give the attacks under one label and their damage under another: `#AT 2 claws/1 bite; D 1-4/1-4/1-8`. */
export function readAttacksApart(named: string, damages: string, written: string): Attacks {
  const fraction = /^(\d)\/(\d)(?=$|[,;])/.exec(named);
  const blows = itemsIn(fraction ? `1${named.slice(fraction[0].length)}` : named || "1", "labelled");
  const harms = itemsIn(damages.replace(/(?<=^|[/,] ?)\d{1,3}(?=$| ?[/,+]| points?| hp)/gi, "($&)"), "labelled");
  const [rolls, others] = [
    harms.filter((each) => each.damage ?? isWeapon(each)),
    harms.filter((each) => !each.damage && !isWeapon(each)),
  ];
  const kinds = blows.filter(
    (each) => !each.damage && each.count > 0 && (each.isCounted || each.leads || rolls.length > 1),
  );
  const paired = kinds.length > 0 && rolls.length > 0 ? pairs(kinds, rolls, named === "", written) : rolls;
  const unpaired = blows.filter((each) => rolls.length === 0 || !kinds.includes(each));
  const { attacks, unread } = sorted([...paired, ...unpaired], "labelled");
  const extras = [...(fraction ? [written] : []), ...others.map(({ text }) => text)];
  return { attacks, unread: [...unread, ...extras] };
}

function pairs<T extends Item>(kinds: T[], rolls: T[], isUncounted: boolean, written: string): T[] {
  const join = (kind: T, roll: T, count: number, option = Math.max(kind.option, roll.option)): T => ({
    ...roll,
    name: kind.name ?? roll.name,
    count,
    option,
    notes: [...kind.notes, ...roll.notes],
    range: kind.range ?? roll.range,
  });
  const spread = (items: T[]): T[] => items.flatMap((item) => Array<T>(item.count).fill(item));
  const zip = (left: T[], right: T[], count: (kind: T) => number): T[] =>
    left.flatMap((kind, index) => right.slice(index, index + 1).map((roll) => join(kind, roll, count(kind))));
  for (const items of [kinds, rolls])
    checkedCount(`${items.reduce((total, { count }) => total + count, 0)}`, written.slice(0, 60));
  const [blows, harms] = [spread(kinds), spread(rolls)];
  if (isUncounted) return rolls;
  if (blows.length === harms.length) return zip(blows, harms, () => 1);
  if (kinds.length === rolls.length && harms.length === rolls.length) return zip(kinds, rolls, ({ count }) => count);
  if (harms.length === 1) return kinds.flatMap((kind) => rolls.map((roll) => join(kind, roll, kind.count)));
  const [only] = kinds;
  const options = [...new Set(rolls.map(({ option }) => option))].map((option) =>
    rolls.filter((each) => each.option === option),
  );
  const fits = (option: T[]): boolean => spread(option).length === only?.count || spread(option).length === 1;
  if (!only || kinds.length > 1 || !options.every(fits)) throw new Unreadable("attackCount", written);
  const isLone = options.every((option) => spread(option).length === 1);
  return rolls.map((roll) => join(only, roll, isLone ? only.count : roll.count));
}
