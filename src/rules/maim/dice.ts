import { roll, rollOne, type DicePurpose, type Rolling } from "../core/dice.ts";
import type { HitDice } from "./events.ts";
import type { Fighter } from "./types.ts";

export const EXHAUSTS_FROM = 5;

/** On its highest face the die is rolled again, without limit. A die of one side is a flat 1. */
export function* explode(sides: number, fighter: string, purpose: DicePurpose): Rolling<number[]> {
  if (sides === 1) return [1];
  const faces: number[] = [];
  do faces.push(yield* rollOne(sides, fighter, faces.length > 0 ? "exploded" : purpose));
  while (faces.at(-1) === sides);
  return faces;
}

export function* rollHitDice(fighter: Fighter, count: number, purpose: DicePurpose): Rolling<HitDice> {
  const dice = yield* roll(count, 6, fighter.id, purpose);
  const exhausted = dice.filter((face) => face >= EXHAUSTS_FROM).length;
  fighter.stats.exhausted += exhausted;
  return { dice, exhausted };
}
