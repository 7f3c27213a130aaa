import { bySize, type Size } from "../core/creatures/creature.ts";
import { REACH } from "../core/ground/bodies.ts";
import { distance, inReach, isShotsOnly, isSpread, placeOf } from "../core/ground/distance.ts";
import { USUAL_SPEED } from "../core/ground/ground.ts";
import { SLACK } from "../core/ground/routes.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import { standingBy } from "../core/standing.ts";
import { BANDS, type Band } from "./answers.ts";
import { canStand, isUp } from "./fighter.ts";
import type { Fighter, Maim, Scene } from "./types.ts";

export const { isStanding, knownFoes, strengthOf } = standingBy<Maim>(isUp);

/** Neither passed out nor asleep. */
export function isAwake(fighter: Fighter): boolean {
  return isUp(fighter) && !isAsleep(fighter);
}

export function isProne(scene: Scene, id: string): boolean {
  const fighter = fighterOf(scene, id);
  return footingOf(scene, id).prone || !canStand(fighter) || !isAwake(fighter);
}

/** A flier is in the air unless it is prone or held. */
export function isAloft(scene: Scene, id: string): boolean {
  return fighterOf(scene, id).creature?.flying === true && !isProne(scene, id) && footingOf(scene, id).heldBy === null;
}

/** Foes on the field, conscious or not. */
export function foesOf(scene: Scene, id: string): string[] {
  return everyone(scene).filter((other) => areFoes(scene, id, other) && isPresent(scene, other));
}

/** The most feet at which two fighters are Far. It goes by the usual speed, so that a band is the same both ways. */
export const FAR = REACH + USUAL_SPEED;

function storedBand(scene: Scene, a: string, b: string): Band | undefined {
  return a < b ? footingOf(scene, a).bands[b] : footingOf(scene, b).bands[a];
}

/** Where positions count, every band but Close follows from them. */
export function bandBetween(scene: Scene, a: string, b: string): Band {
  if (!isSpread(scene)) return storedBand(scene, a, b) ?? scene.fight.state.band;
  if (inReach(scene, a, b)) return storedBand(scene, a, b) === "close" ? "close" : "standard";
  if (isShotsOnly(scene, placeOf(scene, a), placeOf(scene, b))) return "distant";
  return distance(scene, a, b) > FAR + SLACK ? "distant" : "far";
}

/** Where positions count: the foes who are at Close with this fighter. */
export function closeFoes(scene: Scene, id: string): string[] {
  return everyone(scene).filter(
    (other) => storedBand(scene, id, other) === "close" && areFoes(scene, id, other) && isPresent(scene, other),
  );
}

export function setBand(scene: Scene, a: string, b: string, band: Band): void {
  if (a < b) footingOf(scene, a).bands[b] = band;
  else footingOf(scene, b).bands[a] = band;
}

/** The band that many steps further out, stopping at either end. */
export function shiftBand(band: Band, steps: number): Band {
  return BANDS[Math.max(0, BANDS.indexOf(band) + steps)] ?? "distant";
}

export function isMeleeBand(band: Band): boolean {
  return band === "close" || band === "standard";
}

const FLANKERS: Readonly<Record<Size, number>> = { tiny: 2, small: 2, medium: 2, large: 3, huge: 4 };

export function flankersNeeded(fighter: Fighter): number {
  return bySize(fighter, FLANKERS);
}

/** Enough foes within melee range have attacked them this round or last. One who is `closing` counts as there. */
export function isFlanked(scene: Scene, id: string, closing?: string): boolean {
  const { attacks } = footingOf(scene, id);
  if (attacks.length < FLANKERS.tiny || isAloft(scene, id)) return false;
  const flankers = attacks.filter(
    ({ by, round }) =>
      round >= scene.fight.round - 1 &&
      isStanding(scene, by) &&
      areFoes(scene, id, by) &&
      (by === closing || isMeleeBand(bandBetween(scene, id, by))),
  );
  return flankers.length >= flankersNeeded(fighterOf(scene, id));
}

export function noteAttack(scene: Scene, by: string, target: string): void {
  const { attacks } = footingOf(scene, target);
  const earlier = attacks.find((attack) => attack.by === by);
  if (earlier) earlier.round = scene.fight.round;
  else attacks.push({ by, round: scene.fight.round });
}

export function isControlled(scene: Scene, id: string, weapon: string): boolean {
  return footingOf(scene, id).controlled.some((control) => control.weapon === weapon);
}

export function isControlledBy(scene: Scene, id: string, foe: string): boolean {
  return footingOf(scene, id).controlled.some((control) => control.by === foe);
}

/** Ends every control and grapple that this fighter is part of, on either side. */
export function breakHolds(scene: Scene, id: string): void {
  for (const other of everyone(scene)) {
    const footing = footingOf(scene, other);
    if (other === id || footing.heldBy === id) footing.heldBy = null;
    if (footing.controlled.length > 0)
      footing.controlled = footing.controlled.filter(({ by }) => other !== id && by !== id);
  }
}
