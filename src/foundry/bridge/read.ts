import * as v from "valibot";
import {
  ITEM_TYPES,
  LIVES,
  type Fighter,
  type Item as RulesItem,
  type ItemType,
  type Side,
} from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { property } from "../data/shape.ts";
import { activeView } from "../rulesets/index.ts";

const ActorBasics = v.object({ life: v.picklist(LIVES), notes: v.string(), applied: v.array(v.string()) });
const ItemBasics = v.object({
  key: v.string(),
  description: v.string(),
  equipped: v.boolean(),
  consumable: v.boolean(),
  quantity: v.number(),
});

export function actorBasics(actor: Actor): v.InferOutput<typeof ActorBasics> {
  return v.parse(ActorBasics, actor.system);
}

export function itemBasics(item: Item): v.InferOutput<typeof ItemBasics> {
  return v.parse(ItemBasics, item.system);
}

/** Modules can add types of their own, which have none of our data. */
export function isFighter(actor: Actor | null | undefined): actor is Actor {
  return actor?.type === "character" || actor?.type === "npc";
}

export function typeOf(item: Item): ItemType | undefined {
  return ITEM_TYPES.find((type) => type === item.type);
}

export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replaceAll(" ", "-")
    .slice(0, LIMITS.name);
}

export function keyOf(item: Item): string {
  return itemBasics(item).key || slug(item.name);
}

/** An item as the world's ruleset sees it, or null if it has no figures for that ruleset. */
export function readItem(item: Item): RulesItem<unknown> | null {
  const { rules } = activeView();
  const type = typeOf(item);
  const block = property(item.system, rules.id) ?? null;
  if (!type || (block !== null && !property(block, "defined"))) return null;
  const { equipped, consumable, quantity } = itemBasics(item);
  return {
    id: item.id ?? "",
    key: keyOf(item),
    equipped,
    consumable,
    quantity,
    stats: v.parse(rules.schemas.items[type], block),
  };
}

function sideFor(disposition: number | null): Side {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "hostile";
}

/** A copy of an actor for the rules to work on. In a fight it goes by its combatant's id, and otherwise by its UUID. */
export function readFighter(actor: Actor, combatant?: Combatant): Fighter<Types> {
  const { rules } = activeView();
  const items: Fighter<Types>["items"] = {
    weapon: [],
    armor: [],
    shield: [],
    skill: [],
    trait: [],
    spell: [],
    gear: [],
  };
  for (const item of sortedItems(actor)) {
    const [type, read] = [typeOf(item), readItem(item)];
    if (type && read) items[type].push(read);
  }
  return {
    id: combatant?.id ?? actor.uuid,
    pc: actor.type === "character",
    disposition: sideFor(combatant?.token?.disposition ?? actor.prototypeToken.disposition),
    sidelined: combatant?.defeated ?? false,
    life: actorBasics(actor).life,
    stats: v.parse(rules.schemas.stats, property(actor.system, rules.id)),
    items,
  };
}

export function sortedItems(actor: Actor): Item[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, "en"));
}
