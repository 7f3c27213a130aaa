import * as v from "valibot";
import { changesOf, effectFrom, EffectRecord, endsOf, keyOf } from "../../rules/core/magic/from-effects.ts";
import type { FighterEffect } from "../../rules/core/magic/terms.ts";
import { SYSTEM_ID } from "../lib/system.ts";

/** What an Active Effect stores, as far as the rules care. The copy leaves out v14's getters for v13's names, which warn. */
export function effectRecordOf({ _source }: { _source: object }): EffectRecord {
  return v.parse(EffectRecord, JSON.parse(JSON.stringify(_source)));
}

export function hasRunOut(record: EffectRecord, time: number): boolean {
  const ends = endsOf(record);
  return ends.kind === "time" && ends.until <= time;
}

/** Those that belong on a fighter's sheet at this time. A mere icon does not, so that moving one builds no new scene. */
export function recordsAt(records: EffectRecord[], time: number): EffectRecord[] {
  return records.filter(
    (record) => (changesOf(record).length > 0 || record.flags?.[SYSTEM_ID]) && !hasRunOut(record, time),
  );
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
