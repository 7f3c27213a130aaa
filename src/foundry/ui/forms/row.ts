import { percent, t } from "../../lib/words.ts";
import { Ask, type Draft, type Field } from "../../views/ask.ts";
import { inClauses } from "../../views/clauses.ts";
import type { ButtonAction, Choice, Form } from "../../views/form.ts";
import type { Plan } from "../map/plans.ts";

/** One form in a window of forms, and what its template is given. */

export interface Row {
  key: string;
  name?: string;
  portrait?: string;
  /** Rows of the same kind can share a draft. */
  kind?: string;
  /** Already answered, and shown small. */
  settled?: boolean;
  /** What the fields hold until the user changes them. */
  prefill?: Draft;
  /** The fighter whose target and spots are marked on the map. A settled row has no fields, so it gives those of its answer. */
  plan?: Omit<Plan, "fields"> & { fields?: Field[] };
  build(ask: Ask): Form<ButtonAction>;
}

export interface BuiltRow extends Row {
  form: Form<ButtonAction>;
  fields: Field[];
}

/** A sentence for each field whose value had to be brought within bounds, and so is not what was typed. */
function alterations(fields: Field[], draft: Draft = {}): string[] {
  return fields.flatMap(({ kind, name, label: field, value, min = 0, max = 0 }) => {
    const typed = draft[name];
    if (typeof typed !== "string" || typed === "") return [];
    if (kind === "text" && typed.length > max) return [t("entry.cut", { field, most: max })];
    const isBounded = kind === "number" && Number(typed) !== value;
    return isBounded ? [t("entry.bounded", { field, min, max, value: String(value) })] : [];
  });
}

/** Only a row that is shown in full marks its target, so that a GM's map is not covered in marks. */
export function plansOf(rows: BuiltRow[], isInFull: (row: BuiltRow) => boolean): Plan[] {
  return rows.flatMap((row) => {
    const fields = (row.plan?.fields ?? row.fields).filter(({ kind }) => kind === "spot" || isInFull(row));
    return row.plan ? [{ ...row.plan, fields }] : [];
  });
}

/** A point means nothing unless it is picked on the scene where the fighter's token is. */
export function isMapInView({ plan }: Row): boolean {
  return canvas.ready && (!plan || plan.bound.roles.get(plan.fighter)?.combatant?.token?.parent === canvas.scene);
}

/** The buttons in the order shown, each with its `index` in the form, where the first is the likely one. */
function buttonsOf(choices: Choice<ButtonAction>[]): object[] {
  const place = ({ dice }: Choice<ButtonAction>): number => dice ?? Number.MAX_SAFE_INTEGER;
  return choices
    .map((choice, index) => ({ ...choice, index }))
    .toSorted((a, b) => place(a) - place(b))
    .map((choice) => ({ ...choice, isDice: choice.dice !== undefined, hand: blanks(choice.dice ?? 0) }));
}

/** For a template to draw something so many times. */
function blanks(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function rowContext(row: BuiltRow, draft: Draft | undefined, isPicked: (field: Field) => boolean): object {
  const { form, fields } = row;
  return {
    ...row,
    ...form,
    warnings: [...(form.warnings ?? []), ...alterations(fields, draft)],
    fields: inClauses(
      fields.map((field) => ({
        ...field,
        picking: isPicked(field),
        unspent: field.left && {
          free: blanks(field.left.free),
          dice: blanks(field.left.dice),
          count: t("form.picks.diceLeft", { count: field.left.dice }),
        },
      })),
    ),
    choices: buttonsOf(form.choices),
    objection: form.choices[0]?.answer.objection,
    odds: form.odds?.map(({ label, parts }) => ({
      label,
      parts: parts.filter(({ chance }) => chance > 1e-12).map((part) => ({ ...part, percent: percent(part.chance) })),
    })),
  };
}
