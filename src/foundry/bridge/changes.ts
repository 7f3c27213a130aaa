import * as v from "valibot";
import { ITEM_TYPES, type Fighter } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { property } from "../data/shape.ts";
import { activeView } from "../rulesets/index.ts";
import { syncLastingStatuses } from "./markers.ts";
import { isFighter } from "./read.ts";

const Patch = v.record(v.string(), v.unknown());
type Patch = v.InferOutput<typeof Patch>;

/** What a step did to one actor. It holds new values, not differences, so writing it twice does no harm. */
export const Change = v.object({
  uuid: v.string(),
  system: Patch,
  items: v.array(v.object({ _id: v.string(), system: Patch })),
});
export type Change = v.InferOutput<typeof Change>;

function changedKeys(before: unknown, after: unknown): Patch {
  const entries = typeof after === "object" && after !== null ? Object.entries(after) : [];
  return Object.fromEntries(
    entries.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(property(before, key))),
  );
}

function isEmpty(patch: Patch): boolean {
  return Object.keys(patch).length === 0;
}

/** The shared fields that changed, with the ruleset's block under its own id. */
function patchOf(before: { stats: unknown } | undefined, { stats, ...shared }: { stats: unknown }): Patch {
  const block = changedKeys(before?.stats, stats);
  return { ...changedKeys(before, shared), ...(isEmpty(block) ? {} : { [activeView().rules.id]: block }) };
}

export function changeBetween(uuid: string, before: Fighter<Types>, after: Fighter<Types>): Change | null {
  const { items: _items, ...own } = after;
  const system = patchOf(before, own);
  const items = ITEM_TYPES.flatMap((type) =>
    after.items[type].map((item) => ({
      _id: item.id,
      system: patchOf(
        before.items[type].find(({ id }) => id === item.id),
        item,
      ),
    })),
  ).filter((item) => !isEmpty(item.system));
  return isEmpty(system) && items.length === 0 ? null : { uuid, system, items };
}

/** By UUID, because an unlinked token's actor has the same id as the actor that it was made from. */
export function actorAt(uuid: string): Actor | null {
  const found = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor && isFighter(found) ? found : null;
}

/** `guard` runs before each write, and throws to stop the rest. Anything deleted in the meantime is passed over. */
export async function writeChange({ uuid, system, items }: Change, guard: () => void = () => {}): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) return;
  guard();
  if (!isEmpty(system)) await actor.update({ system });
  const remaining = items.filter(({ _id }) => actor.items.has(_id));
  guard();
  if (remaining.length > 0) await actor.updateEmbeddedDocuments("Item", remaining);
  guard();
  await syncLastingStatuses(actor);
}
