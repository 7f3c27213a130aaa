import { distance, feetLeft, walkedBy } from "../core/ground/distance.ts";
import type { Destination } from "../core/ground/ground.ts";
import type { Point } from "../core/ground/map.ts";
import { movementBy, type Trip } from "../core/ground/movement.ts";
import { SLACK } from "../core/ground/routes.ts";
import { aimOf } from "../core/magic/aiming.ts";
import type { Allowance } from "../core/ruleset.ts";
import { fighterOf, footingOf, isPresent } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Action, ActionOf } from "./answers.ts";
import { inReach, isStanding, knownFoes } from "./battlefield.ts";
import { speed } from "./fighter.ts";
import type { TurnAction } from "./state.ts";
import type { Margin, Scene } from "./types.ts";

/** How far a Move goes, and where, when positions count. */

export const { planClosing, shortOf, barrierTo, closeOn, planMove, moveTo } = movementBy<Margin>(isStanding);

export type Move = ActionOf<"move">;

const ACTIONS_IN_A_ROUND = 2;

/** Whether this is a Move that covers ground, which getting up and leaving the fight do not. */
export function coversGround(action: Action | TurnAction | undefined): action is Move & { to: "close" | "about" } {
  return action?.action === "move" && (action.to === "close" || action.to === "about");
}

/** Two Moves to the same end are made as one. */
export function isSameMove(move: Move, next: Action | TurnAction | undefined): boolean {
  return coversGround(next) && next.to === move.to && JSON.stringify(next.where) === JSON.stringify(move.where);
}

/** The feet in one Move as things stand. The prone crawl at half speed. */
export function pace(scene: Scene, id: string): number {
  const feet = speed(fighterOf(scene, id));
  return footingOf(scene, id).prone ? Math.floor(feet / 2) : feet;
}

/** The feet that `count` Moves cover, when so many have been made `earlier` in the round. A drag comes off the first. */
export function feetOfMoves(scene: Scene, id: string, count = 1, earlier = 0): number {
  const feet = pace(scene, id);
  return Math.min(count * feet, feetLeft(scene, id, (earlier + count) * feet));
}

/** While declarations are open: how many of a fighter's actions must be Moves, to pay for the dragging of their token. */
export function movesOwed(scene: Scene, id: string): number {
  const dragged = walkedBy(scene, id);
  if (dragged === 0 || scene.fight.ground.way !== "map" || footingOf(scene, id).helpless) return 0;
  return dragged > pace(scene, id) + SLACK ? ACTIONS_IN_A_ROUND : 1;
}

export function allowance(scene: Scene, id: string): Allowance | null {
  if (scene.fight.state.phase !== "declare" || !isStanding(scene, id) || footingOf(scene, id).helpless) return null;
  return { withAttack: feetOfMoves(scene, id), most: feetOfMoves(scene, id, ACTIONS_IN_A_ROUND) };
}

/** Where a Move goes. One that closes makes for the target of the `next` action, or else for the nearest foe. */
export function headingOf(scene: Scene, id: string, move: Move, next?: Action | TurnAction): Destination | undefined {
  if (move.to !== "close") return move.where;
  const [named] = next && "target" in next ? aimOf(next).targets : [];
  if (named !== undefined && named !== id && isPresent(scene, named)) return { kind: "toward", fighter: named };
  const foes = knownFoes(scene, id);
  const fighter = best(foes, (foe) => (inReach(scene, id, foe) ? 0 : -distance(scene, id, foe)));
  return fighter === undefined ? undefined : { kind: "toward", fighter };
}

/** The run of a charge. Nobody goes the long way round to a foe who is in reach already. */
export function planCharge(scene: Scene, id: string, target: string, via?: Point): Trip {
  return planClosing(scene, id, target, feetOfMoves(scene, id), inReach(scene, id, target) ? undefined : via);
}

/** Makes that run, and says whether it has brought the target into reach. */
export function charge(scene: Scene, id: string, target: string, via?: Point): boolean {
  return inReach(scene, id, target) || closeOn(scene, id, target, feetOfMoves(scene, id), via);
}
