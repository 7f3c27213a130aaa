import { join } from "node:path";
import * as v from "valibot";
import { read, ROOT } from "../../scripts/build/files.ts";
import { sceneOf } from "../../src/cli/forecast.ts";
import { Forecast } from "../../src/rules/core/forecast.ts";
import { ActorRecord, ItemRecord } from "../../src/rules/core/from-actor.ts";
import { readPacks } from "../../table/server/packs.ts";

/** The built compendiums, for tests that hold under every ruleset. */

const packs = await readPacks(join(ROOT, "dist/system"), JSON.parse(read("dist/system/system.json")), 13);
const inPacks = (type) => packs.flatMap((pack) => (pack.type === type ? pack.documents : []));

export const ITEMS = v.parse(v.array(ItemRecord), inPacks("Item"));
export const ACTORS = v.parse(v.array(ActorRecord), inPacks("Actor"));
/** As they are stored, with their prices. */
export const KITS = packs.find(({ name }) => name === "kits").documents;

function named(list, name) {
  const found = list.find((each) => each.name === name);
  if (!found) throw new Error(`The compendiums have no ${name}`);
  return found;
}

export const itemNamed = (name) => named(ITEMS, name);

/** An actor of the compendium, with these items besides their own. */
export function actorNamed(name, ...items) {
  const actor = named(ACTORS, name);
  const added = items.map(itemNamed).filter(({ _id }) => !actor.items.some((own) => own._id === _id));
  return { ...actor, items: [...actor.items, ...added] };
}

export const several = (count, name) => Array(count).fill(actorNamed(name));

/** The first side's share of so many fights, with a fixed seed. */
export function chanceOf(rules, sides, fights, apart?) {
  const forecast = new Forecast(rules, sceneOf(rules, sides, apart), 1);
  while (forecast.fights < fights) forecast.playOne();
  return forecast.outlook.sides[0].chance;
}
