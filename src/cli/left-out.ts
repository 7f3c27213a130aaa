import { leftOutOf } from "../rules/core/left-out.ts";
import type { Ruleset, Types } from "../rules/core/ruleset.ts";
import type { ActorRecord } from "../rules/core/from-actor.ts";

/** What an actor has that plays no part in a forecast, in a sentence for each cause. */
export function describeLeftOut(ruleset: Ruleset<Types>, actor: ActorRecord): string[] {
  const causes = {
    noFigures: `with no figures for ${ruleset.id}`,
    unknownType: "as items of an unknown type",
    effect: "as active effects",
  };
  return leftOutOf(ruleset, actor).map(
    ({ cause, names }) => `Left out of ${actor.name}, ${causes[cause]}: ${names.join(", ")}.`,
  );
}
