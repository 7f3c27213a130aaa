import * as v from "valibot";
import { ITEM_TYPES } from "./fighter.ts";
import { itemFrom, ItemRecord, needsNoFigures, powerFrom } from "./from-actor.ts";
import { changesOf, EffectRecords, isOn, modifierIn } from "./magic/from-effects.ts";
import type { SheetSchemas, Types } from "./ruleset.ts";

/** An actor's items and effects. An item of a module's own type may store anything, so its data is not looked into. */
export const Belongings = v.object({
  effects: EffectRecords,
  items: v.array(v.looseObject({ name: v.string(), type: v.string(), effects: EffectRecords })),
});

export interface LeftOut {
  /** An `effect` has a change that is not a modifier. */
  cause: "noFigures" | "unknownType" | "effect";
  names: string[];
}

/** What an actor has that plays no part in a forecast, by cause. */
export function leftOutOf(ruleset: SheetSchemas<Types>, actor: v.InferOutput<typeof Belongings>): LeftOut[] {
  const withoutFigures: string[] = [];
  const unknown: string[] = [];
  for (const item of actor.items) {
    const type = ITEM_TYPES.find((each) => each === item.type);
    if (!type) {
      unknown.push(`${item.name} (${item.type})`);
      continue;
    }
    const record = v.parse(ItemRecord, item);
    if (!itemFrom(ruleset, type, record) && !(needsNoFigures(type) && powerFrom(ruleset.id, type, record)))
      withoutFigures.push(item.name);
  }
  const effects = [actor, ...actor.items]
    .flatMap((owner) => owner.effects)
    .filter((effect) => isOn(effect) && changesOf(effect).some((change) => !modifierIn(change)))
    .map(({ name }) => name);
  const all: LeftOut[] = [
    { cause: "noFigures", names: withoutFigures },
    { cause: "unknownType", names: unknown },
    { cause: "effect", names: effects },
  ];
  return all.filter(({ names }) => names.length > 0);
}
