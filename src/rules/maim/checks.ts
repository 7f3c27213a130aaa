import { rollOne, type Rolling } from "../core/dice.ts";
import { emit, fighterOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import type { Throw } from "./events.ts";
import type { Scene } from "./types.ts";

export const SUCCESS = 4;

function* throwDie(scene: Scene, fighter: string, given: number): Rolling<Throw> {
  const modifier = given + nextRollModifier(scene, fighter);
  spendNextRollModifier(scene, fighter);
  const die = yield* rollOne(6, fighter);
  return { fighter, die, modifier, score: die + modifier };
}

export function* check(scene: Scene, id: string, modifier: number, skill?: string): Rolling<boolean> {
  const party = yield* throwDie(scene, id, modifier);
  const success = party.score >= SUCCESS;
  emit(scene, { type: "check", party, success, ...(skill ? { skill } : {}) });
  return success;
}

/** A tie goes to the PC, and between two of a kind to the one who resists. */
export function takesTies(scene: Scene, id: string, foe: string): boolean {
  return fighterOf(scene, id).pc && !fighterOf(scene, foe).pc;
}

/** Returns whether the one who started the contest won it. */
export function* contest(scene: Scene, id: string, foe: string, modifier: number): Rolling<boolean> {
  const first = yield* throwDie(scene, id, modifier);
  const second = yield* throwDie(scene, foe, 0);
  const won = first.score === second.score ? takesTies(scene, id, foe) : first.score > second.score;
  emit(scene, { type: "contest", first, second, winner: won ? id : foe });
  return won;
}
