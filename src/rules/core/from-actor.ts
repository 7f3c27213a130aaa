import * as v from "valibot";
import { ITEM_TYPES, LIVES, type Fighter, type Item, type ItemType, type Side } from "./fighter.ts";
import { MOST_FEET, USUAL_SPEED } from "./ground/ground.ts";
import type { SheetSchemas, Types } from "./ruleset.ts";
import { TEMPERAMENTS } from "./tactics.ts";
import { isBranch, LIMITS, whole } from "./values.ts";

/** An actor and its items as Foundry stores and exports them, as far as the rules care. */

export const ItemRecord = v.object({
  _id: v.string(),
  name: v.string(),
  type: v.string(),
  system: v.looseObject({
    key: v.optional(v.string(), ""),
    equipped: v.optional(v.boolean(), false),
    consumable: v.optional(v.boolean(), false),
    quantity: v.optional(v.number(), 1),
    range: v.optional(whole(0, MOST_FEET), 0),
  }),
});
export type ItemRecord = v.InferOutput<typeof ItemRecord>;

export const ActorRecord = v.object({
  name: v.string(),
  type: v.picklist(["character", "npc"]),
  system: v.looseObject({
    life: v.optional(v.picklist(LIVES), "alive"),
    temperament: v.optional(v.picklist(TEMPERAMENTS), "steady"),
    speed: v.optional(whole(0, MOST_FEET), USUAL_SPEED),
  }),
  items: v.pipe(v.optional(v.array(ItemRecord), []), v.transform(withSeparateSkills)),
});
export type ActorRecord = v.InferOutput<typeof ActorRecord>;

/** The key of an item that has none stored. Worlds hold weapons that name their skill by it, so it must never change. */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replaceAll(" ", "-")
    .slice(0, LIMITS.name);
}

/** A key for a name that, unlike its slug, keeps vowel signs and emoji. It is stored, or given where two slugs are alike. */
export function newKey(name: string, taken: ReadonlySet<string> = new Set()): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [name];
  for (let number = 1; ; number++) {
    const ending = number > 1 ? `-${number}` : "";
    // The cut must not leave half of a character that takes two code units.
    const key =
      words
        .join("-")
        .slice(0, LIMITS.name - ending.length)
        .replace(/\p{Cs}$/u, "") + ending;
    if (!taken.has(key)) return key;
  }
}

/**
 * One actor's items, with a key of its own for each differently named skill. A key that several have stays with the
 * skill that it spells, or else with the first by name, and the others get keys from their names.
 */
export function withSeparateSkills<T extends ItemRecord>(items: T[]): T[] {
  const given = ({ name, system }: T): string => system.key || slug(name);
  const isSpelt = (skill: T): number => Number(newKey(skill.name) === given(skill));
  const skills = items
    .filter(({ type }) => type === "skill")
    .toSorted((a, b) => isSpelt(b) - isSpelt(a) || Number(a.name > b.name) - Number(a.name < b.name));
  const taken = new Set(skills.map(given));
  const keys = new Map<T, string>();
  /** For each given key: the keys of the skills that have it, by name. */
  const rivals = new Map<string, Map<string, string>>();
  for (const skill of skills) {
    const [shared, name] = [given(skill), skill.name.toLowerCase()];
    const named = rivals.get(shared) ?? new Map<string, string>();
    const key = named.get(name) ?? (named.size === 0 && shared !== "" ? shared : newKey(name, taken));
    rivals.set(shared, named.set(name, key));
    taken.add(key);
    if (key !== shared) keys.set(skill, key);
  }
  return items.map((item) => {
    const key = keys.get(item);
    return key === undefined ? item : { ...item, system: { ...item.system, key } };
  });
}

/** A compendium entry leaves out what it does not change. */
function filled(initial: unknown, given: unknown): unknown {
  if (!isBranch(initial) || !isBranch(given)) return given === undefined ? initial : given;
  return Object.fromEntries(Object.entries(initial).map(([key, value]) => [key, filled(value, given[key])]));
}

/** An item as a ruleset sees it, or null if it has no figures for that ruleset. */
export function itemFrom(
  ruleset: SheetSchemas<Types>,
  type: ItemType,
  { _id, name, system }: ItemRecord,
): Item<unknown> | null {
  const [initial, block] = [ruleset.initial.items[type], system[ruleset.id]];
  if (initial !== null && !(isBranch(block) && block["defined"] === true)) return null;
  const { key, equipped, consumable, quantity, range } = system;
  const stats = initial === null ? null : v.parse(ruleset.schemas.items[type], filled(initial, block));
  return { id: _id, key: key || slug(name), equipped, consumable, quantity, range, stats };
}

/** Throws valibot's error if a block does not fit the ruleset. */
export function fighterFrom(
  ruleset: SheetSchemas<Types>,
  actor: ActorRecord,
  place: { id: string; disposition: Side; sidelined: boolean },
): Fighter<Types> {
  const items: Fighter<Types>["items"] = {
    weapon: [],
    armor: [],
    shield: [],
    skill: [],
    trait: [],
    spell: [],
    gear: [],
  };
  for (const record of actor.items) {
    const type = ITEM_TYPES.find((each) => each === record.type);
    const item = type && itemFrom(ruleset, type, record);
    if (item) items[type].push(item);
  }
  const { life, temperament, speed } = actor.system;
  const stats = v.parse(ruleset.schemas.stats, filled(ruleset.initial.stats, actor.system[ruleset.id]));
  return { ...place, pc: actor.type === "character", life, temperament, speed, stats, items };
}
