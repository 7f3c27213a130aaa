import type { Call, Ending } from "./fight.ts";
import type { Side } from "./fighter.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { emit, everyone, fighterOf, isPresent, sideOf } from "./scene.ts";

export const STALEMATE_ROUNDS = 10;

/** Stops looking once it has found `enough`. */
export function sidesStanding<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, enough = Infinity): Side[] {
  const sides: Side[] = [];
  for (const id of everyone(scene)) {
    if (sides.length >= enough) break;
    const side = sideOf(scene, id);
    if (!sides.includes(side) && isPresent(scene, id) && ruleset.able(fighterOf(scene, id))) sides.push(side);
  }
  return sides;
}

export function ailing<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): string[] {
  return everyone(scene).filter((id) => {
    const fighter = fighterOf(scene, id);
    return fighter.life === "alive" && ruleset.ailing(fighter);
  });
}

/** What the GM must settle before the fight goes on, if anything. */
export function openCall<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): Call | null {
  const { fight } = scene;
  if (fight.stage !== "running") return null;
  const doomed = everyone(scene).find((id) => fighterOf(scene, id).life === "doomed");
  if (doomed) return { kind: "death", fighter: doomed };
  const standing = sidesStanding(ruleset, scene, 2).length;
  if (standing === 0) return { kind: "ending", ending: "decided" };
  if (ruleset.midExchange(scene)) return null;
  if (standing === 1 && !fight.playingOn) return { kind: "ending", ending: "decided" };
  return fight.round - fight.lastHurt > STALEMATE_ROUNDS ? { kind: "ending", ending: "stalemate" } : null;
}

export function end<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): void {
  const call = openCall(ruleset, scene);
  const sides = sidesStanding(ruleset, scene);
  const ending: Ending = sides.length <= 1 ? "decided" : call?.kind === "ending" ? call.ending : "called";
  scene.fight.stage = "over";
  emit(scene, {
    type: "ended",
    ending,
    victor: ending === "decided" ? (sides[0] ?? null) : null,
    ailing: ailing(ruleset, scene),
  });
}

export function playOn<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): void {
  scene.fight.playingOn = sidesStanding(ruleset, scene).length === 1;
  scene.fight.lastHurt = scene.fight.round - 1;
}
