import type { Input } from "../../rules/core/engine.ts";
import { PRESENCES } from "../../rules/core/fight.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import type { LiveFight } from "../fight/live.ts";
import { activeView } from "../rulesets/index.ts";
import { endsWithFight } from "../statuses.ts";

export interface Mark {
  fighter: string;
  status: string;
  on: boolean;
}

/** What it means for the fight that someone has put an icon on a token, or taken one off. */
export function inputFor({ stage: { scene } }: LiveFight, { fighter, status, on }: Mark): Input<Types> | null {
  const presence = PRESENCES.find((each) => each === status);
  if (presence) return { type: "common", ruling: { type: "presence", fighter, presence: on ? presence : "present" } };
  const ruling = activeView().mark(scene, fighter, status, on);
  return ruling === null ? null : { type: "ruling", ruling };
}

/** The icons that these fighters wore before they joined, and that the fight has yet to hear of. */
export function broughtAlong({ stage, stored }: LiveFight, fighters: string[]): Mark[] {
  return fighters.flatMap((fighter) => {
    const actor = stage.roles.get(fighter)?.actor;
    const known = stored.marked.flatMap(({ uuid, statuses }) => (uuid === actor?.uuid ? statuses : []));
    return [...(actor?.statuses ?? [])]
      .filter((status) => endsWithFight(status) && !known.includes(status))
      .map((status) => ({ fighter, status, on: true }));
  });
}
