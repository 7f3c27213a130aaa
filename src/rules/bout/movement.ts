import { paceUnderLoad } from "../core/carrying.ts";
import { REACH } from "../core/ground/bodies.ts";
import { feetLeft, inReach, isSpread, speedOf, walkedBy } from "../core/ground/distance.ts";
import { USUAL_SPEED, type Destination } from "../core/ground/ground.ts";
import type { Point } from "../core/ground/map.ts";
import { movementBy, type Trip } from "../core/ground/movement.ts";
import { SLACK } from "../core/ground/routes.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { isStanding, knownFoes } from "./battlefield.ts";
import { mobility } from "./fighter.ts";
import { isGrappled } from "./state.ts";
import type { Bout, Scene } from "./types.ts";

const FEET_PER_MOBILITY = 5;

export const { planClosing, shortOf, barrierTo, closeOn, planMove, moveTo } = movementBy<Bout>(isStanding);

/** A fighter's stride is how many feet they can close as part of an attack. Giving up the attack covers two strides. */
export function strideOf(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  const footing = footingOf(scene, id);
  const speed = speedOf(fighter);
  if (speed === 0 || footing.prone || isGrappled(footing)) return 0;
  return Math.max(REACH, (FEET_PER_MOBILITY * mobility(fighter) + speed - USUAL_SPEED) * paceUnderLoad(fighter));
}

export function feetToClose(scene: Scene, id: string): number {
  return feetLeft(scene, id, strideOf(scene, id));
}

export function feetToMove(scene: Scene, id: string): number {
  return feetLeft(scene, id, 2 * strideOf(scene, id));
}

export function hasMoved(scene: Scene, id: string): boolean {
  return isSpread(scene) && walkedBy(scene, id) > 0;
}

/** Whether they have gone more than a stride in this turn, which gives up their attack. */
export function hasRun(scene: Scene, id: string): boolean {
  return hasMoved(scene, id) && walkedBy(scene, id) > strideOf(scene, id) + SLACK;
}

/** The trip that an attack on the target, or help for them, would begin with. */
export function closingTrip(scene: Scene, id: string, target: string, via?: Point): Trip {
  return planClosing(scene, id, target, feetToClose(scene, id), via);
}

/** Why the fighter can't get within reach of the target and still act, if they can't. */
export function checkClosing(scene: Scene, id: string, target: string, via?: Point): Refusal | null {
  if (!isSpread(scene)) return null;
  if (hasRun(scene, id)) return refuse("ranTooFar");
  if (footingOf(scene, id).withdrewFrom.includes(target)) return refuse("withdrew");
  if (target === id) return null;
  return via ? closingTrip(scene, id, target, via).shortfall : shortOf(scene, id, target, feetToClose(scene, id));
}

export function moveTrip(scene: Scene, id: string, to: Destination): Trip {
  return planMove(scene, id, to, feetToMove(scene, id));
}

/** A move towards someone goes as far as it can, but a move to a spot must get there. */
export function checkMove(scene: Scene, id: string, to: Destination): Refusal | null {
  if (!isSpread(scene) || (to.kind === "toward" && to.fighter === id)) return refuse("nowhereToGo");
  if (strideOf(scene, id) === 0) return refuse("cannotMove");
  const { feet, shortfall } = moveTrip(scene, id, to);
  if (feet === 0) return shortfall ?? refuse("alreadyThere");
  return to.kind === "spot" ? shortfall : null;
}

export function hasFoeInReach(scene: Scene, id: string): boolean {
  return knownFoes(scene, id).some((foe) => inReach(scene, id, foe));
}
