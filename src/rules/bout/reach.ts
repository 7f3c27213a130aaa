import { emit, fighterOf, footingOf, isOnRoster } from "../core/scene.ts";
import { without } from "../core/values.ts";
import { isStanding, wielded } from "./battlefield.ts";
import { profileOf } from "./fighter.ts";
import type { Footing } from "./state.ts";
import type { Scene } from "./types.ts";

function reachOf(scene: Scene, id: string, footing: Footing): number {
  return profileOf(wielded(fighterOf(scene, id), footing)).reach;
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

/** `reach` is for an attack that is made at some other reach than that of the weapon in hand. */
export function reachCost(scene: Scene, id: string, target: string, reach?: number): number {
  if (!scene.options.reach || !isOnRoster(scene, target)) return 0;
  const mine = footingOf(scene, id);
  const theirs = footingOf(scene, target);
  if (mine.grips.includes(target)) return 0;
  const longerBy = (reach ?? reachOf(scene, id, mine)) - reachOf(scene, target, theirs);
  if (longerBy === 0) return 0;
  const cost = mine.inside.includes(target) || theirs.inside.includes(id) ? longerBy : -longerBy;
  return cost > 0 && isStanding(scene, target) ? cost : 0;
}

/** A hit brings the pair to the distance that suits the weapon that made it. */
export function takeDistance(scene: Scene, id: string, target: string, reach?: number): void {
  if (reachCost(scene, id, target, reach) === 0) return;
  const closed = !isClosed(scene, id, target);
  setClosed(scene, id, target, closed);
  emit(scene, { type: closed ? "closed" : "heldOff", fighter: id, foe: target });
}
