import { MOST_FEET } from "../../rules/core/ground/ground.ts";
import { property } from "../lib/property.ts";
import type { Shape } from "../lib/shape.ts";
import { t } from "../lib/words.ts";
import { FORMAT } from "./upgrade.ts";

const { fields } = foundry.data;

type Field = foundry.data.fields.DataField.Any;

export function fieldsFor(entries: Record<string, Shape>, initial: unknown): Record<string, Field> {
  return Object.fromEntries(
    Object.entries(entries).map(([key, shape]) => [key, fieldFor(shape, property(initial, key))]),
  );
}

function fieldFor(shape: Shape, value: unknown = shape.initial): Field {
  const common = { required: true, nullable: shape.nullable } as const;
  // The elements of a list have only the defaults that their schema gives.
  const initial = <T>(given: T | undefined): { initial?: T | null } =>
    value === null ? { initial: null } : given === undefined ? {} : { initial: given };
  const number = initial(typeof value === "number" ? value : undefined);
  const text = initial(typeof value === "string" ? value : undefined);
  switch (shape.kind) {
    case "number":
      return new fields.NumberField({ ...common, ...number, integer: true, min: shape.min, max: shape.max });
    case "text":
      return new fields.StringField({ ...common, ...text, validate: (given: unknown) => shape.accepts(given) });
    case "flag":
      return new fields.BooleanField({ initial: value === true });
    case "choice": {
      const numbers = shape.options.filter((option) => typeof option === "number");
      return numbers.length > 0
        ? new fields.NumberField({ ...common, ...number, choices: numbers })
        : new fields.StringField({ ...common, ...text, choices: shape.options.map(String) });
    }
    case "list":
      return new fields.ArrayField(fieldFor(shape.of), {
        initial: () => (Array.isArray(value) ? structuredClone(value) : []),
        validate: (given: unknown) => checkLength(given, shape.longest),
      });
    case "group":
      if (shape.nullable) throw new Error("A stored group can't be nullable: Foundry would merge updates into null");
      return new fields.SchemaField(fieldsFor(shape.entries, value));
    case "nothing":
      throw new Error("A stored block can't hold a bare null");
  }
}

/** Core shows the message of what a validator throws. */
function checkLength(list: unknown, most = Infinity): void {
  if (Array.isArray(list) && list.length > most) throw new Error(t("sheet.listTooLong", { most, count: list.length }));
}

export function versionField(): foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }> {
  return new fields.NumberField({ required: true, nullable: false, initial: FORMAT });
}

export function feetField(
  initial: number,
): foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }> {
  return new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, max: MOST_FEET, initial });
}
