import { sum } from "../core/dice.ts";
import { certain, chance, combine, die, difference, type Distribution } from "../core/distribution.ts";
import type { OddsQuery } from "../core/odds-query.ts";
import { fighterOf, isOnRoster } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Declaration } from "./answers.ts";
import { attackPool } from "./attack.ts";
import { diceOf, LOWEST_TOTAL, totalOf } from "./checks.ts";
import { turnActionsOf } from "./declarations.ts";
import { bandOf, canParry, defencePool, dodgePool, isDefenceless, parryPool } from "./defence.ts";
import type { Band, Pool } from "./events.ts";
import { weaponStats } from "./hands.ts";
import { parseDice } from "./notation.ts";
import type { Swing } from "./state.ts";
import type { Scene } from "./types.ts";

export type BandOdds = Record<Band, number>;

function summed(dice: readonly number[]): Distribution {
  return dice.reduce((total, sides) => combine(total, die(sides), (a, b) => a + b), certain(0));
}

/** There are only a few sizes of die, and every prompt asks about several. */
const bySize = new Map<number, Distribution>();

function rolled(size: number): Distribution {
  const faces = bySize.get(size) ?? summed(diceOf(size));
  bySize.set(size, faces);
  return faces;
}

/** A forecast weighs the same few rolls to cast and to resist in every round. */
const byPool = new Map<string, Distribution>();

/** A pool of null is the helpless defender's. */
function totals(pool: Pool | null): Distribution {
  if (!pool) return certain(LOWEST_TOTAL);
  const plusDie = pool.plus?.die ?? 0;
  const key = [pool.die, plusDie, pool.penalty, pool.penaltyOn, sum(pool.adjustments.map(({ value }) => value))].join();
  const known = byPool.get(key) ?? combine(rolled(pool.die), rolled(plusDie), (a, b) => totalOf(pool, a, b));
  byPool.set(key, known);
  return known;
}

function bands(attack: Distribution, defence: Distribution): BandOdds {
  const odds = { miss: 0, stun: 0, wound: 0, bleed: 0, horrible: 0 };
  for (const [margin, each] of difference(attack, defence)) odds[bandOf(margin)] += each;
  return odds;
}

export function bandOdds(attack: Pool, defence: Pool | null): BandOdds {
  return bands(totals(attack), totals(defence));
}

export function chanceToPass(pool: Pool, difficulty: number): number {
  return chance(totals(pool), (total) => total >= difficulty);
}

/** The chance that the first beats the second, which a tie does not. */
export function chanceToWin(first: Pool, second: Pool): number {
  return 1 - bandOdds(first, second).miss;
}

/** What an attack that is already rolled will do against this defence. */
export function blowOdds(total: number, defence: Pool | null): BandOdds {
  return bands(certain(total), totals(defence));
}

export function averageOf(pool: Pool): number {
  let average = 0;
  for (const [total, each] of totals(pool)) average += total * each;
  return average;
}

/** Whether parrying with this item rolls lower on average than a Dodge would. */
export function parryIsWorse(scene: Scene, id: string, item: string): boolean {
  return averageOf(parryPool(scene, id, item)) < averageOf(dodgePool(scene, id, false)) - 1e-9;
}

/** The Dodge or Parry that rolls highest on average for one action. */
export function bestDefence(scene: Scene, id: string, missile: boolean): Pool {
  const fighter = fighterOf(scene, id);
  const dodge = dodgePool(scene, id, false);
  const parries = [...fighter.items.shield, ...fighter.items.weapon]
    .filter((item) => canParry(fighter, item.id, missile))
    .map((item) => parryPool(scene, id, item.id));
  return best([dodge, ...parries], averageOf) ?? dodge;
}

export interface SwingOdds {
  swing: Swing;
  pool: Pool;
  undefended: BandOdds;
  /** Against the target's best Dodge or Parry. */
  defending: BandOdds;
}

/** The odds of each attack in a drafted declaration. They come from the target's sheet, never from what it declared. */
export function declarationOdds(scene: Scene, id: string, declaration: Declaration): SwingOdds[] {
  const known = new Map<string, SwingOdds>();
  return turnActionsOf(scene, id, declaration).flatMap((swing) => {
    if (swing.action !== "attack" || !isOnRoster(scene, swing.target)) return [];
    // An all-out attack mostly repeats itself.
    const key = JSON.stringify(swing);
    const odds = known.get(key) ?? swingOdds(scene, id, swing, declaration.modifier);
    known.set(key, odds);
    return [odds];
  });
}

export function swingOdds(scene: Scene, id: string, swing: Swing, modifier = 0): SwingOdds {
  const { target } = swing;
  const pool = attackPool(scene, id, swing, modifier);
  const attack = totals(pool);
  const missile = weaponStats(fighterOf(scene, id), swing.weapon).kind === "missile";
  const helpless = isDefenceless(scene, target);
  const against = (defence: Pool | null): BandOdds => bands(attack, totals(helpless ? null : defence));
  return {
    swing,
    pool,
    undefended: against(defencePool(scene, target, { stance: "undefended" })),
    defending: against(bestDefence(scene, target, missile)),
  };
}

export const oddsQuery: OddsQuery = {
  flags: {
    attack: { help: "the attack roll with its bonus or penalty, such as d8+d10+2" },
    defend: { help: "the defence roll, such as d6+d6-4, or 1 for the helpless" },
  },
  odds(given) {
    const side = (flag: string): Distribution => {
      const { dice, plus } = parseDice(flag, given.text(flag));
      return combine(summed(dice), certain(plus), (a, b) => Math.max(LOWEST_TOTAL, a + b));
    };
    return bands(side("attack"), side("defend"));
  },
};
