import { everyone, fighterOf, footingOf, isPresentAnd, isSeated } from "../core/scene.ts";
import { without } from "../core/values.ts";
import { isUp } from "./fighter.ts";
import type { Scene } from "./types.ts";

export function isStanding(scene: Scene, id: string): boolean {
  return isPresentAnd(scene, id, isUp);
}

export function standing(scene: Scene): string[] {
  return everyone(scene).filter((id) => isStanding(scene, id));
}

export function inReach(scene: Scene, id: string, other: string): boolean {
  return !footingOf(scene, id).apart.includes(other);
}

/** Puts this fighter out of reach of `others`, and in reach of everyone else. */
export function setApart(scene: Scene, id: string, others: readonly string[]): void {
  const footing = footingOf(scene, id);
  for (const other of footing.apart) footingOf(scene, other).apart = without(footingOf(scene, other).apart, id);
  footing.apart = [...new Set(others)];
  for (const other of footing.apart) footingOf(scene, other).apart.push(id);
}

export function leave({ fight: { state } }: Scene, id: string): void {
  delete state.footings[id];
  state.order = without(state.order, id);
  for (const footing of Object.values(state.footings)) footing.apart = without(footing.apart, id);
}

/** Ends the turns of those who have left or dropped, and forgets questions about the dead. */
export function tidy(scene: Scene): void {
  const { state } = scene.fight;
  for (const id of state.order) {
    const { play } = footingOf(scene, id);
    if (play && play.deeds.length > 0 && !isStanding(scene, id)) play.deeds = [];
  }
  if (state.matters.length === 0) return;
  state.matters = state.matters.filter(
    ({ fighter }) => isSeated(scene, fighter) && fighterOf(scene, fighter).life !== "dead",
  );
}
