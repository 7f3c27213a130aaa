import { hasHands } from "../core/creatures/body-plans.ts";
import { roll, sum, type Rolling } from "../core/dice.ts";
import { inReach } from "../core/ground/distance.ts";
import { isPractice } from "../core/magic/harm.ts";
import { areFoes, emit, everyone, fighterOf, footingOf, isPresent, isWaiting, noteHurt } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { isAwake, isStanding } from "./battlefield.ts";
import { grips, isLimb, isUp, LEAST, mostWounds, tallyOf, wouldBleed } from "./fighter.ts";
import { isEmptyHand } from "./hands.ts";
import { ARMS, MAX_TALLY, PARTS, TOURNIQUET, type Arm, type Part } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";
import { takeToll } from "./wounds.ts";

/** The part would bleed but for a hand, if it has even that. */
export function needsCare(fighter: Fighter, part: Part): boolean {
  const { stanch } = tallyOf(fighter, part);
  return wouldBleed(fighter, part) && stanch !== "tourniquet" && stanch !== "dressed";
}

export function isAiling(fighter: Fighter): boolean {
  return PARTS.some((part) => needsCare(fighter, part));
}

export function isBleeding(fighter: Fighter, part: Part): boolean {
  const { stanch } = tallyOf(fighter, part);
  if (!wouldBleed(fighter, part)) return false;
  if (stanch !== "leftArm" && stanch !== "rightArm") return stanch === "open";
  return !isAwake(fighter) || stanch === part || !isEmptyHand(fighter, stanch);
}

export function bleedingParts(fighter: Fighter): Part[] {
  return mostWounds(fighter) < LEAST.bleeding ? [] : PARTS.filter((part) => isBleeding(fighter, part));
}

/** Whether a turn would cost this fighter blood. None is lost off stage, or in a practice match. */
export function losesBlood(scene: Scene, id: string): boolean {
  const fighter = fighterOf(scene, id);
  return fighter.life === "alive" && bleedingParts(fighter).length > 0 && !isWaiting(scene, id) && !isPractice(scene);
}

/** One turn's bleeding. It wakes no sleeper. */
export function* bleed(scene: Scene, id: string): Rolling {
  if (!losesBlood(scene, id)) return;
  const fighter = fighterOf(scene, id);
  const parts = bleedingParts(fighter);
  const wasUp = isUp(fighter);
  const dice = yield* roll(parts.length, 6, id, "bleeding");
  fighter.stats.bloodLoss = Math.min(MAX_TALLY, fighter.stats.bloodLoss + sum(dice));
  noteHurt(scene);
  emit(scene, { type: "bled", fighter: id, parts, dice, bloodLoss: fighter.stats.bloodLoss });
  takeToll(scene, id, wasUp);
}

export function clampsOwnWound(fighter: Fighter, arm: Arm): boolean {
  return PARTS.some((part) => tallyOf(fighter, part).stanch === arm);
}

export function isClamping(scene: Scene, id: string, arm: Arm): boolean {
  return clampsOwnWound(fighterOf(scene, id), arm) || footingOf(scene, id).clamps.some((each) => each.arm === arm);
}

/** A bleed runs for a whole turn, so a hand that has spent the turn on a weapon has not held it. */
export function hasStruck({ fight: { stage, state } }: Scene, id: string, arm: Arm): boolean {
  return stage === "running" && state.turn?.fighter === id && state.turn.struck.includes(arm);
}

/** They could clamp a bleed of their own, if need be by dropping something. The `busy` arms are about to strike. */
export function couldClampSelf(scene: Scene, id: string, busy: readonly Arm[] = []): boolean {
  const fighter = fighterOf(scene, id);
  return bleedingParts(fighter).some((part) =>
    ARMS.some(
      (arm) =>
        arm !== part &&
        grips(fighter, arm) &&
        !isClamping(scene, id, arm) &&
        !hasStruck(scene, id, arm) &&
        !busy.includes(arm),
    ),
  );
}

function clampingArm(scene: Scene, by: string, patient: string, part: Part): Arm | undefined {
  const clamper = fighterOf(scene, by);
  return ARMS.findLast(
    (arm) =>
      !(by === patient && arm === part) &&
      isEmptyHand(clamper, arm) &&
      !isClamping(scene, by, arm) &&
      !hasStruck(scene, by, arm),
  );
}

function checkCarer(scene: Scene, by: string, patient: string): Refusal | null {
  if (!isStanding(scene, by)) return refuse("down");
  if (!hasHands(fighterOf(scene, by))) return refuse("handless");
  if (!isPresent(scene, patient)) return refuse("targetGone");
  if (scene.fight.stage !== "running") return null;
  if (areFoes(scene, by, patient)) return refuse("notAnAlly");
  return inReach(scene, by, patient) ? null : refuse("outOfReach");
}

export function checkClamp(scene: Scene, by: string | null, patient: string, part: Part): Refusal | null {
  const refusal = by === null ? null : checkCarer(scene, by, patient);
  if (refusal) return refusal;
  if (!isBleeding(fighterOf(scene, patient), part)) return refuse("notBleeding");
  // In a fight the hand must be somebody's, so that it can be taken away.
  if (by === null) return scene.fight.stage === "running" ? refuse("noFreeHand") : null;
  return clampingArm(scene, by, patient, part) ? null : refuse("noFreeHand");
}

export function clamp(scene: Scene, by: string | null, patient: string, part: Part): void {
  const arm = by === null ? undefined : clampingArm(scene, by, patient, part);
  fighterOf(scene, patient).stats.parts[part].stanch = arm && by === patient ? arm : "ally";
  if (arm && by !== null && by !== patient) footingOf(scene, by).clamps.push({ patient, part, arm });
  emit(scene, { type: "clamped", fighter: patient, part, by });
}

export function isClampedBy(scene: Scene, by: string, patient: string, part: Part): boolean {
  if (by === patient) return ARMS.some((arm) => fighterOf(scene, by).stats.parts[part].stanch === arm);
  return footingOf(scene, by).clamps.some((each) => each.patient === patient && each.part === part);
}

export function release(scene: Scene, patient: string, part: Part): void {
  fighterOf(scene, patient).stats.parts[part].stanch = "open";
  emit(scene, { type: "released", fighter: patient, part });
}

/** Nobody keeps a hand on another's wound while either of them moves. */
export function partClamps(scene: Scene, mover: string): void {
  for (const id of everyone(scene))
    for (const { patient, part } of footingOf(scene, id).clamps)
      if (id === mover || patient === mover) release(scene, patient, part);
}

function tourniquetToHand(scene: Scene, by: string, patient: string): Fighter["items"]["gear"][number] | undefined {
  return [by, patient]
    .flatMap((id) => fighterOf(scene, id).items.gear)
    .find((gear) => gear.key === TOURNIQUET && gear.quantity > 0);
}

/** Somebody from outside the scene uses the patient's, and is otherwise taken to have brought one. */
export function checkTourniquet(scene: Scene, by: string | null, patient: string, part: Part): Refusal | null {
  const refusal = by === null ? null : checkCarer(scene, by, patient);
  if (refusal) return refusal;
  if (!isLimb(part)) return refuse("notALimb");
  if (!needsCare(fighterOf(scene, patient), part)) return refuse("notBleeding");
  if (by === null) return null;
  if (!ARMS.some((arm) => grips(fighterOf(scene, by), arm))) return refuse("noHand");
  return tourniquetToHand(scene, by, patient) ? null : refuse("noTourniquet");
}

export function tieTourniquet(scene: Scene, by: string | null, patient: string, part: Part): void {
  const gear = tourniquetToHand(scene, by ?? patient, patient);
  if (gear?.consumable) gear.quantity--;
  fighterOf(scene, patient).stats.parts[part].stanch = "tourniquet";
  emit(scene, { type: "tourniquet", fighter: patient, part, by });
}

/** Ten minutes' care stops every bleed, and so does being `spared`, by the GM or by magic. */
export function treat(scene: Scene, id: string, spared = false): void {
  const fighter = fighterOf(scene, id);
  const parts = PARTS.filter((part) => wouldBleed(fighter, part));
  for (const part of parts) tallyOf(fighter, part).stanch = "dressed";
  if (parts.length > 0) emit(scene, { type: "treated", fighter: id, spared });
}
