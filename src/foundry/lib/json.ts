import * as v from "valibot";

/** The value in a JSON text, or null if the text is not JSON or the value does not fit. */
export function parseJson<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : null;
}
