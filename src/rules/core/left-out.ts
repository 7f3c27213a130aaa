import * as v from "valibot";
import { ITEM_TYPES } from "./fighter.ts";
import { itemFrom, ItemRecord } from "./from-actor.ts";
import type { SheetSchemas, Types } from "./ruleset.ts";

const Changes = v.optional(v.array(v.unknown()), []);

/** An effect lists its changes at the top in Foundry v13, and under `system` in v14. */
export const Effects = v.optional(
  v.array(
    v.object({
      name: v.string(),
      disabled: v.optional(v.boolean(), false),
      changes: Changes,
      system: v.optional(v.object({ changes: Changes }), {}),
    }),
  ),
  [],
);

/** An actor's items and effects. An item of a module's own type may store anything, so its data is not looked into. */
export const Belongings = v.object({
  effects: Effects,
  items: v.array(v.looseObject({ name: v.string(), type: v.string(), effects: Effects })),
});

export interface LeftOut {
  cause: "noFigures" | "unknownType" | "effect";
  names: string[];
}

/** What an actor has that plays no part in a forecast, by cause. */
export function leftOutOf(ruleset: SheetSchemas<Types>, actor: v.InferOutput<typeof Belongings>): LeftOut[] {
  const withoutFigures: string[] = [];
  const unknown: string[] = [];
  for (const item of actor.items) {
    const type = ITEM_TYPES.find((each) => each === item.type);
    if (!type) unknown.push(`${item.name} (${item.type})`);
    else if (!itemFrom(ruleset, type, v.parse(ItemRecord, item))) withoutFigures.push(item.name);
  }
  const effects = [actor, ...actor.items]
    .flatMap((owner) => owner.effects)
    .filter(({ disabled, changes, system }) => !disabled && changes.length + system.changes.length > 0)
    .map(({ name }) => name);
  const all: LeftOut[] = [
    { cause: "noFigures", names: withoutFigures },
    { cause: "unknownType", names: unknown },
    { cause: "effect", names: effects },
  ];
  return all.filter(({ names }) => names.length > 0);
}
