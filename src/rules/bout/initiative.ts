import { emit, footingOf } from "../core/scene.ts";
import type { Scene } from "./types.ts";

export function holdsInitiative(scene: Scene, id: string, over: string): boolean {
  return footingOf(scene, id).holds.some((hold) => hold.over === over);
}

export function arePaired(scene: Scene, a: string, b: string): boolean {
  return holdsInitiative(scene, a, b) || holdsInitiative(scene, b, a);
}

/** Initiative won in this bout can't be attacked on until the next. */
export function mustWait(scene: Scene, id: string, over: string): boolean {
  return footingOf(scene, id).holds.some((hold) => hold.over === over && hold.from > scene.fight.round);
}

export function release(scene: Scene, id: string, over: string): void {
  const footing = footingOf(scene, id);
  if (footing.holds.length > 0) footing.holds = footing.holds.filter((hold) => hold.over !== over);
}

export function takeInitiative(scene: Scene, id: string, over: string, from = scene.fight.round): void {
  release(scene, over, id);
  release(scene, id, over);
  footingOf(scene, id).holds.push({ over, from });
}

export function winInitiative(scene: Scene, id: string, over: string): void {
  takeInitiative(scene, id, over, scene.fight.round + 1);
  emit(scene, { type: "tookInitiative", fighter: id, over });
}

export function giveUpInitiative(scene: Scene, id: string, over: string): void {
  release(scene, id, over);
  emit(scene, { type: "gaveUpInitiative", fighter: id, over });
}
