import { inReach as inReachOnGround, isSpread } from "../core/ground/distance.ts";
import { fighterOf, footingOf, isOnRoster } from "../core/scene.ts";
import { standingBy } from "../core/standing.ts";
import { without } from "../core/values.ts";
import { isUp } from "./fighter.ts";
import { dropSuggestion } from "./injuries.ts";
import type { Margin, Scene } from "./types.ts";

export const { isStanding, standing, knownFoes, strengthOf } = standingBy<Margin>(isUp);

/** Where positions count they alone decide. Otherwise it is for the GM to mark fighters apart. */
export function inReach(scene: Scene, id: string, other: string): boolean {
  return isSpread(scene) ? inReachOnGround(scene, id, other) : !footingOf(scene, id).apart.includes(other);
}

/** Puts this fighter out of reach of `others`, and in reach of everyone else. */
export function setApart(scene: Scene, id: string, others: readonly string[]): void {
  const footing = footingOf(scene, id);
  for (const other of footing.apart) footingOf(scene, other).apart = without(footingOf(scene, other).apart, id);
  footing.apart = [...new Set(others)];
  for (const other of footing.apart) footingOf(scene, other).apart.push(id);
}

/** Takes away the extra actions, chosen or not, of those who pass a test. */
export function dropExtras({ fight: { state } }: Scene, test: (id: string) => boolean): void {
  if (state.owed) state.owed = state.owed.filter((id) => !test(id));
  if (state.extra && test(state.extra.fighter)) delete state.extra;
}

export function forget(scene: Scene, id: string): void {
  const { state } = scene.fight;
  dropExtras(scene, (other) => other === id);
  for (const matter of state.matters) if (matter.kind === "injury" && matter.hit?.by === id) delete matter.hit;
  for (const footing of Object.values(state.footings)) {
    footing.apart = without(footing.apart, id);
    if (footing.attacked === id) delete footing.attacked;
  }
}

/** Ends the turns of those who have left or dropped, and forgets questions about the dead and marks that positions replace. */
export function tidy(scene: Scene): void {
  const { state } = scene.fight;
  if (isSpread(scene))
    for (const footing of Object.values(state.footings)) if (footing.apart.length > 0) footing.apart = [];
  for (const id in state.footings) {
    const play = state.footings[id]?.play;
    if (play && play.deeds.length > 0 && !isStanding(scene, id)) play.deeds = [];
  }
  if (state.owed) dropExtras(scene, (id) => !isStanding(scene, id));
  if (state.matters.length === 0) return;
  for (const matter of state.matters) {
    const fighter = scene.fighters[matter.fighter];
    if (matter.kind === "injury" && fighter?.life === "dead") dropSuggestion(fighter, matter.suggestion);
  }
  state.matters = state.matters.filter(
    ({ fighter }) => isOnRoster(scene, fighter) && fighterOf(scene, fighter).life !== "dead",
  );
}
