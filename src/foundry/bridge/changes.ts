import * as v from "valibot";
import { ITEM_TYPES, type Fighter } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { Leaf, leavesBetween, setAt } from "../data/leaves.ts";
import { activeView } from "../rulesets/index.ts";
import { unlessGone } from "./markers.ts";
import { isFighter } from "./read.ts";

/** One value under the `system` of an actor, or of one of its items. It holds the value itself, so writing it twice does no harm. */
export const Edit = v.object({ ...Leaf.entries, uuid: v.string(), item: v.nullable(v.string()) });
export type Edit = v.InferOutput<typeof Edit>;

/** Tells the actor not to see to its own icons. */
const OWN_ICONS = { diff: true, bbbIconsFollow: true };

export function editsBetween(uuid: string, before: Fighter<Types>, after: Fighter<Types>): Edit[] {
  const asStored = ({ stats, ...shared }: { stats: unknown }): object => ({
    ...shared,
    items: null,
    [activeView().rules.id]: stats,
  });
  const edits = (item: string | null, was: { stats: unknown } | undefined, now: { stats: unknown }): Edit[] =>
    leavesBetween(asStored(was ?? now), asStored(now)).map((leaf) => ({ ...leaf, uuid, item }));
  const items = ITEM_TYPES.flatMap((type) =>
    after.items[type].flatMap((item) =>
      edits(
        item.id,
        before.items[type].find(({ id }) => id === item.id),
        item,
      ),
    ),
  );
  return [...edits(null, before, after), ...items];
}

/** By UUID, because an unlinked token's actor has the same id as the actor that it was made from. */
export function actorAt(uuid: string): Actor | null {
  const found = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor && isFighter(found) ? found : null;
}

export function documentOf({ uuid, item }: Edit): Actor | Item | null {
  const actor = actorAt(uuid);
  return item === null ? actor : (actor?.items.get(item) ?? null);
}

function systemOf(edits: Edit[]): object {
  const system = {};
  for (const { path, now } of edits) setAt(system, path, now);
  return system;
}

export function actorsIn(edits: Edit[]): Actor[] {
  return [...new Set(edits.map(({ uuid }) => uuid))].flatMap((uuid) => actorAt(uuid) ?? []);
}

/**
 * Writes each collection once, and leaves the icons to the caller. `guard` runs before each write, and throws to stop
 * the rest. Anything deleted in the meantime is passed over.
 */
export async function writeEdits(edits: Edit[], guard: () => void = () => {}): Promise<void> {
  const of = (actor: Actor, item: string | null): Edit[] =>
    edits.filter((edit) => edit.uuid === actor.uuid && edit.item === item);
  const changed = actorsIn(edits).filter((actor) => of(actor, null).length > 0);
  const inWorld = changed.filter((actor) => !actor.token && !actor.pack);
  const updates = inWorld.map((actor) => ({ _id: actor.id ?? "", system: systemOf(of(actor, null)) }));
  guard();
  if (updates.length > 0) await unlessGone(inWorld, Actor.updateDocuments(updates, { ...OWN_ICONS }));
  for (const actor of changed.filter((each) => !inWorld.includes(each))) {
    guard();
    await unlessGone([actor], actor.update({ system: systemOf(of(actor, null)) }, { ...OWN_ICONS }));
  }
  for (const actor of actorsIn(edits)) {
    const items = actor.items
      .filter(({ id }) => of(actor, id).length > 0)
      .map(({ id }) => ({ _id: id, system: systemOf(of(actor, id)) }));
    guard();
    if (items.length > 0) await unlessGone([actor], actor.updateEmbeddedDocuments("Item", items));
  }
}
