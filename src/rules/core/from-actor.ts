import * as v from "valibot";
import { bulkOf, MOST_BULK, THINGS, USUAL_SLOTS, type Load } from "./carrying.ts";
import { Creature, isPerson } from "./creatures/creature.ts";
import { ITEM_TYPES, LIVES, type Fighter, type Item, type ItemType, type Power, type Side } from "./fighter.ts";
import { MOST_FEET, USUAL_SPEED } from "./ground/ground.ts";
import { EffectRecords, effectsIn, isFor, isOn, modifiersOf } from "./magic/from-effects.ts";
import { ModifierList, Use, type Outcome } from "./magic/terms.ts";
import type { SheetSchemas, Types } from "./ruleset.ts";
import { TEMPERAMENTS } from "./tactics.ts";
import { isBranch, LIMITS, slug, whole } from "./values.ts";

/** An actor and its items as Foundry stores and exports them, as far as the rules care. */

export const ItemRecord = v.object({
  _id: v.string(),
  name: v.string(),
  type: v.string(),
  img: v.fallback(v.optional(v.string(), ""), ""),
  effects: EffectRecords,
  system: v.looseObject({
    key: v.optional(v.string(), ""),
    equipped: v.optional(v.boolean(), false),
    consumable: v.optional(v.boolean(), false),
    quantity: v.optional(v.number(), 1),
    range: v.optional(whole(0, MOST_FEET), 0),
    natural: v.optional(v.boolean(), false),
    bulk: v.optional(v.nullable(whole(0, MOST_BULK)), null),
    modifiers: ModifierList,
    use: v.optional(Use, {}),
    used: v.optional(v.number(), 0),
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
    creature: v.optional(Creature, {}),
  }),
  effects: EffectRecords,
  /** Whether the world slows a character who carries too much. It is a setting, and no actor stores it. */
  slowedByLoad: v.optional(v.boolean()),
  items: v.pipe(v.optional(v.array(ItemRecord), []), v.transform(withSeparateSkills)),
});
export type ActorRecord = v.InferOutput<typeof ActorRecord>;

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
export function itemFrom(ruleset: SheetSchemas<Types>, type: ItemType, record: ItemRecord): Item<unknown> | null {
  const [initial, block] = [ruleset.initial.items[type], record.system[ruleset.id]];
  if (initial !== null && !(isBranch(block) && block["defined"] === true)) return null;
  return withStats(record, initial === null ? null : v.parse(ruleset.schemas.items[type], filled(initial, block)));
}

function withStats<Stats>({ _id, name, system }: ItemRecord, stats: Stats): Item<Stats> {
  const { key, equipped, consumable, quantity, range, natural, use, used } = system;
  const item = { id: _id, key: key || slug(name), equipped, consumable, quantity, range, stats };
  return { ...item, ...(natural ? { natural } : {}), ...(use.perRest > 0 ? { used } : {}) };
}

/** Null for an item that has neither a use nor a modifier under this ruleset. Its Active Effects count as its own modifiers. */
export function powerFrom(
  ruleset: string,
  type: ItemType,
  { _id, name, img, system, effects }: ItemRecord,
): Power | null {
  const passedOn = effects.filter((effect) => effect.transfer !== false && isOn(effect));
  const modifiers = [
    ...system.modifiers.filter((modifier) => isFor(ruleset, modifier)),
    ...passedOn.flatMap((effect) => modifiersOf(ruleset, effect)),
  ];
  if (modifiers.length === 0 && system.use.when === "never") return null;
  const here = (outcomes: Outcome[]): Outcome[] => outcomes.filter((outcome) => isFor(ruleset, outcome));
  const use = { ...system.use, success: here(system.use.success), failure: here(system.use.failure) };
  return { id: _id, type, name, img, modifiers, use };
}

/** Arms and armour do nothing without figures, but the power of a spell or a trait needs none. */
export function needsNoFigures(type: ItemType): boolean {
  return type !== "weapon" && type !== "armor" && type !== "shield";
}

/** Whether an item can be carried and handed over. Claws and hides are part of their owner. */
export function isThing(ruleset: SheetSchemas<Types>, record: ItemRecord): boolean {
  if (!THINGS.some((type) => type === record.type) || record.system.natural) return false;
  const weapon = record.type === "weapon" && itemFrom(ruleset, "weapon", record);
  return !weapon || !ruleset.carrying.isNatural(weapon.stats);
}

/** The slots that an item fills under a ruleset, with all of its stack. */
export function slotsOf(ruleset: SheetSchemas<Types>, record: ItemRecord): number {
  const type = THINGS.find((each) => each === record.type);
  if (!type || !isThing(ruleset, record)) return 0;
  const armor = type === "armor" ? itemFrom(ruleset, type, record) : null;
  return ((armor && ruleset.carrying.armorBulk?.(armor.stats)) ?? bulkOf(type, record.system)) * record.system.quantity;
}

function loadOf(ruleset: SheetSchemas<Types>, { items, slowedByLoad = false }: ActorRecord, stats: unknown): Load {
  const total = (records: ItemRecord[]): number => records.reduce((sum, each) => sum + slotsOf(ruleset, each), 0);
  return {
    slots: total(items),
    unworn: total(items.filter(({ type, system }) => type !== "armor" || !system.equipped)),
    limit: ruleset.carrying.limit?.(stats) ?? USUAL_SLOTS,
    slows: slowedByLoad,
  };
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
  const [powers, extras]: [Power[], Item<null>[]] = [[], []];
  for (const record of actor.items) {
    const type = ITEM_TYPES.find((each) => each === record.type);
    if (!type) continue;
    const item = itemFrom(ruleset, type, record);
    const power = item || needsNoFigures(type) ? powerFrom(ruleset.id, type, record) : null;
    if (power) powers.push(power);
    if (item) items[type].push(item);
    else if (power) extras.push(withStats(record, null));
  }
  const effects = effectsIn(ruleset.id, actor.effects);
  const magic = {
    ...(powers.length > 0 ? { powers } : {}),
    ...(extras.length > 0 ? { extras } : {}),
    ...(Object.keys(effects).length > 0 ? { effects } : {}),
  };
  const { life, temperament, speed, creature } = actor.system;
  const stats = v.parse(ruleset.schemas.stats, filled(ruleset.initial.stats, actor.system[ruleset.id]));
  const kind = isPerson(creature) ? {} : { creature };
  const pc = actor.type === "character";
  const load = pc ? { load: loadOf(ruleset, actor, stats) } : {};
  return { ...place, pc, life, temperament, speed, stats, items, ...kind, ...magic, ...load };
}
