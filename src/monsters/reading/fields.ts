import { readAttacks, readAttacksApart, type Attacks } from "./attacks.ts";
import type { Field } from "./blocks.ts";
import { itemsOf } from "./brackets.ts";
import {
  headOf,
  leftAfter,
  readArmor,
  readHitDice,
  readHitPoints,
  readModifiers,
  readMorale,
  readMove,
  readScore,
  type Figure,
} from "./figures.ts";
import { REPEATABLE, type Key } from "./labels.ts";
import { Unreadable, type StatLine } from "./stat-line.ts";

export type Figures = Omit<StatLine, "name" | "appearing" | "original">;

/** Labels that give the same figure. */
const TWINS: Partial<Record<Key, Key>> = { armor: "armorClass", level: "hitDice" };

function byKey(fields: Field[]): Partial<Record<Key, Field>> {
  const found: Partial<Record<Key, Field>> = {};
  for (const field of fields) {
    const key = TWINS[field.key] ?? field.key;
    const earlier = found[key];
    if (earlier && !REPEATABLE.has(key)) throw new Unreadable("twice", `${headOf(earlier)}, ${headOf(field)}`);
    found[key] = field;
  }
  return found;
}

function labelledAttacks(named: Field | undefined, damage: Field | undefined, isCairn: boolean): Attacks {
  if (!damage) return readAttacks(named?.value ?? "", isCairn ? "cairn" : "labelled");
  return readAttacksApart(named?.value ?? "", damage.value, named ? `${named.text}; ${damage.text}` : damage.text);
}

/** Where attacks have no label, they are whatever is left over and has dice. */
function attacksAmong(leftovers: string[], isCairn: boolean): Attacks {
  const each = leftovers.map((words): Attacks => {
    const isAttack = /\(\d{0,2}d\d|^\p{L}[\p{L} ]{0,30} \d{0,2}d\d{1,2}(?:[+-]\d{1,2})?$/iu.test(words);
    return isAttack ? readAttacks(words, isCairn ? "cairn" : "bare") : { attacks: [], unread: [words] };
  });
  return { attacks: each.flatMap(({ attacks }) => attacks), unread: each.flatMap(({ unread }) => unread) };
}

/** Turns one stat line's fields into figures, or throws `Unreadable`. */
export function readFields(fields: Field[]): Figures {
  const { armorClass: armor, hitDice: dice, hitPoints: points, attacks: named, damage, ...other } = byKey(fields);
  const left = new Map<Field, string[]>();
  const take = <T>(field: Field | undefined, reader: (field: Field) => Figure<T>): T | null => {
    const figure = field && reader(field);
    if (field && figure) left.set(field, figure.left);
    return figure ? figure.value : null;
  };

  const isShadowdark = !!other.modifiers || (dice?.key === "level" && !other.toHit && !damage);
  const hasScores = !!(other.strength ?? other.agility ?? other.will);
  const isCairn =
    !dice && armor?.key !== "armorClass" && (hasScores || !!points?.numberLeads || /^[0-3]\b/.test(armor?.value ?? ""));
  const protection = take(armor, (field) => readArmor(field, isShadowdark));
  const health = take(dice, readHitDice);
  const hitPoints = take(points, readHitPoints) ?? health?.hitPoints ?? null;
  if (dice && points && (health?.hitPoints ?? hitPoints) !== hitPoints)
    throw new Unreadable("twice", `${headOf(dice)}, ${headOf(points)}`);
  const [strength, agility, will] =
    take(other.modifiers, readModifiers) ??
    [other.strength, other.agility, other.will].map((field) => take(field, readScore));
  const [morale, move] = [take(other.morale, readMorale), take(other.move, readMove)];
  if (!health && hitPoints === null) throw new Unreadable("noHitDice", "");
  for (const field of fields)
    if (!left.has(field) && field !== named && field !== damage)
      left.set(
        field,
        field.key === "special"
          ? itemsOf(field.value).filter((each) => !/^(?:none|nil)$/i.test(each))
          : leftAfter(field),
      );

  const leftovers = (): string[] => fields.flatMap((field) => left.get(field) ?? []);
  const stray = leftovers().find((words) => /^[^(]{0,9}\d ?(?:armou?r|hp|hd)$/i.test(words));
  if (stray) throw new Unreadable("unreadable", stray);
  const label = named ?? damage;
  const { attacks, unread } = label ? labelledAttacks(named, damage, isCairn) : attacksAmong(leftovers(), isCairn);
  if (label) left.set(label, unread);

  const abilities = Object.entries({ strength, agility, will }).filter(([, value]) => typeof value === "number");
  return {
    isCairn,
    hitDice: health?.hitDice ?? null,
    hitDicePlus: health?.plus ?? 0,
    hitPoints,
    armorClass: protection?.armorClass ?? (isCairn ? 10 : null),
    armorWords: protection?.words ?? "",
    morale,
    attacks,
    speed: move?.speed ?? null,
    flies: move?.flies ?? false,
    abilities: Object.fromEntries(abilities),
    unread: label ? leftovers() : unread,
  };
}
