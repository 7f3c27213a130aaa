import { rollOne, type Rolling } from "../core/dice.ts";
import { checkShot, coverOf, isSpread } from "../core/ground/distance.ts";
import { emit, footingOf } from "../core/scene.ts";
import { takeNext } from "../core/stacks.ts";
import type { CardOf, Defence } from "./answers.ts";
import { hasShield, isStanding, meleeAround, weaponInHand } from "./battlefield.ts";
import { landBlow } from "./blows.ts";
import { check, contest, effort, type Contest } from "./checks.ts";
import { ATHLETICS, handsFor, SHIELDS, skillFor } from "./fighter.ts";
import type { Effort } from "./modifiers.ts";
import { rangeOfWeapon } from "./position.ts";
import type { Scene } from "./types.ts";

/** Those whom a shot might go to: its target, and anyone in the same melee who is in sight and in range. */
export function inLineOfFire(scene: Scene, id: string, card: CardOf<"shoot">): string[] {
  const melee = meleeAround(scene, card.target);
  const weapon = isSpread(scene) && weaponInHand(scene, id, card.weapon);
  if (!weapon) return melee;
  return melee.filter((each) => each === card.target || !checkShot(scene, id, each, rangeOfWeapon(weapon)));
}

/** A shot into a melee goes to a random participant. */
export function* pickVictim(scene: Scene, id: string, card: CardOf<"shoot">): Rolling<string> {
  const aimed = card.target;
  const melee = inLineOfFire(scene, id, card);
  if (melee.length === 1) return aimed;
  const die = yield* rollOne(melee.length, id, "stray");
  const victim = melee[die - 1] ?? aimed;
  emit(scene, { type: "strayed", fighter: id, aimed, victim, die, among: melee.length });
  return victim;
}

export function defencesOf(scene: Scene, id: string): Defence[] {
  if (!isStanding(scene, id) || footingOf(scene, id).unaware) return ["stand"];
  return hasShield(scene, id) ? ["block", "evade", "stand"] : ["evade", "stand"];
}

export function shotEffort(scene: Scene, id: string, weapon: string, victim: string, modifier = 0): Effort {
  const cover = coverOf(scene, victim);
  return effort(scene, id, "shoot", skillFor(weaponInHand(scene, id, weapon)), { weapon, modifier, cover });
}

export function shotDefence(scene: Scene, id: string, defence: "evade" | "block", modifier = 0): Effort {
  return effort(scene, id, defence, defence === "block" ? SHIELDS : ATHLETICS, { modifier });
}

export function shotContest(
  scene: Scene,
  shot: Effort,
  victim: string,
  defence: "evade" | "block",
  modifier = 0,
): Contest {
  return { first: shot, second: shotDefence(scene, victim, defence, modifier), breakTies: true };
}

/** Returns whether the shot was blocked, which alone lets the victim keep a pending action. */
export function* resolveShot(
  scene: Scene,
  id: string,
  card: CardOf<"shoot">,
  victim: string,
  answer: { defence: Defence; modifier: number } | "freeShot",
): Rolling<boolean> {
  const shot = shotEffort(scene, id, card.weapon, victim);
  const weapon = weaponInHand(scene, id, card.weapon);
  const leavesHand = weapon && (weapon.stats.kind === "thrown" || weapon.consumable) && handsFor(weapon) > 0;
  if (leavesHand && !takeNext(scene, id, weapon)) footingOf(scene, id).dropped.push(card.weapon);
  // This comes first, since what the shot sets off may put them off guard again.
  footingOf(scene, victim).unaware = false;
  let hit = true;
  if (answer === "freeShot") emit(scene, { type: "unopposed", fighter: id, target: victim, why: "freeShot" });
  else if (answer.defence === "stand") hit = yield* check(scene, shot, victim);
  else
    hit =
      (yield* contest(scene, shotContest(scene, shot, victim, answer.defence, answer.modifier)))?.winner.fighter === id;
  if (hit) yield* landBlow(scene, shot, victim);
  return !hit && answer !== "freeShot" && answer.defence === "block";
}
