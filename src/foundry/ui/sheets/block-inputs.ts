import { property } from "../../lib/property.ts";
import { shapeOf, type Shape } from "../../lib/shape.ts";
import { has, t } from "../../lib/words.ts";
import { typeOf } from "../../store/fighters.ts";
import type { AnyManifest } from "../../views/manifest.ts";
import { skillName } from "../../views/names.ts";

/** One control on an item sheet, or a titled group of them. */
export interface BlockInput {
  kind: "number" | "text" | "flag" | "choice" | "several" | "group";
  name: string;
  label: string;
  hint?: string;
  value?: unknown;
  min?: number | undefined;
  max?: number | undefined;
  numeric?: boolean;
  nullable?: boolean;
  options?: { value: string; label: string; chosen: boolean }[];
  fields?: BlockInputs;
}

/** By the name of the field. A ruleset's template says where each goes. */
type BlockInputs = Record<string, BlockInput>;

interface BlockPlace {
  /** Where the value is stored, such as `system.clash`. */
  name: string;
  /** Where its words are, such as `clash.items.weapon`. A field has a `label`, and may have a `hint` and `options`. */
  words: string;
  /** The choices for a text field that names something, if it is one. */
  choicesFor(name: string, value: string): Map<string, string> | null;
}

/** The controls for an item's figures under a ruleset, if it can have any. `skills` are those that it could name, by key. */
export function inputsOf(rules: AnyManifest, item: Item, skills = new Map<string, string>()): BlockInputs | null {
  const type = typeOf(item);
  const shape = type && shapeOf(rules.schemas.items[type]);
  if (shape?.kind !== "group") return null;
  const name = `system.${rules.id}`;
  const choicesFor = (field: string, key: string): Map<string, string> | null =>
    rules.skillFields.some((path) => field === `${name}.${path}`)
      ? new Map([...skills, [key, skills.get(key) ?? skillName(key)]])
      : null;
  const place = { name, words: `${rules.id}.items.${type}`, choicesFor };
  return blockInputs(shape.entries, property(item.system, rules.id), place);
}

/** A field with no label in the language file is not for editing, and gets no control. */
function blockInputs(entries: Record<string, Shape>, block: unknown, place: BlockPlace): BlockInputs {
  const inputs = Object.entries(entries).flatMap(([key, shape]): [string, BlockInput][] => {
    const inner = { ...place, name: `${place.name}.${key}`, words: `${place.words}.${key}` };
    if (!has(`${inner.words}.label`)) return [];
    const input = inputFor(shape, property(block, key), inner);
    const hint = has(`${inner.words}.hint`) ? t(`${inner.words}.hint`) : "";
    return input ? [[key, { ...input, name: inner.name, label: t(`${inner.words}.label`), hint }]] : [];
  });
  return Object.fromEntries(inputs);
}

function inputFor(shape: Shape, value: unknown, place: BlockPlace): Omit<BlockInput, "name" | "label"> | null {
  const optionsOf = (values: (string | number)[], chosen: unknown[]): NonNullable<BlockInput["options"]> =>
    values.map((each) => ({
      value: `${each}`,
      label: optionLabel(place.words, `${each}`),
      chosen: chosen.includes(each),
    }));
  switch (shape.kind) {
    case "number": {
      const { min = 0, max = 0 } = shape;
      if (!has(`${place.words}.options.${min}`))
        return { kind: "number", value, min: shape.min, max: shape.max, nullable: shape.nullable };
      const steps = Array.from({ length: max - min + 1 }, (_, index) => min + index);
      return { kind: "choice", numeric: true, options: optionsOf(steps, [value]) };
    }
    case "text": {
      const choices = place.choicesFor(place.name, String(value));
      if (!choices) return { kind: "text", value, max: shape.longest };
      return {
        kind: "choice",
        options: [...choices].map(([key, label]) => ({ value: key, label, chosen: key === value })),
      };
    }
    case "flag":
      return { kind: "flag", value };
    case "choice":
      return {
        kind: "choice",
        numeric: typeof shape.options[0] === "number",
        options: optionsOf(shape.options, [value]),
      };
    case "list":
      return shape.of.kind === "choice" && Array.isArray(value)
        ? { kind: "several", options: optionsOf(shape.of.options, value) }
        : null;
    case "group":
      return { kind: "group", fields: blockInputs(shape.entries, value, place) };
    case "nothing":
      return null;
  }
}

function optionLabel(words: string, option: string): string {
  return has(`${words}.options.${option}`) ? t(`${words}.options.${option}`) : option;
}
