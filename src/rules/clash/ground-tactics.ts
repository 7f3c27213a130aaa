import { middleOf } from "../core/ground/bodies.ts";
import { bodyOf, checkShot, distance, inReach } from "../core/ground/distance.ts";
import type { Destination } from "../core/ground/ground.ts";
import { fighterOf } from "../core/scene.ts";
import { leftOf } from "../core/stacks.ts";
import type { Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import type { Card } from "./answers.ts";
import { knownFoes, meleeWeapon, weaponsInHand } from "./battlefield.ts";
import { checkCard, PLAIN, usables } from "./cards.ts";
import { isRanged } from "./fighter.ts";
import { isPinned, rangeOfWeapon } from "./position.ts";
import { barrierTo, feetToClose, feetToMove, planMove, shortOf, speed } from "./speed.ts";
import type { Scene, Weapon } from "./types.ts";

/** The part of an NPC's tactics that only arises when positions count. */

/** Whether a card of this fighter's would bring them into reach of the other this round, if nobody else moved. */
export function canGetTo(scene: Scene, id: string, other: string): boolean {
  if (inReach(scene, id, other)) return true;
  return !isPinned(scene, id) && !shortOf(scene, id, other, feetToClose(scene, id));
}

function isCutOff(scene: Scene, id: string, foe: string): boolean {
  return barrierTo(scene, id, foe) !== null;
}

/**
 * Whether to Move towards a foe rather than attack them. One with a melee weapon who is a Move away may well be coming
 * too, and is better met with an attack, which fights back.
 */
export function shouldRunAt(scene: Scene, id: string, foe: string): boolean {
  const feet = meleeWeapon(scene, foe) ? feetToMove(scene, id) : feetToClose(scene, id);
  return shortOf(scene, id, foe, feet)?.reason === "tooFar" && feetToMove(scene, id) > 0;
}

export function moving(scene: Scene, id: string, to: Destination): Card | null {
  const card: Card = { action: "move", to, ...PLAIN };
  return checkCard(scene, id, card) ? null : card;
}

/**
 * An archer backs away from a foe who could strike this round and is no faster. It does so only half the time, so that
 * it shoots too and the fight ends. In places there is no getting further than one move away.
 */
export function keepDistance(scene: Scene, id: string, temperament: Temperament, random: Random): Card | null {
  if (temperament === "reckless" || !bodyOf(scene, id)) return null;
  const chasers = knownFoes(scene, id).filter(
    (foe) => meleeWeapon(scene, foe) && !isPinned(scene, foe) && canGetTo(scene, foe, id),
  );
  if (chasers.length === 0 || chasers.some((foe) => speed(scene, foe) > speed(scene, id))) return null;
  return random(2) === 0 ? moving(scene, id, { kind: "away" }) : null;
}

/** An archer or a caster with nobody to aim at walks until the nearest foe is in range, and no further. */
export function getInRange(scene: Scene, id: string, range: number): Card | null {
  const open = knownFoes(scene, id).filter((foe) => !isCutOff(scene, id, foe));
  const foe = best(open, (each) => -distance(scene, id, each));
  if (foe === undefined) return null;
  const toward: Destination = { kind: "toward", fighter: foe };
  const excess = distance(scene, id, foe) - range;
  const token = excess > 0 && excess < feetToMove(scene, id) ? bodyOf(scene, id)?.token : undefined;
  const spot = token && planMove(scene, id, toward, excess).spots.at(-1);
  return moving(scene, id, token && spot ? { kind: "spot", ...middleOf({ token, spot }) } : toward);
}

/** For someone who can walk to no foe: the weapon with which they could hit one, taking one in hand before one stowed. */
export function lastResort(scene: Scene, id: string): Weapon | undefined {
  const foes = knownFoes(scene, id);
  if (!foes.every((foe) => isCutOff(scene, id, foe))) return undefined;
  const drawable = usables(scene, id, "item");
  const stowed = fighterOf(scene, id).items.weapon.filter((weapon) => drawable.includes(weapon.id));
  return [...weaponsInHand(scene, id), ...stowed].find(
    (weapon) => isRanged(weapon) && foes.some((foe) => !checkShot(scene, id, foe, rangeOfWeapon(weapon))),
  );
}

/** One of a stack in hand, for someone who can't get to any foe this round. They keep the last to fight with. */
export function spareToThrow(scene: Scene, id: string): Weapon | undefined {
  const spare = weaponsInHand(scene, id).find((weapon) => isRanged(weapon) && leftOf(scene, id, weapon) > 1);
  return spare && !knownFoes(scene, id).some((foe) => canGetTo(scene, id, foe)) ? spare : undefined;
}

/** Those of the foes whom the fighter can strike this round, or else the nearest of them. */
export function withinGrasp(scene: Scene, id: string, foes: string[]): string[] {
  const near = foes.filter((foe) => canGetTo(scene, id, foe));
  if (near.length > 0) return near;
  const isHemmedIn = (foe: string): boolean => shortOf(scene, id, foe, 0)?.reason === "noRoom";
  const roomy = foes.filter((foe) => !isHemmedIn(foe));
  const nearest = best(roomy.length > 0 ? roomy : foes, (foe) => -distance(scene, id, foe));
  return nearest === undefined ? [] : [nearest];
}
