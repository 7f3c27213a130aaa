import { CommonEvent } from "../src/rules/core/fight.ts";
import { RULESETS } from "../src/rules/index.ts";

/** Lists what a reader of this schema can count on: `[path, value]`, where a value is a type or a quoted constant. */
function* promisesOf(schema, path) {
  switch (schema.type) {
    case "object":
      yield [path, "object"];
      for (const [key, entry] of Object.entries(schema.entries)) yield* promisesOf(entry, `${path}.${key}`);
      return;
    case "variant":
      for (const option of schema.options) {
        const tag = option.entries[schema.key];
        for (const name of tag.options ?? [tag.literal])
          for (const [key, entry] of Object.entries(option.entries))
            yield* key === schema.key
              ? [[`${path}.${key}`, `'${name}'`]]
              : promisesOf(entry, `${path}(${name}).${key}`);
      }
      return;
    case "array":
      return yield* promisesOf(schema.item, `${path}[]`);
    case "tuple":
      for (const [place, item] of schema.items.entries()) yield* promisesOf(item, `${path}[${place}]`);
      return;
    case "nullable":
      yield [path, "null"];
      return yield* promisesOf(schema.wrapped, path);
    case "optional":
      // A field that may be missing is not the field that was always there.
      return yield* promisesOf(schema.wrapped, schema.default === undefined ? `${path}?` : path);
    case "picklist":
    case "literal":
      for (const value of schema.options ?? [schema.literal]) yield [path, `'${value}'`];
      return;
    case "string":
    case "number":
    case "boolean":
      yield [path, schema.type];
      return;
    default:
      throw new Error(`${path} has a schema of type "${schema.type}", which this walk does not know`);
  }
}

/**
 * Every field of every event, with the values that it can have, separated by spaces. The path
 * `maim(acted).deed(attack).target` is the `target` of the `deed` of Maim's `acted` event, when that deed is an attack.
 */
export function eventFields(): Record<string, string> {
  const schemas = [["common", CommonEvent], ...RULESETS.map(({ rules }) => [rules.id, rules.schemas.event])];
  const fields = {};
  for (const [id, schema] of schemas)
    for (const [path, value] of promisesOf(schema, id))
      fields[path] = path in fields ? `${fields[path]} ${value}` : value;
  return fields;
}
