import { fightStatusesOf, statusesOf, type Input } from "../../rules/core/engine.ts";
import { PRESENCES } from "../../rules/core/fight.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { fighterOf } from "../../rules/core/scene.ts";
import type { Stage } from "../bridge/stage.ts";
import type { LiveFight } from "../fight/live.ts";
import { markedOn } from "../fight/stored.ts";
import { activeView } from "../rulesets/index.ts";
import { endsWithFight } from "../statuses.ts";

export interface Mark {
  fighter: string;
  status: string;
  on: boolean;
}

/** Whether the fight already has it so, as after the first of two clicks. */
export function isMarked({ scene }: Stage, { fighter, status, on }: Mark): boolean {
  const { rules } = activeView();
  return (
    [...statusesOf(rules, fighterOf(scene, fighter)), ...fightStatusesOf(rules, scene, fighter)].includes(status) === on
  );
}

/** What it means for the fight that someone has put an icon on a token, or taken one off. */
export function inputFor({ stage: { scene } }: LiveFight, { fighter, status, on }: Mark): Input<Types> | null {
  const presence = PRESENCES.find((each) => each === status);
  if (presence) return { type: "common", ruling: { type: "presence", fighter, presence: on ? presence : "present" } };
  const ruling = activeView().mark(scene, fighter, status, on);
  return ruling === null ? null : { type: "ruling", ruling };
}

/** How these fighters' icons differ from what the fight last knew, having changed before they joined or it began. */
export function broughtAlong({ stage, stored }: LiveFight, fighters: string[]): Mark[] {
  return fighters.flatMap((fighter) => {
    const actor = stage.roles.get(fighter)?.actor;
    const known = markedOn(stored.marked, actor?.uuid);
    const worn = [...(actor?.statuses ?? [])].filter(endsWithFight);
    return [...worn, ...known]
      .filter((status) => worn.includes(status) !== known.includes(status))
      .map((status) => ({ fighter, status, on: worn.includes(status) }));
  });
}
