import * as v from "valibot";
import { changesOf, EffectRecord, endsOf } from "../../rules/core/magic/from-effects.ts";
import type { Ends } from "../../rules/core/magic/terms.ts";
import { SYSTEM_ID } from "../lib/system.ts";

/** What an Active Effect stores, as far as the rules care. The copy leaves out v14's getters for v13's names, which warn. */
export function effectRecordOf({ _source }: { _source: object }): EffectRecord {
  return v.parse(EffectRecord, JSON.parse(JSON.stringify(_source)));
}

export function hasRunOut(ends: Ends, time: number): boolean {
  return ends.kind === "time" && ends.until <= time;
}

/** Those that belong on a fighter's sheet at this time. A mere icon does not, so that moving one builds no new scene. */
export function recordsAt(records: EffectRecord[], time: number): EffectRecord[] {
  return records.filter(
    (record) => (changesOf(record).length > 0 || record.flags?.[SYSTEM_ID]) && !hasRunOut(endsOf(record), time),
  );
}
