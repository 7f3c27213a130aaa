import { chance, contestOdds, highest, shift, type ContestOdds, type Distribution } from "../core/distribution.ts";
import { adjustmentOf, SUCCESS, tieWinner, type Contest } from "./checks.ts";
import type { Pool } from "./events.ts";
import type { Scene } from "./types.ts";

/** The odds of any check and any contest. */

export function scores(pool: Pool): Distribution {
  return shift(highest(pool.count, 6), adjustmentOf(pool));
}

export function chanceToPass(pool: Pool): number {
  return chance(scores(pool), (score) => score >= SUCCESS);
}

/** The first party's odds, with ties already given to whoever would take them. */
export function oddsOf(scene: Scene, terms: Contest): ContestOdds {
  const odds = contestOdds(scores(terms.first), scores(terms.second));
  const taker = tieWinner(scene, terms);
  if (taker === null) return odds;
  return taker === terms.first.fighter
    ? { win: odds.win + odds.tie, tie: 0, lose: odds.lose }
    : { win: odds.win, tie: 0, lose: odds.lose + odds.tie };
}
