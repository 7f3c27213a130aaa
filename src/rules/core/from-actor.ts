import * as v from "valibot";
import { ITEM_TYPES, LIVES, type Fighter, type Item, type ItemType, type Side } from "./fighter.ts";
import type { SheetSchemas, Types } from "./ruleset.ts";
import { TEMPERAMENTS } from "./tactics.ts";
import { isBranch, LIMITS } from "./values.ts";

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
  }),
});
export type ItemRecord = v.InferOutput<typeof ItemRecord>;

export const ActorRecord = v.object({
  name: v.string(),
  type: v.picklist(["character", "npc"]),
  system: v.looseObject({
    life: v.optional(v.picklist(LIVES), "alive"),
    temperament: v.optional(v.picklist(TEMPERAMENTS), "steady"),
  }),
  items: v.optional(v.array(ItemRecord), []),
});
export type ActorRecord = v.InferOutput<typeof ActorRecord>;

export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replaceAll(" ", "-")
    .slice(0, LIMITS.name);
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
  const { key, equipped, consumable, quantity } = system;
  const stats = initial === null ? null : v.parse(ruleset.schemas.items[type], filled(initial, block));
  return { id: _id, key: key || slug(name), equipped, consumable, quantity, stats };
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
  const { life, temperament } = actor.system;
  const stats = v.parse(ruleset.schemas.stats, filled(ruleset.initial.stats, actor.system[ruleset.id]));
  return { ...place, pc: actor.type === "character", life, temperament, stats, items };
}
