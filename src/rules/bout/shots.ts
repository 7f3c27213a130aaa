import { bodyOf, checkShot, inReach, placeOf, rangeOf } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import { takeNext } from "../core/stacks.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { knownFoes, weaponInHand } from "./battlefield.ts";
import { canWield } from "./fighter.ts";
import { arePaired } from "./initiative.ts";
import { hasMoved } from "./movement.ts";
import type { Scene, Weapon } from "./types.ts";

export function isMissile(weapon: Weapon | null): boolean {
  return weapon !== null && weapon.stats.shot.tn !== null && !weapon.stats.broken;
}

export function holdsMissile(scene: Scene, id: string): boolean {
  return isMissile(weaponInHand(scene, id));
}

/** A missile weapon that is used up, as a javelin is, leaves the hand with each shot. */
export function letFly(scene: Scene, id: string, item: string | null | undefined): void {
  const weapon = fighterOf(scene, id).items.weapon.find((each) => each.id === item);
  if (weapon?.consumable && !takeNext(scene, id, weapon)) footingOf(scene, id).dropped.push(weapon.id);
}

/** How many feet the fighter could shoot with any weapon that they have, in hand or not. */
export function longestRange(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  const missiles = fighter.items.weapon.filter((weapon) => isMissile(weapon) && canWield(fighter, weapon));
  return Math.max(0, ...missiles.map((weapon) => rangeOf(weapon, "shot")));
}

function hasPosition(scene: Scene, id: string): boolean {
  return (bodyOf(scene, id) ?? placeOf(scene, id)) !== undefined;
}

/**
 * Whether a foe is too near for the fighter to shoot. Where two have no positions, as when all are together, it is the
 * initiative between them that shows that they have come to blows.
 */
export function isPressed(scene: Scene, id: string): boolean {
  if (footingOf(scene, id).grips.length > 0 || everyone(scene).some((foe) => arePaired(scene, id, foe))) return true;
  return (
    hasPosition(scene, id) && knownFoes(scene, id).some((foe) => hasPosition(scene, foe) && inReach(scene, id, foe))
  );
}

/** Why the fighter can't shoot at anyone now, dice aside. */
export function checkShooter(scene: Scene, id: string): Refusal | null {
  if (!holdsMissile(scene, id)) return refuse("wrongWeapon");
  if (isPressed(scene, id)) return refuse("pressed");
  return hasMoved(scene, id) ? refuse("movedToShoot") : null;
}

/** Why a shot from this weapon would not get to the target. */
export function checkFlight(
  scene: Scene,
  id: string,
  target: string,
  weapon = weaponInHand(scene, id),
): Refusal | null {
  if (!isPresent(scene, target)) return refuse("targetGone");
  if (!areFoes(scene, id, target)) return refuse("notAFoe");
  return weapon ? checkShot(scene, id, target, rangeOf(weapon, "shot")) : refuse("wrongWeapon");
}

/** The foes on their feet whom the fighter knows of and could shoot now, dice aside. */
export function foesToShoot(scene: Scene, id: string): string[] {
  if (!holdsMissile(scene, id) || checkShooter(scene, id)) return [];
  return knownFoes(scene, id).filter((foe) => !checkFlight(scene, id, foe));
}
