import * as v from "valibot";
import { Belongings, leftOutOf, type LeftOut } from "../../../rules/core/left-out.ts";
import type { SheetSchemas, Types } from "../../../rules/core/ruleset.ts";
import type { LiveFight } from "../../fight/live.ts";
import { list, t } from "../../lib/words.ts";
import { isFighter } from "../../store/fighters.ts";

/** Something that a forecast does not play, and the id of the combatant that it belongs to. */
export interface Omission {
  fighter: string;
  cause: LeftOut["cause"] | "notAFighter";
  names: string[];
}

export function omissionsOf(rules: SheetSchemas<Types>, { combat, bound }: LiveFight): Omission[] {
  const belongings = [...bound.roles].flatMap(([fighter, { actor }]) =>
    leftOutOf(rules, v.parse(Belongings, actor.toObject())).map((each) => ({ fighter, ...each })),
  );
  const strangers = combat.combatants
    .filter(({ actor }) => !isFighter(actor))
    .map(({ id, name }): Omission => ({ fighter: id ?? "", cause: "notAFighter", names: [name ?? ""] }));
  return [...belongings, ...strangers];
}

/** A sentence for each omission. Fighters who lack the same things share one. */
export function describeOmissions(rules: SheetSchemas<Types>, live: LiveFight): string[] {
  const alike = Map.groupBy(omissionsOf(rules, live), ({ cause, names }) => JSON.stringify([cause, names]));
  return [...alike.values()].flatMap((group) =>
    group.slice(0, 1).map(({ cause, names }) =>
      t(`forecast.leftOut.${cause}`, {
        fighters: list([...new Set(group.map(({ fighter }) => live.bound.name(fighter)))]),
        ruleset: t(`${rules.id}.name`),
        names: list(names),
      }),
    ),
  );
}
