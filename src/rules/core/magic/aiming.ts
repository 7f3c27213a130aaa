import type { Power } from "../fighter.ts";
import { feetBetween, REACH, sees, type Body } from "../ground/bodies.ts";
import { bodyOf, checkShot, inReach, placeOf } from "../ground/distance.ts";
import { USUAL_SPEED } from "../ground/ground.ts";
import type { Point } from "../ground/map.ts";
import { SLACK } from "../ground/routes.ts";
import type { Scene, Types } from "../ruleset.ts";
import { everyone, isOnRoster, isPresent } from "../scene.ts";
import { refuse, type Refusal } from "../values.ts";
import type { Aim, Use } from "./terms.ts";

/** Whom a use can be aimed at, and whom it then falls on. */

/** The aim of an action that has none of its own, and names at most one target. */
export function aimOf({ aim, target }: { aim?: Aim | undefined; target?: string | null }): Aim {
  return aim ?? { targets: target ? [target] : [] };
}

export function checkTarget(scene: Scene<Types>, id: string, { range }: Use, target: string): Refusal | null {
  if (!isPresent(scene, target)) return refuse("targetGone");
  if (range > REACH) return checkShot(scene, id, target, range);
  return id === target || inReach(scene, id, target) ? null : refuse("needsTouch");
}

function bodyAt({ x, y }: Point, elevation: number): Body {
  return { token: { uuid: "", spot: [0, 0, 0], spaces: [{ x: 0, y: 0 }], size: 1 }, spot: [x, y, elevation] };
}

/** Whether a use covers an area for this fighter, or has its targets named one by one for want of positions. */
export function coversArea(scene: Scene<Types>, id: string, { targets }: Use): boolean {
  return targets === "area" && (bodyOf(scene, id) ?? placeOf(scene, id)) !== undefined;
}

function checkCentre(
  scene: Scene<Types>,
  id: string,
  use: Use,
  { targets: [target], spot, place }: Aim,
): Refusal | null {
  const [{ map }, body, here] = [scene, bodyOf(scene, id), placeOf(scene, id)];
  if (map && body && spot) {
    const centre = bodyAt(spot, body.spot[2]);
    if (!sees(map, body, centre)) return refuse("outOfSight");
    return feetBetween(map.grid, body, centre) > use.range + SLACK ? refuse("beyondRange") : null;
  }
  if (here !== undefined && place !== undefined) {
    if (!scene.fight.ground.places.includes(place)) return refuse("noSuchPlace");
    return place !== here && use.range < USUAL_SPEED ? refuse("beyondRange") : null;
  }
  return target === undefined ? refuse("noTarget") : checkTarget(scene, id, use, target);
}

/** Everyone in the area, friend or foe, hidden or not. A wall that blocks sight shelters them from its middle. */
function inArea(scene: Scene<Types>, { radius }: Use, { targets: [target], spot, place }: Aim): string[] {
  const { map } = scene;
  const present = everyone(scene).filter((each) => isPresent(scene, each));
  if (scene.fight.ground.way === "places") {
    const there = place ?? (target === undefined ? undefined : placeOf(scene, target));
    return present.filter((each) => placeOf(scene, each) === there);
  }
  const anchor = target === undefined ? undefined : bodyOf(scene, target);
  return present.filter((each) => {
    const body = bodyOf(scene, each);
    // A spot is picked on a flat map, so it is at every height.
    const centre = spot && body ? bodyAt(spot, body.spot[2]) : anchor;
    if (!map || !body || !centre) return !spot && each === target;
    return feetBetween(map.grid, centre, body) <= radius + SLACK && sees(map, centre, body);
  });
}

function namedIn(id: string, { targets: kind, most }: Use, { targets }: Aim): string[] {
  return kind === "self" ? [id] : [...new Set(targets)].slice(0, kind === "one" ? 1 : most);
}

/** Those whom the use would fall on now. Anyone who has gone, or is out of range, is left out. */
export function targetsOf(scene: Scene<Types>, id: string, { use }: Power, aim: Aim): string[] {
  if (coversArea(scene, id, use)) return checkCentre(scene, id, use, aim) ? [] : inArea(scene, use, aim);
  return namedIn(id, use, aim).filter((target) => !checkTarget(scene, id, use, target));
}

/** Why a use can't be aimed like this. Once it has been declared, it is enough that one of its targets is left. */
export function checkAim(scene: Scene<Types>, id: string, { use }: Power, aim: Aim, declared = false): Refusal | null {
  if (use.targets === "self") return null;
  if (!declared && !aim.targets.every((target) => isOnRoster(scene, target))) return refuse("targetGone");
  if (coversArea(scene, id, use)) return checkCentre(scene, id, use, aim);
  const named = namedIn(id, use, aim);
  if (named.length === 0) return refuse("noTarget");
  if (named.length < new Set(aim.targets).size) return refuse("tooManyTargets");
  const refusals = named.flatMap((target) => checkTarget(scene, id, use, target) ?? []);
  return declared && refusals.length < named.length ? null : (refusals[0] ?? null);
}
