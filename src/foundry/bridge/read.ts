import * as v from "valibot";
import {
  ITEM_TYPES,
  LIVES,
  type Fighter,
  type Item as RulesItem,
  type ItemType,
  type Side,
} from "../../rules/core/fighter.ts";
import { ActorRecord, fighterFrom, itemFrom, ItemRecord, slug } from "../../rules/core/from-actor.ts";
import type { Figures, Types } from "../../rules/core/ruleset.ts";
import { TEMPERAMENTS } from "../../rules/core/tactics.ts";
import { activeOutline } from "../rulesets/index.ts";

const ActorBasics = v.object({
  life: v.picklist(LIVES),
  temperament: v.picklist(TEMPERAMENTS),
  autopilot: v.boolean(),
  notes: v.string(),
  applied: v.array(v.string()),
});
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

export function keyOf(item: Item): string {
  return itemBasics(item).key || slug(item.name);
}

function recordOf(item: Item): ItemRecord {
  return v.parse(ItemRecord, { _id: item.id ?? "", name: item.name, type: item.type, system: item.system });
}

/** An item as the world's ruleset sees it, or null if it has no figures for that ruleset. */
export function readItem(item: Item): RulesItem<unknown> | null {
  const type = typeOf(item);
  return type ? itemFrom(activeOutline(), type, recordOf(item)) : null;
}

function sideFor(disposition: number | null): Side {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "hostile";
}

/** A copy of an actor for the rules to work on. In a fight it goes by its combatant's id, and otherwise by its UUID. */
export function readFighter(
  actor: Actor,
  combatant?: Combatant,
  rules: Figures<Types> = activeOutline(),
): Fighter<Types> {
  const record = v.parse(ActorRecord, { name: actor.name, type: actor.type, system: actor.system });
  record.items = sortedItems(actor).filter(typeOf).map(recordOf);
  return fighterFrom(rules, record, {
    id: combatant?.id ?? actor.uuid,
    disposition: sideFor(combatant?.token?.disposition ?? actor.prototypeToken.disposition),
    sidelined: combatant?.defeated ?? false,
  });
}

export function sortedItems(actor: Actor): Item[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, "en"));
}
