import { partStruck } from "../core/creatures/body-plans.ts";
import type { Rolling } from "../core/dice.ts";
import { spendModifiers, tellModifiers } from "../core/magic/modifiers.ts";
import type { BlowResult } from "../core/magic/uses.ts";
import { emit, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import type { Blow, BlowTraits, Dodge } from "./answers.ts";
import { blowTraits, locate, payForAttack, swingOf, type Terms } from "./attack.ts";
import { noteAttack } from "./battlefield.ts";
import { block, blockingShield, dodge, PLAIN_TRAITS, strikeArmor, type Means } from "./defence.ts";
import { isSevered, isUp } from "./fighter.ts";
import { applyHolds } from "./presses.ts";
import { MAX_TALLY, PARTS, type Part } from "./sheet.ts";
import type { Swing } from "./state.ts";
import type { Scene } from "./types.ts";
import { wound } from "./wounds.ts";

/**
 * The steps of an attack, in order. A fight takes them with pauses for the defender's choices. Outside a fight the
 * attacker takes the first and the target takes the rest, so each does without the other, who is then given as null.
 */

/** A blow whose damage has been rolled. */
export type Hit = Omit<Blow, "band" | "riders">;

/** Sets off the uses that follow a blow, if it has been neither blocked nor wholly dodged. */
export type Landing = (result: BlowResult) => Rolling;

/** Pays for the attack and finds where it lands. `rolled` counts the Hit Dice that it used and did not exhaust. */
export function* launch(
  scene: Scene,
  id: string,
  target: string | null,
  terms: Terms,
): Rolling<{ part: Part; edge: BlowTraits; swing: Swing; rolled: number }> {
  const { presses } = terms.plan;
  const rolled = yield* payForAttack(scene, id, target, terms);
  const [fighter, means] = [fighterOf(scene, id), { weapon: terms.plan.weapon }];
  const swing = swingOf(fighter, terms);
  tellModifiers(scene, id, "damage", means);
  spendModifiers(fighter, "attack", means);
  if (target !== null) {
    if (terms.openings.includes("offGuard")) footingOf(scene, target).offGuard = false;
    applyHolds(scene, id, target, presses);
    noteAttack(scene, id, target);
  }
  const part = yield* locate(scene, id, target === null ? null : fighterOf(scene, target), presses.part);
  return { part, edge: blowTraits(terms), swing, rolled };
}

/** Meets the shield, if the victim blocks, or else the armour. Returns what is left to be dodged, if anything is. */
export function* meet(
  scene: Scene,
  victim: string,
  by: string | null,
  hit: Hit,
  blocks: boolean,
  landing?: Landing,
): Rolling<Hit | null> {
  const { edge } = hit;
  const shield = blocks && blockingShield(scene, victim, edge);
  if (shield) {
    block(scene, victim, shield, edge, hit.damage);
    return null;
  }
  // A blow that was aimed with no target to look at names a person's part, and may have found one that is gone.
  const fighter = fighterOf(scene, victim);
  const struck = partStruck(fighter, hit.part, PARTS);
  const part = isSevered(fighter, struck) ? yield* locate(scene, by ?? victim, fighter, null) : struck;
  const damage = strikeArmor(scene, victim, part, edge, hit.damage);
  if (damage > 0) return { part, edge, damage };
  emit(scene, { type: "unhurt", fighter: victim });
  if (landing) yield* landing({ wounded: false, felled: false });
  return null;
}

function isInFight(scene: Scene, id: string): boolean {
  return isPresent(scene, id) && isUp(fighterOf(scene, id));
}

/** Dodges, and takes the wound that is left. Returns the riposte, if a parry has earned one. */
export function* suffer(
  scene: Scene,
  victim: string,
  attacker: string | null,
  hit: Hit,
  means: Means,
  choice: Dodge,
  landing?: Landing,
): Rolling<Hit | null> {
  const { left, returned } = yield* dodge(scene, victim, means, choice, hit.damage);
  const wasInFight = landing !== undefined && isInFight(scene, victim);
  yield* wound(scene, victim, hit.part, left);
  if (landing && left > 0) yield* landing({ wounded: true, felled: wasInFight && !isInFight(scene, victim) });
  if (returned === 0 || (attacker !== null && !isPresent(scene, attacker))) return null;
  const damage = Math.min(MAX_TALLY, returned);
  if (attacker !== null) emit(scene, { type: "riposte", fighter: victim, target: attacker, damage });
  const part = yield* locate(scene, victim, attacker === null ? null : fighterOf(scene, attacker), null);
  return { part, edge: PLAIN_TRAITS, damage };
}
