import { roll, sum, type Rolling } from "../core/dice.ts";
import { regainUses } from "../core/magic/rulings.ts";
import { emit, fighterOf } from "../core/scene.ts";
import type { Track } from "./answers.ts";
import { check, poolOf, skilled } from "./checks.ts";
import { lose, stayConscious, type Rolled } from "./damage.ts";
import {
  bleedsOf,
  isAiling,
  isDying,
  isReeling,
  maxStun,
  maxWounds,
  MEDICINE,
  stunLeft,
  woundsLeft,
} from "./fighter.ts";
import type { Fighter, Scene } from "./types.ts";

export const TREATMENT = skilled("intelligence", MEDICINE);
export const TO_TREAT = 4;
export const BLEED_DIE = 6;

/** Whether the end of a round holds anything for this fighter. */
export function isFailing(fighter: Fighter): boolean {
  return fighter.life === "alive" && (isAiling(fighter) || isReeling(fighter));
}

/** The dying sink first, so that someone whom a bleed fells does not pay twice in one round. */
export function* passRound(scene: Scene, id: string): Rolling {
  const fighter = fighterOf(scene, id);
  if (isDying(fighter)) {
    emit(scene, { type: "sinking", fighter: id });
    lose(scene, id, 1, "wounds");
  }
  if (fighter.life === "alive" && bleedsOf(fighter) > 0) {
    const faces = yield* roll(fighter.stats.bleeds, BLEED_DIE, id, "bleeding");
    emit(scene, { type: "bled", fighter: id, faces });
    lose(scene, id, sum(faces), "wounds");
  }
  if (isReeling(fighter)) yield* stayConscious(scene, id);
}

/** Bleeds come first, since any that is left would undo the stabilising. */
export function* treat(scene: Scene, id: string, patient: string, modifier: number): Rolling {
  if (!(yield* check(scene, "treat", poolOf(scene, id, TREATMENT, modifier), TO_TREAT))) return;
  if (fighterOf(scene, patient).stats.bleeds > 0) stanch(scene, patient);
  else stabilise(scene, patient);
}

export function stanch(scene: Scene, id: string): void {
  emit(scene, { type: "stanched", fighter: id, bleeds: --fighterOf(scene, id).stats.bleeds });
}

export function stabilise(scene: Scene, id: string): void {
  fighterOf(scene, id).stats.stable = true;
  emit(scene, { type: "stabilised", fighter: id });
}

export function heal(scene: Scene, id: string, rolled: Rolled, track: Track): void {
  const fighter = fighterOf(scene, id);
  const { stats } = fighter;
  const points = sum(rolled.faces) + rolled.plus;
  if (track === "stun") stats.stunLost = Math.max(0, Math.min(stats.stunLost, maxStun(fighter)) - points);
  else stats.woundsLost = Math.max(0, stats.woundsLost - points);
  if (woundsLeft(fighter) > 0) stats.stable = false;
  emit(scene, { type: "healed", fighter: id, ...rolled, track, stun: stunLeft(fighter), wounds: woundsLeft(fighter) });
}

export function rest(scene: Scene, id: string): void {
  const { stats } = fighterOf(scene, id);
  stats.stunLost = 0;
  stats.unconscious = false;
  emit(scene, { type: "rested", fighter: id });
  regainUses(scene, id);
}

/** Leaves someone whose death the GM refused out of the fight, with no clock running. */
export function spare(scene: Scene, id: string): void {
  const fighter = fighterOf(scene, id);
  const { stats } = fighter;
  stats.woundsLost = Math.min(stats.woundsLost, 2 * maxWounds(fighter) - 1);
  stats.bleeds = 0;
  stats.unconscious = true;
  stabilise(scene, id);
}

/** Someone declared alive stops bleeding, and stays down only if their Wounds are gone or they were out cold. */
export function revive(scene: Scene, id: string): void {
  const fighter = fighterOf(scene, id);
  if (woundsLeft(fighter) <= 0) spare(scene, id);
  else fighter.stats.bleeds = 0;
}
