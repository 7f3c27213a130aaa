import { roll, type DicePurpose, type Rolling } from "../core/dice.ts";
import { modifierTo, tellModifiers } from "../core/magic/modifiers.ts";
import { checkOpponent } from "../core/parties.ts";
import { emit, fighterOf, footingOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Attempt, RulingOf } from "./answers.ts";
import type { Outcome, Throw, Trial } from "./events.ts";
import { dexterity, proficiency } from "./fighter.ts";
import { pay, reserveLeft } from "./pools.ts";
import { DIE, EASIEST_TN, HARDEST_TN } from "./sheet.ts";
import type { Scene } from "./types.ts";

/** What the GM is offered for a check or a contest. */
export const USUAL_TN = 7;

/** Dice about to be rolled. */
export interface Hand {
  dice: number;
  tn: number;
}

export function chancePerDie(tn: number): number {
  return (DIE + 1 - tn) / DIE;
}

export function boundedTn(tn: number): number {
  return Math.min(HARDEST_TN, Math.max(EASIEST_TN, tn));
}

/** How much higher circumstances make a fighter's next target number. */
function tnShift(scene: Scene, id: string, modifier: number): number {
  return (footingOf(scene, id).prone ? 1 : 0) - modifier - nextRollModifier(scene, id);
}

/** The same, for a roll that is now being made, which uses up the GM's modifier. */
export function takeShift(scene: Scene, id: string, modifier: number): number {
  const shift = tnShift(scene, id, modifier);
  spendNextRollModifier(scene, id);
  return shift;
}

/** Circumstances move the target number and never the dice, so that every die rolled in a bout was paid for. */
export function modifiedTn(scene: Scene, id: string, tn: number, modifier: number): number {
  return boundedTn(tn + tnShift(scene, id, modifier));
}

export function* throwDice(
  fighter: string,
  { dice, tn }: Hand,
  purpose: DicePurpose,
  roller = fighter,
): Rolling<Throw> {
  const faces = yield* roll(dice, DIE, roller, purpose);
  let successes = 0;
  for (const face of faces) if (face >= tn) successes++;
  return { fighter, tn, faces, successes };
}

export function outcomeOf(attack: number, defence: number): Outcome {
  if (attack === defence) return "tie";
  return attack > defence ? "hit" : "stopped";
}

export function handFor(scene: Scene, id: string, { attribute, skill, modifier, reserve }: Attempt, tn: number): Hand {
  const fighter = fighterOf(scene, id);
  const gift = attribute === "dexterity" ? dexterity(fighter) : fighter.stats[attribute];
  const training = skill === null ? 0 : proficiency(fighter, skill);
  const eased = tn - modifierTo(fighter, "checks", { skill });
  return { dice: gift + training + reserve, tn: modifiedTn(scene, id, eased, modifier) };
}

export function validateAttempt(scene: Scene, id: string, { reserve }: Attempt): Refusal | null {
  const most = scene.fight.stage === "running" ? reserveLeft(scene, id) : 0;
  return reserve > most ? refuse("shortOfReserve") : null;
}

/** Told after the roll, so that the roll gives the card its title. */
function payFor(scene: Scene, id: string, { reserve }: Attempt): void {
  if (reserve === 0) return;
  const paid = pay(scene, id, reserve, reserve);
  emit(scene, { type: "dice", fighter: id, pool: paid.poolLeft, reserve: paid.reserveLeft });
}

export function* tryOut(scene: Scene, id: string, attempt: Attempt, tn: number, purpose: DicePurpose): Rolling<Trial> {
  const thrown = yield* throwDice(id, handFor(scene, id, attempt, tn), purpose);
  tellModifiers(scene, id, "checks", { skill: attempt.skill });
  return {
    ...thrown,
    attribute: attempt.attribute,
    skill: attempt.skill,
    shift: takeShift(scene, id, attempt.modifier),
  };
}

export function* check(
  scene: Scene,
  { fighter, attempt, tn, needed }: Omit<RulingOf<"check">, "type">,
): Rolling<boolean> {
  const trial = yield* tryOut(scene, fighter, attempt, tn, "check");
  const success = trial.successes >= needed;
  emit(scene, { type: "check", trial, needed, success });
  payFor(scene, fighter, attempt);
  return success;
}

export function validateContest(
  scene: Scene,
  { fighter, attempt, foe, against }: Omit<RulingOf<"contest">, "type">,
): Refusal | null {
  return (
    checkOpponent(scene, fighter, foe) ??
    validateAttempt(scene, fighter, attempt) ??
    validateAttempt(scene, foe, against)
  );
}

/** Returns whether the one who started the contest won it. */
export function* contest(
  scene: Scene,
  { fighter, attempt, tn, foe, against }: Omit<RulingOf<"contest">, "type">,
): Rolling<boolean> {
  const first = yield* tryOut(scene, fighter, attempt, tn, "contest");
  const second = yield* tryOut(scene, foe, against, tn, "contest");
  const lead = first.successes - second.successes;
  emit(scene, { type: "contest", first, second, winner: lead === 0 ? null : lead > 0 ? fighter : foe });
  payFor(scene, fighter, attempt);
  payFor(scene, foe, against);
  return lead > 0;
}
