import { partsOf } from "../core/creatures/body-plans.ts";
import { isSpread } from "../core/ground/distance.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Presses } from "./answers.ts";
import { bandBetween, isAloft, isControlledBy, isFlanked, isProne, isStanding } from "./battlefield.ts";
import type { FreePressReason } from "./events.ts";
import { isAt, isSevered } from "./fighter.ts";
import { shieldHeld } from "./hands.ts";
import { PARTS } from "./sheet.ts";
import type { Scene } from "./types.ts";
import { exposedWeapons, guardLength, isMelee, type Profile } from "./weapons.ts";

export const DAMAGE_PER_PRESS = 2;

export function granted(count: number): FreePressReason[] {
  return Array.from({ length: count }, () => "granted");
}

/** The reason for each Press that this attack has for nothing. */
export function freePresses(scene: Scene, id: string, target: string, profile: Profile): FreePressReason[] {
  const foe = fighterOf(scene, target);
  const { disadvantages, offGuard } = footingOf(scene, target);
  const openings: FreePressReason[] = [];
  if (isFlanked(scene, target, isSpread(scene) && isMelee(profile) ? id : undefined)) openings.push("flanked");
  if (isProne(scene, target)) openings.push("prone");
  if (offGuard) openings.push("offGuard");
  if (isAt(foe, "torso", "maimed")) openings.push("winded");
  if (isAt(foe, "head", "maimed")) openings.push("concussed");
  if (profile.reach && guardLength(scene, target, bandBetween(scene, id, target)) < profile.length)
    openings.push("reach");
  return disadvantages > 0 ? [...openings, ...granted(disadvantages)] : openings;
}

/** The Presses that do something to the target's footing or the attacker's, and so need a fight. */
export function holdCount({ control, wrest, trip, grapple, breakFree }: Presses): number {
  return Number(control !== null) + Number(wrest) + Number(trip) + Number(grapple) + Number(breakFree);
}

export function pressCount(presses: Presses): number {
  return Number(presses.part !== null) + presses.damage + presses.sunder + Number(presses.bypass) + holdCount(presses);
}

/** The Hit Dice that must be rolled to afford these Presses. */
export function pressDice(presses: Presses, free: number): number {
  return Math.max(0, pressCount(presses) - free);
}

/** Why these Presses can't be spent on this target, whatever they cost. */
export function checkPresses(
  scene: Scene,
  id: string,
  target: string,
  profile: Profile,
  presses: Presses,
): Refusal | null {
  const foe = fighterOf(scene, target);
  if (presses.part !== null && isSevered(foe, presses.part)) return refuse("severed");
  if (presses.part !== null && !partsOf(foe, PARTS).includes(presses.part)) return refuse("noSuchPart");
  if (presses.bypass && !shieldHeld(foe)) return refuse("noShield");
  if (holdCount(presses) === 0) return null;

  const close = bandBetween(scene, id, target) === "close";
  const controlled = isControlledBy(scene, id, target);
  if (!isStanding(scene, target)) return refuse("targetGone");
  if (presses.wrest && !controlled) return refuse("notControlled");
  if (presses.breakFree && footingOf(scene, id).heldBy !== target) return refuse("notGrappled");
  if (presses.control !== null) {
    if (!close) return refuse("needsClose");
    if (controlled && !presses.wrest) return refuse("wrestFirst");
    if (!exposedWeapons(scene, target).some((weapon) => weapon.id === presses.control)) return refuse("nothingToTake");
  }
  if ((presses.trip || presses.grapple) && !scene.options.tripAndGrapple) return refuse("noTripOrGrapple");
  if (presses.trip && !isMelee(profile)) return refuse("wrongWeapon");
  if (presses.trip && isAloft(scene, target)) return refuse("aloft");
  if (presses.trip && isProne(scene, target)) return refuse("alreadyProne");
  if (presses.grapple && footingOf(scene, target).heldBy !== null) return refuse("alreadyGrappled");
  return presses.grapple && !close ? refuse("needsClose") : null;
}

export function trip(scene: Scene, id: string): void {
  footingOf(scene, id).prone = true;
  emit(scene, { type: "tripped", fighter: id });
}

export function grapple(scene: Scene, id: string, by: string): void {
  footingOf(scene, id).heldBy = by;
  emit(scene, { type: "grappled", fighter: id, foe: by });
}

/** These take effect as they are spent, whatever becomes of the blow. */
export function applyHolds(scene: Scene, id: string, target: string, presses: Presses): void {
  const mine = footingOf(scene, id);
  if (presses.wrest) {
    mine.controlled = mine.controlled.filter(({ by }) => by !== target);
    emit(scene, { type: "wrested", fighter: id, foe: target });
  }
  if (presses.breakFree) {
    mine.heldBy = null;
    emit(scene, { type: "brokeFree", fighter: id, foe: target });
  }
  if (presses.control !== null) {
    footingOf(scene, target).controlled.push({ weapon: presses.control, by: id });
    emit(scene, { type: "controlled", fighter: target, foe: id, weapon: presses.control });
  }
  if (presses.trip) trip(scene, target);
  if (presses.grapple) grapple(scene, target, id);
}
