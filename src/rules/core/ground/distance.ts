import type { Fighter, Item } from "../fighter.ts";
import { extraFeet } from "../magic/modifiers.ts";
import type { Scene, Types } from "../ruleset.ts";
import { refuse, type Refusal } from "../values.ts";
import { feetBetween, REACH, reaches, sees, type Body } from "./bodies.ts";
import { USUAL_RANGE, USUAL_SPEED } from "./ground.ts";
import { SLACK } from "./routes.ts";

/**
 * What rules ask about where everyone is. All together, everyone is in reach of everyone. So is a fighter who has no
 * token in a fight on the map.
 */

/** Whether positions count, on the map or in places. */
export function isSpread({ fight }: Scene<Types>): boolean {
  return fight.ground.way !== "together";
}

/** Undefined unless the fight is on the map, and this fighter has a token there. */
export function bodyOf({ fight, map }: Scene<Types>, id: string): Body | undefined {
  const spot = fight.ground.spots[id];
  const token = spot && map?.tokens[id];
  return token && { token, spot };
}

/** Undefined unless the fight is in places. */
export function placeOf({ fight: { ground } }: Scene<Types>, id: string): string | undefined {
  return ground.way === "places" ? (ground.at[id] ?? ground.places[0]) : undefined;
}

export function isShotsOnly({ fight }: Scene<Types>, a: string | undefined, b: string | undefined): boolean {
  return fight.ground.shotsOnly.some(
    ([first, second]) => (first === a && second === b) || (first === b && second === a),
  );
}

/** In feet. Another place counts as one usual move away. */
export function distance(scene: Scene<Types>, a: string, b: string): number {
  if (scene.fight.ground.way !== "map") return placeOf(scene, a) === placeOf(scene, b) ? REACH : USUAL_SPEED;
  const first = bodyOf(scene, a);
  const second = bodyOf(scene, b);
  return scene.map && first && second ? feetBetween(scene.map.grid, first, second) : REACH;
}

/** Whether two fighters could strike each other where they stand. */
export function inReach(scene: Scene<Types>, a: string, b: string): boolean {
  if (scene.fight.ground.way !== "map") return placeOf(scene, a) === placeOf(scene, b);
  const { map } = scene;
  const first = bodyOf(scene, a);
  const second = bodyOf(scene, b);
  return !map || !first || !second || reaches(map, first, second);
}

/** Why a shot or a spell can't get to the target, if it can't. `range` is in feet. */
export function checkShot(scene: Scene<Types>, id: string, target: string, range = Infinity): Refusal | null {
  if (!isSpread(scene) || id === target) return null;
  const first = bodyOf(scene, id);
  const second = bodyOf(scene, target);
  if (scene.map && first && second && !sees(scene.map, first, second)) return refuse("outOfSight");
  return distance(scene, id, target) > range + SLACK && !inReach(scene, id, target) ? refuse("beyondRange") : null;
}

/** The greatest range of a weapon in feet, when it is shot or thrown. */
export function rangeOf({ range }: Item<unknown>, manner: keyof typeof USUAL_RANGE): number {
  return range || USUAL_RANGE[manner];
}

/** In feet, with their modifiers, and before anything that the ruleset adds or takes away. */
export function speedOf(fighter: Fighter<Types>): number {
  return Math.max(0, (fighter.speed ?? USUAL_SPEED) + extraFeet(fighter));
}

/** The penalty on a shot at this fighter: 0 or more. */
export function coverOf({ fight }: Scene<Types>, id: string): number {
  return fight.ground.cover[id] ?? 0;
}

/** The feet that a fighter has moved, by the rules or by being dragged, since `renewMovement`. */
export function walkedBy({ fight }: Scene<Types>, id: string): number {
  return fight.ground.walked[id] ?? 0;
}

/** What is left of an allowance of this many feet. */
export function feetLeft(scene: Scene<Types>, id: string, feet: number): number {
  return Math.max(0, feet - walkedBy(scene, id));
}

export function noteWalked(scene: Scene<Types>, id: string, feet: number): void {
  scene.fight.ground.walked[id] = walkedBy(scene, id) + feet;
}

/** A ruleset calls this when a fighter's turn or round begins. */
export function renewMovement({ fight: { ground } }: Scene<Types>, id: string): void {
  if (ground.walked[id]) ground.walked[id] = 0;
}

/** A number of feet in the map's own units, to one decimal place. With no map, the units are blank and it stays in feet. */
export function inMapUnits({ map }: Scene<Types>, feet: number): { distance: number; units: string } {
  const exact = map ? (feet / map.grid.feet) * map.grid.distance : feet;
  return { distance: Math.round(exact * 10) / 10, units: map?.grid.units ?? "" };
}
