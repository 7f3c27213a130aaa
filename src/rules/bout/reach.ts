import { emit } from "../core/scene.ts";
import { without } from "../core/values.ts";
import { footingOf, isStanding, weaponInHand } from "./field.ts";
import { profileOf } from "./fighter.ts";
import type { Scene } from "./types.ts";

/** By how much the fighter's weapon is longer than the foe's. */
function lead(scene: Scene, id: string, foe: string): number {
  return profileOf(weaponInHand(scene, id)).reach - profileOf(weaponInHand(scene, foe)).reach;
}

/** Whether the shorter weapon has got inside the longer. */
export function isClosed(scene: Scene, a: string, b: string): boolean {
  return footingOf(scene, a).inside.includes(b) || footingOf(scene, b).inside.includes(a);
}

export function setClosed(scene: Scene, id: string, foe: string, closed: boolean): void {
  const [mine, theirs] = [footingOf(scene, id), footingOf(scene, foe)];
  mine.inside = without(mine.inside, foe);
  theirs.inside = without(theirs.inside, id);
  if (closed) mine.inside.push(foe);
}

export function reachCost(scene: Scene, id: string, target: string): number {
  if (!scene.options.reach || !isStanding(scene, target)) return 0;
  const longerBy = lead(scene, id, target);
  return Math.max(0, isClosed(scene, id, target) ? longerBy : -longerBy);
}

/** A hit brings the pair to the distance that suits the weapon that made it. */
export function takeDistance(scene: Scene, id: string, target: string): void {
  if (reachCost(scene, id, target) === 0) return;
  const closed = !isClosed(scene, id, target);
  setClosed(scene, id, target, closed);
  emit(scene, { type: closed ? "closed" : "heldOff", fighter: id, foe: target });
}
