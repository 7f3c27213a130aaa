import { t, type Fill } from "../lib/words.ts";
import type { Ask, Field } from "./ask.ts";

/** Lays a form's fields out as the words of a sentence. A field keeps its label, for screen readers and for messages. */

/** Puts all the fields that `build` asks for on one line. */
export function clause<T>(ask: Ask, build: () => T): T {
  const start = ask.fields.length;
  const built = build();
  const fields = ask.fields.slice(start);
  for (const field of fields) field.clause = fields[0]?.name;
  return built;
}

/** Sets the field that was last asked for among the words of a string, in which `_` stands for it. */
export function worded(ask: Ask, key: string, fill?: Fill): void {
  const [field, [before = "", after = ""]] = [ask.fields.at(-1), t(key, fill).split("_")];
  if (field) field.words = { before: before.trim(), after: after.trim() };
}

interface Clause<F> {
  kind: "clause";
  clause: string;
  parts: F[];
}

/** The fields as the partial `parts/field` draws them, with those of each clause gathered under its first. */
export function inClauses<F extends Field>(fields: readonly F[]): (F | Clause<F>)[] {
  return fields.flatMap((field): (F | Clause<F>)[] => {
    if (field.clause === undefined) return [field];
    const parts = fields.filter((each) => each.clause === field.clause);
    return parts[0] === field ? [{ kind: "clause", clause: field.clause, parts }] : [];
  });
}
