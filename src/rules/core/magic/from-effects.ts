import * as v from "valibot";
import { LIMITS } from "../values.ts";
import { Ends, MODIFIER_TARGETS, type FighterEffect, type ModifierEntry } from "./terms.ts";

/** Active Effects as Foundry v13 and v14 store and export them. */

const Loose = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> => v.fallback(v.optional(schema), undefined);

/** A change has a numbered `mode` in v13, and a named `type` in v14. */
const Change = v.object({
  key: v.fallback(v.string(), ""),
  value: v.optional(v.unknown()),
  mode: Loose(v.number()),
  type: Loose(v.string()),
});
type Change = v.InferOutput<typeof Change>;

const ADD_MODE = 2;

/** What the rules keep in an effect's flags. Only an effect that they made has a `key`. */
export const EffectFlags = v.object({
  key: Loose(v.string()),
  ends: Loose(Ends),
  harm: Loose(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(5))),
  asleep: Loose(v.boolean()),
  /** On someone else's effect for the next roll: the targets whose rolls have been made. */
  spent: Loose(v.array(v.string())),
});

export const EffectRecord = v.object({
  _id: Loose(v.string()),
  name: v.string(),
  img: Loose(v.string()),
  disabled: Loose(v.boolean()),
  transfer: Loose(v.boolean()),
  changes: Loose(v.array(Change)),
  system: Loose(v.object({ changes: Loose(v.array(Change)) })),
  duration: Loose(
    v.object({
      rounds: Loose(v.number()),
      turns: Loose(v.number()),
      seconds: Loose(v.number()),
      startTime: Loose(v.number()),
      value: Loose(v.number()),
      units: Loose(v.string()),
      expired: Loose(v.boolean()),
    }),
  ),
  start: Loose(v.object({ time: Loose(v.number()) })),
  flags: Loose(v.object({ "blow-by-blow": Loose(EffectFlags) })),
});
export type EffectRecord = v.InferOutput<typeof EffectRecord>;

export const EffectRecords = v.optional(v.array(EffectRecord), []);

const PATH = /^system\.modifiers\.(?:in\.([^.]+)\.)?(?:with\.(.+)\.)?([^.]+)$/;
const SPELLINGS: Record<string, string> = { armour: "armor", defense: "defence" };

/** The key of the change that gives this modifier. */
export function pathOf({ target, skill }: ModifierEntry): string {
  return `system.modifiers.${skill ? `with.${skill}.` : ""}${target}`;
}

/** Null unless the change adds or takes away a whole number at one of the modifiers' paths. */
export function modifierIn({ key, value, mode, type }: Change): ModifierEntry | null {
  const [, ruleset, skill = "", last = ""] = PATH.exec(key.trim()) ?? [];
  const target = MODIFIER_TARGETS.find((each) => each === (SPELLINGS[last] ?? last));
  const sign =
    type === undefined ? Number((mode ?? ADD_MODE) === ADD_MODE) : Number(type === "add") - Number(type === "subtract");
  const typed = typeof value === "string" ? value.replace(/[−–]/, "-").replace(/\s/g, "") : value;
  const amount = typed !== "" && (typeof typed === "string" || typeof typed === "number") ? Number(typed) : Number.NaN;
  if (!target || sign === 0 || !Number.isInteger(amount) || Math.abs(amount) > LIMITS.modifier) return null;
  return { target, amount: sign * amount || 0, skill, rulesets: ruleset ? [ruleset] : [] };
}

export function changesOf({ changes, system }: EffectRecord): Change[] {
  return system?.changes ?? changes ?? [];
}

export function isOn({ disabled, duration }: EffectRecord): boolean {
  return !disabled && !duration?.expired;
}

export function isFor(ruleset: string, { rulesets }: Pick<ModifierEntry, "rulesets">): boolean {
  return rulesets.length === 0 || rulesets.includes(ruleset);
}

export function modifiersOf(ruleset: string, record: EffectRecord): ModifierEntry[] {
  return changesOf(record)
    .flatMap((change) => modifierIn(change) ?? [])
    .filter((modifier) => isFor(ruleset, modifier));
}

const SECONDS_IN: Record<string, number> = {
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: 86_400,
  months: 2_592_000,
  years: 31_536_000,
};

/** The rules' own count, once they have begun one, and until then what the effect's duration says. A turn counts as a round. */
export function endsOf({ flags, duration, start }: EffectRecord): Ends {
  const own = flags?.["blow-by-blow"]?.ends;
  if (own) return own;
  if (!duration) return { kind: "never" };
  const { value, units = "", startTime } = duration;
  const seconds = value === undefined ? duration.seconds : value * (SECONDS_IN[units] ?? 0);
  const rounds = value ?? (duration.rounds || duration.turns);
  const began = start?.time ?? startTime;
  if (seconds) return began === undefined ? { kind: "never" } : { kind: "time", until: began + seconds };
  return rounds ? { kind: "rounds", left: Math.ceil(rounds), fresh: false } : { kind: "never" };
}

/** How the rules know an effect: by its source if they made it, and otherwise by its id. */
export function keyOf({ flags, _id, name }: EffectRecord): string {
  return flags?.["blow-by-blow"]?.key ?? _id ?? `effect-${name}`;
}

/** Null for an effect that is switched off, or that does nothing under this ruleset, such as a mere icon. */
export function effectFrom(ruleset: string, record: EffectRecord): FighterEffect | null {
  const { harm = 0, asleep = false, spent = [] } = record.flags?.["blow-by-blow"] ?? {};
  const modifiers = modifiersOf(ruleset, record).filter(({ target }) => !spent.includes(target));
  if (!isOn(record) || (modifiers.length === 0 && harm === 0 && !asleep)) return null;
  return { name: record.name, img: record.img ?? "", modifiers, harm, asleep, ends: endsOf(record) };
}

/** The effects that are switched on, by key, whatever the time. */
export function effectsIn(ruleset: string, records: EffectRecord[]): Record<string, FighterEffect> {
  return Object.fromEntries(
    records.flatMap((record) => {
      const effect = effectFrom(ruleset, record);
      return effect ? [[keyOf(record), effect] as const] : [];
    }),
  );
}
