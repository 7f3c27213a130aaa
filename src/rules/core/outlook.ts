import { SIDES, type Side } from "./fighter.ts";
import type { Scene, Types } from "./ruleset.ts";
import { everyone, sideOf } from "./scene.ts";
import { FATES, type Fate } from "./tactics.ts";

/** How some fights ended, as counts. It is plain data, so that a worker can send it. */
export interface Tally {
  fights: number;
  /** In the order of `SIDES`. */
  wins: number[];
  /** The decided fights, by the round in which they ended. */
  lengths: number[];
  /** For each fighter in the order of the roster, a count for each of `FATES`. */
  fates: number[];
}

export function emptyTally(): Tally {
  return { fights: 0, wins: [], lengths: [], fates: [] };
}

export function count(counts: number[], index: number, more = 1): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + more;
}

export function addTally(total: Tally, more: Tally): void {
  total.fights += more.fights;
  for (const list of ["wins", "lengths", "fates"] as const)
    for (const [index, each] of more[list].entries()) count(total[list], index, each);
}

export interface Outlook {
  fights: number;
  /** `margin` is half the width of a 95% interval. */
  sides: { side: Side; chance: number; margin: number }[];
  undecided: number;
  fates: { fighter: string; chances: Record<Fate, number> }[];
  /** By the round in which it ended, the chance of each decided fight. */
  lengths: { round: number; chance: number }[];
}

/** Wilson's interval, which stays honest near 0% and 100%, measured to its further end. */
export function marginOfError(chance: number, fights: number): number {
  const z = 1.96;
  const spread = (z * z) / fights;
  const centre = (chance + spread / 2) / (1 + spread);
  return Math.abs(centre - chance) + (z * Math.sqrt((chance * (1 - chance) + spread / 4) / fights)) / (1 + spread);
}

/** The widest margin of error of any side's chance. */
export function marginOf({ fights, wins }: Tally): number {
  return fights === 0 ? 1 : Math.max(...[0, ...wins].map((won) => marginOfError(won / fights, fights)));
}

export function outlookOf(scene: Scene<Types>, { fights, wins, lengths, fates }: Tally): Outlook {
  const share = (counted = 0): number => counted / Math.max(1, fights);
  const ids = everyone(scene);
  const none: Record<Fate, number> = { unhurt: 0, hurt: 0, down: 0, maimed: 0, dead: 0 };
  return {
    fights,
    sides: SIDES.flatMap((side, index) => {
      const [chance, isThere] = [share(wins[index]), ids.some((id) => sideOf(scene, id) === side)];
      return isThere ? { side, chance, margin: fights > 0 ? marginOfError(chance, fights) : 1 } : [];
    }),
    undecided: share(wins.reduce((left, won) => left - won, fights)),
    fates: ids.map((fighter, place) => ({
      fighter,
      chances: FATES.reduce(
        (chances, fate, index) => ({ ...chances, [fate]: share(fates[place * FATES.length + index]) }),
        none,
      ),
    })),
    lengths: lengths.flatMap((ended, round) => (ended > 0 ? { round, chance: share(ended) } : [])),
  };
}
