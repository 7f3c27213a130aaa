import * as v from "valibot";
import { isBranch } from "../../rules/core/values.ts";
import { property } from "./property.ts";

/** One value that differs between two JSON trees. A list counts as one value, and a missing side means no such key. */
export const Leaf = v.object({ path: v.array(v.string()), was: v.optional(v.unknown()), now: v.optional(v.unknown()) });
export type Leaf = v.InferOutput<typeof Leaf>;

export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].every((key) => same(property(a, key), property(b, key)));
}

export function leavesBetween(was: unknown, now: unknown, path: string[] = []): Leaf[] {
  if (!isBranch(was) || !isBranch(now)) return same(was, now) ? [] : [{ path, was, now }];
  const keys = new Set([...Object.keys(was), ...Object.keys(now)]);
  return [...keys].flatMap((key) => leavesBetween(property(was, key), property(now, key), [...path, key]));
}

/** Every value in a tree, as one that is being set. */
export function leavesIn(tree: unknown, path: string[] = []): Leaf[] {
  if (!isBranch(tree)) return [{ path, now: tree }];
  return Object.entries(tree).flatMap(([key, branch]) => leavesIn(branch, [...path, key]));
}

export function valueAt(tree: unknown, path: string[]): unknown {
  return path.reduce(property, tree);
}

/** Sets a value, making branches as needed. Undefined removes the key. */
export function setAt(tree: object, [key = "", ...rest]: string[], value: unknown): void {
  if (rest.length === 0) {
    if (value === undefined) Reflect.deleteProperty(tree, key);
    else Reflect.set(tree, key, value);
    return;
  }
  const existing = property(tree, key);
  const branch = isBranch(existing) ? existing : {};
  Reflect.set(tree, key, branch);
  setAt(branch, rest, value);
}
