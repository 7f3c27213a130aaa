import { isBranch } from "../../rules/core/values.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { t, warn } from "../lib/words.ts";
import { isFighter, typeOf } from "./fighters.ts";
import { FIRST_FORMAT } from "./formats.ts";
import { FORMAT, upgrade } from "./upgrade.ts";

/** Loading has already upgraded the data in memory, so there is no difference to send. */
const REWRITE = { diff: false, bbbMigrating: true };

export function worldFormat(): number {
  return game.settings.get(SYSTEM_ID, "format") || FIRST_FORMAT;
}

function isNewer({ _source }: Actor | Item): boolean {
  return Number(property(_source.system, "version")) > FORMAT;
}

/** Refuses, with the reason, a write that would mix two formats in one document. */
export function mayWrite(document: Actor | Item, options: object): boolean {
  if (property(options, "bbbMigrating")) return true;
  const newer = isNewer(document) || worldFormat() > FORMAT;
  if (newer || worldFormat() < FORMAT) warn(t(newer ? "refusal.newerData" : "refusal.olderWorld"));
  return !newer && worldFormat() === FORMAT;
}

async function rewriteItems(items: Iterable<Item>, guard: () => void): Promise<void> {
  for (const item of items) {
    guard();
    if (typeOf(item) && !isNewer(item)) await item.update({ system: item.toObject().system }, { ...REWRITE });
  }
}

/** A token stores only what differs from its actor, so its version is the world's until it is given its own. */
async function rewriteToken(token: TokenDocument, from: number, guard: () => void): Promise<void> {
  const { actor } = token;
  if (token.actorLink || !isFighter(actor) || isNewer(actor)) return;
  const { delta } = token.toObject();
  const [system, items] = [property(delta, "system"), property(delta, "items")];
  guard();
  if (isBranch(system) && Object.keys(system).length > 0)
    await actor.update({ system: upgrade("actor", { version: from, ...system }) }, { ...REWRITE });
  const own = Array.isArray(items) ? items.map((item) => property(item, "_id")) : [];
  await rewriteItems(
    actor.items.filter(({ id }) => own.includes(id)),
    guard,
  );
}

/**
 * Stores every actor, item and unlinked token in today's format. Each carries its own version and the world is stamped
 * last, so an interrupted run is simply run again. Fights and cards are upgraded whenever they are read.
 */
export async function migrateWorld(guard: () => void): Promise<void> {
  const from = worldFormat();
  if (from > FORMAT || game.settings.get(SYSTEM_ID, "format") === FORMAT) return;
  if (from < FORMAT) {
    for (const scene of game.scenes) for (const token of scene.tokens) await rewriteToken(token, from, guard);
    for (const actor of game.actors.filter((each) => isFighter(each) && !isNewer(each))) {
      guard();
      await actor.update({ system: actor.toObject().system }, { ...REWRITE });
      await rewriteItems(actor.items, guard);
    }
    await rewriteItems(game.items, guard);
  }
  guard();
  await game.settings.set(SYSTEM_ID, "format", FORMAT);
}
