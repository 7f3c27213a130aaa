import * as v from "valibot";
import { Point } from "../../rules/core/ground/map.ts";
import { LIMITS, without } from "../../rules/core/values.ts";
import { t } from "../lib/words.ts";

/** What has been entered in a form so far, by field name. Any of it may be out of date or out of range. */
export type Draft = Record<string, string | number | boolean>;

export interface Option<V extends string = string> {
  value: V;
  label: string;
  /** Classes from `glyph`. */
  icon?: string;
  hint?: string;
}

/** One pick that has been made. Putting `value` in `field` takes it back. */
export interface Slot {
  label: string;
  field: string;
  value: string;
  isFree: boolean;
  /** What its button does, for screen readers. */
  action: string;
}

export interface Field {
  kind: "chips" | "namedChips" | "picks" | "select" | "number" | "slider" | "text" | "toggle" | "spot";
  name: string;
  label: string;
  value: string | number | boolean;
  options?: (Option & { chosen: boolean; barred?: boolean; repeats?: boolean })[];
  /** For picks: those that have been made, in order, and what is left to pay for more. */
  slots?: Slot[];
  left?: { free: number; dice: number };
  min?: number;
  max?: number;
  /** For a spot: the point that has been picked and is in use, and what else picking one puts in the draft. */
  point?: Point | undefined;
  sets?: Draft;
  /** For a field that is part of a sentence: the name of the first field on its line, and the words on either side of it. */
  clause?: string | undefined;
  words?: { before: string; after: string };
}

/** How a draft holds a point on the map. */
export function pointText({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

function pointIn(text: unknown): Point | null {
  const [x, y] = String(text).split(",").map(Number.parseFloat);
  const point = { x, y };
  return v.is(Point, point) ? point : null;
}

type Choosing<V extends string> = [
  name: string,
  label: string,
  options: readonly Option<V>[],
  likely?: string | null | undefined,
];

/**
 * Builds a form by asking for its values. Each call adds a field and returns a legal value for it, from the draft
 * where it can, so later fields and the answer simply follow from earlier ones.
 */
export class Ask {
  readonly fields: Field[] = [];
  readonly #draft: Draft;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** A row of buttons, one of which is chosen. Null if there is nothing to choose from. */
  chips<V extends string>(...field: Choosing<V>): V | null {
    return this.#choose("chips", ...field);
  }

  /** The same under a heading, for a form with several such rows. */
  namedChips<V extends string>(...field: Choosing<V>): V | null {
    return this.#choose("namedChips", ...field);
  }

  select<V extends string>(...field: Choosing<V>): V | null {
    return this.#choose("select", ...field);
  }

  /** A row of buttons, of which up to `most` are chosen. Each button holds the whole list as a click on it would leave it. */
  several(name: string, label: string, options: readonly Option[], likely: readonly string[], most: number): string[] {
    const wanted = this.#draft[name] === undefined ? likely : String(this.#draft[name]).split(",");
    const chosen = [...new Set(wanted)].filter((each) => options.some(({ value }) => value === each)).slice(-most);
    this.fields.push({
      kind: "namedChips",
      name,
      label,
      value: chosen.join(),
      options: options.map((option) => {
        const isChosen = chosen.includes(option.value);
        const after = isChosen ? without(chosen, option.value) : [...chosen, option.value].slice(-most);
        return { ...option, value: after.join(), chosen: isChosen };
      }),
    });
    return chosen;
  }

  #choose<V extends string>(kind: Field["kind"], ...[name, label, options, likely]: Choosing<V>): V | null {
    const chosen =
      options.find(({ value }) => value === this.#draft[name]) ??
      options.find(({ value }) => value === likely) ??
      options[0];
    if (!chosen) return null;
    this.fields.push({
      kind,
      name,
      label,
      value: chosen.value,
      options: options.map((each) => ({ ...each, chosen: each === chosen })),
    });
    return chosen.value;
  }

  number(name: string, label: string, min: number, max: number, likely: number): number {
    return this.#count("number", name, label, min, max, likely);
  }

  slider(name: string, label: string, min: number, max: number, likely: number): number {
    return this.#count("slider", name, label, min, max, likely);
  }

  modifier(likely = 0): number {
    return this.number("modifier", t("form.modifier"), -LIMITS.modifier, LIMITS.modifier, likely);
  }

  #count(kind: Field["kind"], name: string, label: string, min: number, max: number, likely: number): number {
    const value = bounded(this.#draft[name], min, max, likely);
    this.fields.push({ kind, name, label, value, min, max });
    return value;
  }

  text(name: string, label: string, likely = "", max: number = LIMITS.text): string {
    const value = String(this.#draft[name] ?? likely).slice(0, max);
    this.fields.push({ kind: "text", name, label, value, max });
    return value.trim();
  }

  toggle(name: string, label: string, likely = false): boolean {
    const value = (this.#draft[name] ?? likely) === true;
    this.fields.push({ kind: "toggle", name, label, value });
    return value;
  }

  /** A button that lets the user pick a point on the map. Null until they have, or if it is not `inUse`. */
  spot(name: string, label: string, { sets = {}, inUse = true }: { sets?: Draft; inUse?: boolean } = {}): Point | null {
    const point = inUse ? pointIn(this.#draft[name]) : null;
    this.fields.push({
      kind: "spot",
      name,
      label,
      value: point ? pointText(point) : "",
      point: point ?? undefined,
      sets,
    });
    return point;
  }

  /** What has been entered for a field that is yet to be asked for, so that an earlier one can follow it. It is unchecked. */
  drafted(name: string): Draft[string] | undefined {
    return this.#draft[name];
  }

  hasSpot(name: string): boolean {
    return pointIn(this.#draft[name]) !== null;
  }
}

/** The nearest whole number in range to what was typed. */
export function bounded(typed: unknown, min: number, max: number, fallback: number): number {
  const number = typed === "" || typed === undefined || Number.isNaN(Number(typed)) ? fallback : Number(typed);
  return Math.min(max, Math.max(min, Math.round(number))) || 0;
}
