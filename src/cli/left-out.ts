import { ITEM_TYPES } from "../rules/core/fighter.ts";
import { itemFrom } from "../rules/core/from-actor.ts";
import type { Ruleset, Types } from "../rules/core/ruleset.ts";
import type { ExportedActor } from "./exported-actor.ts";

/** What an actor has that plays no part in a forecast, in a sentence for each cause. */
export function leftOutOf(ruleset: Ruleset<Types>, actor: ExportedActor): string[] {
  const withoutFigures: string[] = [];
  const unknown: string[] = [];
  for (const item of actor.items) {
    const type = ITEM_TYPES.find((each) => each === item.type);
    if (!type) unknown.push(`${item.name} (${item.type})`);
    else if (!itemFrom(ruleset, type, item)) withoutFigures.push(item.name);
  }
  const effects = [actor, ...actor.items]
    .flatMap((owner) => owner.effects)
    .filter(({ disabled, changes, system }) => !disabled && changes.length + system.changes.length > 0)
    .map(({ name }) => name);
  const sentence = (cause: string, names: string[]): string[] =>
    names.length > 0 ? [`Left out of ${actor.name}, ${cause}: ${names.join(", ")}.`] : [];
  return [
    ...sentence(`with no figures for ${ruleset.id}`, withoutFigures),
    ...sentence("as items of an unknown type", unknown),
    ...sentence("as active effects", effects),
  ];
}
