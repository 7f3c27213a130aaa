import * as v from "valibot";
import { effectsIn } from "../../rules/core/magic/from-effects.ts";
import { Creature } from "../../rules/core/creatures/creature.ts";
import {
  ITEM_TYPES,
  LIVES,
  type Fighter,
  type Item as RulesItem,
  type ItemType,
  type Side,
} from "../../rules/core/fighter.ts";
import {
  ActorRecord,
  fighterFrom,
  itemFrom,
  ItemRecord,
  newKey,
  withSeparateSkills,
} from "../../rules/core/from-actor.ts";
import type { EffectRecord } from "../../rules/core/magic/from-effects.ts";
import type { FighterEffect } from "../../rules/core/magic/terms.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { TEMPERAMENTS } from "../../rules/core/tactics.ts";
import { slug } from "../../rules/core/values.ts";
import { property } from "../lib/property.ts";
import { activeManifest } from "../rulesets/index.ts";
import { effectRecordOf, recordsAt } from "./effect-records.ts";
import { slowedByLoad } from "./settings.ts";

const ActorBasics = v.object({
  life: v.picklist(LIVES),
  temperament: v.picklist(TEMPERAMENTS),
  autopilot: v.boolean(),
  speed: v.number(),
  creature: Creature,
  notes: v.string(),
  coin: v.number(),
  mending: v.number(),
});
const ItemBasics = v.object({
  key: v.string(),
  description: v.string(),
  equipped: v.boolean(),
  consumable: v.boolean(),
  quantity: v.number(),
  range: v.number(),
  natural: v.boolean(),
  bulk: v.nullable(v.number()),
  price: v.number(),
});

/** These two read what is stored, and so never what an Active Effect has made of it. */
export function actorBasics(actor: Actor): v.InferOutput<typeof ActorBasics> {
  return v.parse(ActorBasics, actor._source.system);
}

export function itemBasics(item: Item): v.InferOutput<typeof ItemBasics> {
  return v.parse(ItemBasics, item._source.system);
}

/** Modules can add types of their own, which have none of our data. */
export function isFighter(actor: Actor | null | undefined): actor is Actor {
  return actor?.type === "character" || actor?.type === "npc";
}

export function typeOf(item: Item): ItemType | undefined {
  return ITEM_TYPES.find((type) => type === item.type);
}

/** The key that the rules know an item by. For a skill, that depends on its owner's other skills. */
export function keyOf(item: Item): string {
  return keyAmong(item, item.actor?.items.contents ?? []);
}

function givenKey(item: Item): string {
  return String(property(item._source.system, "key")) || slug(item.name);
}

function keyAmong(item: Item, items: Item[]): string {
  const given = givenKey(item);
  const others = items.filter(({ id, type }) => type === "skill" && id !== item.id);
  if (given !== "" && !others.some((other) => givenKey(other) === given)) return given;
  const [own] = withSeparateSkills([item, ...others].map(recordOf));
  return own?.system.key || given;
}

/**
 * The key that a skill or trait stores when it is renamed. It keeps the one that it has, so that weapons still find it.
 * But one that had only a placeholder for a name, or that is a copy of another skill, takes a key from its new name.
 */
export function keyOnRenaming(item: Item, name: string): string {
  const stored = itemBasics(item).key;
  const beside: Item[] = item.actor?.items.contents ?? (item.pack ? [] : game.items.contents);
  const others = beside.filter(({ id }) => id !== item.id);
  const taken = new Set(others.filter(({ type }) => type === "skill").map(keyOf));
  const key = keyOf(item);
  const isPlaceholder = !stored && item.name.replace(/ \(\d+\)$/, "") === game.i18n.localize(`TYPES.Item.${item.type}`);
  if (item.type !== "skill") return isPlaceholder ? newKey(name) : key;
  const hasTwin = others.some((other) => other.type === "skill" && other.name === item.name && keyOf(other) === key);
  const isCopy = keyAmong(item, others) !== givenKey(item);
  const isNamed =
    item.isEmbedded && others.some(({ _source }) => JSON.stringify(_source.system).includes(JSON.stringify(key)));
  return isPlaceholder || hasTwin || (isCopy && !isNamed) ? newKey(name, item.isEmbedded ? taken : undefined) : key;
}

export function recordOf(item: Item): ItemRecord {
  return v.parse(ItemRecord, { _id: item.id ?? "", name: item.name, type: item.type, system: item._source.system });
}

/** An item as the world's ruleset sees it, or null if it has no figures for that ruleset. */
export function readItem(item: Item): RulesItem<unknown> | null {
  const type = typeOf(item);
  return type ? itemFrom(activeManifest(), type, recordOf(item)) : null;
}

export function sideFor(disposition: number | null): Side {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "hostile";
}

/** An actor's effects that are switched on, by key, whatever the time. */
export function effectsOn(
  actor: Actor,
  test: (effect: ActiveEffect) => boolean = () => true,
): Record<string, FighterEffect> {
  return effectsIn(activeManifest().id, actor.effects.filter(test).map(effectRecordOf));
}

/** Browsers may hold effects in different orders, and all must see the same scene. */
function effectsOf({ effects }: Actor | Item): EffectRecord[] {
  const sorted = effects.contents.toSorted((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
  return recordsAt(sorted.map(effectRecordOf), game.time.worldTime);
}

/**
 * What an actor, its items and their effects store. The rules add up effects themselves, because a figure that core had
 * applied one to would be written back by the fight, and changed again.
 */
export function sheetOf(actor: Actor): object {
  const items = sortedItems(actor)
    .filter(typeOf)
    .map((item) => {
      const { name, type, img, system } = item._source;
      return { _id: item.id ?? "", name, type, img, system, effects: effectsOf(item) };
    });
  const { name, type, system } = actor._source;
  return { name, type, system, items, effects: effectsOf(actor), slowedByLoad: slowedByLoad() };
}

/** A copy of an actor for the rules to read, outside any fight. */
export function readFighter(actor: Actor): Fighter<Types> {
  const place = { id: actor.uuid, disposition: sideFor(actor.prototypeToken.disposition), sidelined: false };
  return fighterFrom(activeManifest(), v.parse(ActorRecord, sheetOf(actor)), place);
}

export function sortedItems(actor: Actor): Item[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, "en"));
}
