import * as v from "valibot";

/** Bounds on what people can enter, each well above real use. */
export const LIMITS = { text: 500, name: 60, modifier: 20, quantity: 9999, fighters: 200 } as const;

export const Id = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
export const Text = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const Modifier = whole(-LIMITS.modifier, LIMITS.modifier);
export const Faces = v.array(v.number());

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The key of an item that has none stored. Worlds hold weapons that name their skill by it, so it must never change. */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replaceAll(" ", "-")
    .slice(0, LIMITS.name);
}

/** Why a move is not allowed. The words for each reason live in the language file. */
export interface Refusal {
  reason: string;
}

export function refuse(reason: string): Refusal {
  return { reason };
}

export function without<T>(list: readonly T[], unwanted: T): T[] {
  return list.filter((each) => each !== unwanted);
}

export function haveSameMembers<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.every((each) => b.includes(each)) && b.every((each) => a.includes(each));
}

/** A JSON object, and not a list. */
export function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The names whose condition holds. */
export function namesWhere(conditions: Record<string, boolean>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}

/** The first of the list with the greatest measure. */
export function best<T>(list: readonly T[], measure: (each: T) => number): T | undefined {
  let found: T | undefined;
  let most = -Infinity;
  for (const each of list) {
    const value = measure(each);
    if (value <= most) continue;
    found = each;
    most = value;
  }
  return found;
}

/** A deep copy. It is for plain JSON, and much quicker than going through text. */
export function copy<V>(value: V): V {
  if (typeof value !== "object" || value === null) return value;
  // The compiler can't see that a list of copies has the type of the list.
  if (Array.isArray(value)) return value.map(copy) as V;
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === "object") twin[key] = copy(twin[key]);
  return twin;
}
