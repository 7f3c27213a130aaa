import * as v from "valibot";

/**
 * A ruleset describes its stored blocks once, as valibot schemas. A shape is such a schema in the form that Foundry's
 * data fields, the item sheet and the settings are all built from.
 */
export type Shape = {
  nullable: boolean;
  /** The schema's own default, if it has one. */
  initial?: unknown;
} & (
  | { kind: "number"; min: number | undefined; max: number | undefined }
  | { kind: "text"; longest: number | undefined; accepts(value: unknown): boolean }
  | { kind: "flag" }
  | { kind: "choice"; options: (string | number)[] }
  | { kind: "list"; of: Shape; longest: number | undefined }
  | { kind: "group"; entries: Record<string, Shape> }
  | { kind: "nothing" }
);

const AnySchema = v.custom<v.GenericSchema>(
  (value) => value instanceof Object && "kind" in value && value.kind === "schema",
);

const Innards = v.object({
  wrapped: v.optional(AnySchema),
  item: v.optional(AnySchema),
  entries: v.optional(v.record(v.string(), AnySchema), {}),
  options: v.optional(v.array(v.union([v.string(), v.number()])), []),
  pipe: v.optional(v.array(v.object({ type: v.string(), requirement: v.optional(v.unknown()) })), []),
});

export function shapeOf(schema: v.GenericSchema, nullable = false): Shape {
  const { wrapped, item, entries, options, pipe } = v.parse(Innards, schema);
  const bound = (type: string): number | undefined =>
    v.parse(v.optional(v.number()), pipe.find((action) => action.type === type)?.requirement);
  if (wrapped) return { ...shapeOf(wrapped, nullable || schema.type === "nullable"), initial: v.getDefault(schema) };
  if (item) return { kind: "list", of: shapeOf(item), longest: bound("max_length"), nullable };
  switch (schema.type) {
    case "number":
      return { kind: "number", min: bound("min_value"), max: bound("max_value"), nullable };
    case "string":
      return { kind: "text", longest: bound("max_length"), accepts: (value) => v.is(schema, value), nullable };
    case "boolean":
      return { kind: "flag", nullable };
    case "picklist":
      return { kind: "choice", options, nullable };
    case "object":
      return {
        kind: "group",
        entries: Object.fromEntries(Object.entries(entries).map(([key, each]) => [key, shapeOf(each)])),
        nullable,
      };
    case "null":
      return { kind: "nothing", nullable };
    default:
      throw new Error(`A stored block can't hold a schema of type "${schema.type}"`);
  }
}
