import * as v from "valibot";
import { ITEM_TYPES, type Fighter, type Item } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { isBranch } from "../../rules/core/values.ts";
import { Leaf, leavesBetween, same, setAt } from "../lib/diff.ts";

/**
 * One value under the `system` of an actor, or of one of its items. It holds the value itself, so writing it twice does no harm.
 * The path `effects` and a key stands for one of the actor's effects, whole, which is undefined while it is not in force.
 */
export const Edit = v.object({ ...Leaf.entries, uuid: v.string(), item: v.nullable(v.string()) });
export type Edit = v.InferOutput<typeof Edit>;

/** The same for any two edits of one value. */
export function placeOf({ uuid, item, path }: Edit): string {
  return JSON.stringify([uuid, item, path]);
}

export function effectEdit(uuid: string, key: string, was: unknown, now: unknown): Edit {
  return { uuid, item: null, path: ["effects", key], was, now };
}

/** The key of the effect that an edit is for, or null if it is for a value under `system`. */
export function effectKeyIn({ item, path: [first, key] }: Edit): string | null {
  return item === null && first === "effects" ? (key ?? null) : null;
}

/** Whether two values at an edit's place come to the same. Core may store an effect's name and picture differently. */
export function isSameAt(edit: Edit, a: unknown, b: unknown): boolean {
  const substance = (value: unknown): unknown => (isBranch(value) ? { ...value, name: "", img: "" } : value);
  return effectKeyIn(edit) === null ? same(a, b) : same(substance(a), substance(b));
}

const NOT_IN_SYSTEM = { items: null, powers: null, extras: null, effects: null };

export function editsBetween(ruleset: string, uuid: string, before: Fighter<Types>, after: Fighter<Types>): Edit[] {
  const asStored = ({ stats, ...shared }: { stats: unknown }): object => ({
    ...shared,
    ...NOT_IN_SYSTEM,
    [ruleset]: stats,
  });
  const edits = (item: string | null, was: { stats: unknown } | undefined, now: { stats: unknown }): Edit[] =>
    leavesBetween(asStored(was ?? now), asStored(now)).map((leaf) => ({ ...leaf, uuid, item }));
  const itemsOf = ({ items, extras = [] }: Fighter<Types>): Item<unknown>[] => [
    ...ITEM_TYPES.flatMap((type) => items[type]),
    ...extras,
  ];
  const old = new Map(itemsOf(before).map((item) => [item.id, item]));
  const items = itemsOf(after).flatMap((item) => edits(item.id, old.get(item.id), item));
  const effects = Object.keys({ ...before.effects, ...after.effects })
    .map((key) => effectEdit(uuid, key, before.effects?.[key], after.effects?.[key]))
    .filter(({ was, now }) => !same(was, now));
  return [...edits(null, before, after), ...items, ...effects];
}

/** The edits of one document, as the part of its `system` that they change. */
export function systemOf(edits: Edit[]): object {
  const system = {};
  for (const { path, now } of edits) setAt(system, path, now);
  return system;
}

/** How many applied attacks an actor remembers. */
const REMEMBERED = 200;

const Applied = v.object({ applied: v.array(v.string()) });

/** The ids of the latest attack cards that have been applied to the actor with this `system`. */
export function appliedTo(system: unknown): string[] {
  return v.is(Applied, system) ? system.applied : [];
}

export function noteApplied(uuid: string, system: unknown, ...ids: string[]): Edit {
  const was = appliedTo(system);
  return { uuid, item: null, path: ["applied"], was, now: [...was, ...ids].slice(-REMEMBERED) };
}
