import { chance, contestOdds, type ContestOdds, type Distribution } from "../core/distribution.ts";
import { chancePerDie, type Hand } from "./checks.ts";
import { HARDEST_TN } from "./sheet.ts";

export const NO_DICE: Hand = { dice: 0, tn: HARDEST_TN };

/** The binomial distribution, each term worked out from the one before. */
export function successes({ dice, tn }: Hand): Distribution {
  const hit = chancePerDie(tn);
  const chances = new Map<number, number>();
  let term = (1 - hit) ** dice;
  for (let count = 0; count <= dice; count++) {
    chances.set(count, term);
    term *= ((dice - count) / (count + 1)) * (hit / (1 - hit));
  }
  return chances;
}

export function chanceToPass(hand: Hand, needed: number): number {
  return chance(successes(hand), (count) => count >= needed);
}

/** The first party's odds. For an attack, `win` is a hit and `lose` is a winning defence. */
export function oddsOf(first: Hand, second: Hand | null): ContestOdds {
  return contestOdds(successes(first), successes(second ?? NO_DICE));
}
