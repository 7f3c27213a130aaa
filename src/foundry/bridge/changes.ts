import * as v from "valibot";
import { ITEM_TYPES, type Fighter } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { Leaf, leavesBetween, setAt } from "../data/leaves.ts";
import { activeView } from "../rulesets/index.ts";
import { syncLastingStatuses, unlessGone } from "./markers.ts";
import { isFighter } from "./read.ts";

/** One value under the `system` of an actor, or of one of its items. It holds the value itself, so writing it twice does no harm. */
export const Edit = v.object({ ...Leaf.entries, uuid: v.string(), item: v.nullable(v.string()) });
export type Edit = v.InferOutput<typeof Edit>;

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

/** `guard` runs before each write, and throws to stop the rest. Anything deleted in the meantime is passed over. */
export async function writeEdits(edits: Edit[], guard: () => void = () => {}): Promise<void> {
  for (const [uuid, own] of Map.groupBy(edits, (edit) => edit.uuid)) {
    const actor = actorAt(uuid);
    if (!actor) continue;
    const byItem = Map.groupBy(own, ({ item }) => item);
    const system = byItem.get(null);
    guard();
    if (system) await unlessGone(actor, actor.update({ system: systemOf(system) }));
    const items = [...byItem].flatMap(([_id, each]) =>
      _id && actor.items.has(_id) ? [{ _id, system: systemOf(each) }] : [],
    );
    guard();
    if (items.length > 0) await unlessGone(actor, actor.updateEmbeddedDocuments("Item", items));
    guard();
    await syncLastingStatuses(actor);
  }
}
