import { distance, isShotsOnly, isSpread, placeOf } from "../core/ground/distance.ts";
import type { Destination } from "../core/ground/ground.ts";
import { isBarrier } from "../core/ground/movement.ts";
import type { TurnAction } from "./answers.ts";
import { knownFoes } from "./battlefield.ts";
import { checkClosing, checkMove, hasFoeInReach, moveTrip, shortOf, strideOf } from "./movement.ts";
import type { Scene } from "./types.ts";

export type Move = Extract<TurnAction, { action: "move" }>;

/** The move that brings a fighter nearer to the fight, if no foe is within a stride. Nobody walks up to a wall. */
export function advance(scene: Scene, id: string): Move | null {
  if (!isSpread(scene) || hasFoeInReach(scene, id)) return null;
  const foes = knownFoes(scene, id);
  if (foes.some((foe) => !checkClosing(scene, id, foe))) return null;
  const ways = scene.fight.ground.way === "places" ? placesNextTo(scene, foes) : waysToward(scene, id, foes);
  const to = ways.find((way) => !checkMove(scene, id, way));
  return to ? { action: "move", to } : null;
}

/** Whether a fighter could get within reach of the target in so many strides. */
export function canClose(scene: Scene, id: string, target: string, strides: number): boolean {
  return !shortOf(scene, id, target, strides * strideOf(scene, id));
}

/** A move and then an attack cover this many strides. */
export const STRIDES_IN_TWO_TURNS = 3;

/** An archer's move away from foes who are two turns from striking. In places it would gain nothing. */
export function giveGround(scene: Scene, id: string): Move | null {
  const to = { kind: "away" } as const;
  if (scene.fight.ground.way !== "map") return null;
  const threatened = knownFoes(scene, id).some((foe) => canClose(scene, foe, id, STRIDES_IN_TWO_TURNS));
  return threatened && !checkMove(scene, id, to) ? { action: "move", to } : null;
}

/** A foe who can't be got at from here may be one move from some other place. */
function placesNextTo(scene: Scene, foes: readonly string[]): Destination[] {
  return scene.fight.ground.places
    .filter((place) => foes.some((foe) => !isShotsOnly(scene, place, placeOf(scene, foe))))
    .map((place) => ({ kind: "place", place }));
}

/** The nearest foe who has room beside them, or failing that, those who are surrounded. */
function waysToward(scene: Scene, id: string, foes: readonly string[]): Destination[] {
  const crowded: Destination[] = [];
  for (const fighter of foes.toSorted((a, b) => distance(scene, id, a) - distance(scene, id, b))) {
    const to = { kind: "toward", fighter } as const;
    const { feet, shortfall } = moveTrip(scene, id, to);
    if (feet === 0 || isBarrier(shortfall)) continue;
    if (shortfall?.reason !== "noRoom") return [to];
    crowded.push(to);
  }
  return crowded;
}
