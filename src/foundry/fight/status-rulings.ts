import type { TaggedRuling } from "../../rules/core/authority.ts";
import { fightStatusesOf, statusesOf } from "../../rules/core/engine.ts";
import { PRESENCES } from "../../rules/core/fight.ts";
import type { Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import { fighterOf } from "../../rules/core/scene.ts";
import type { AnyView } from "../views/view.ts";

/** Someone has put a status icon on a fighter's token, or taken one off. */
export interface IconChange {
  fighter: string;
  status: string;
  on: boolean;
}

/** Whether the rules already have it so, as after the first of two clicks. */
export function isAlreadySo(rules: Ruleset<Types>, scene: Scene<Types>, { fighter, status, on }: IconChange): boolean {
  return (
    [...statusesOf(rules, fighterOf(scene, fighter)), ...fightStatusesOf(rules, scene, fighter)].includes(status) === on
  );
}

/** The ruling that such a change stands for. Null if the icon only follows from other things. */
export function rulingFor(
  view: Pick<AnyView, "statusRuling">,
  scene: Scene<Types>,
  { fighter, status, on }: IconChange,
): TaggedRuling<Types> | null {
  if (status === "dead") return { type: "common", ruling: { type: "life", fighter, life: on ? "dead" : "alive" } };
  const presence = PRESENCES.find((each) => each === status);
  if (presence) return { type: "common", ruling: { type: "presence", fighter, presence: on ? presence : "present" } };
  const ruling = view.statusRuling(scene, fighter, status, on);
  return ruling === null ? null : { type: "ruling", ruling };
}
