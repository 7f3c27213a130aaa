import type { Temperament } from "../core/tactics.ts";

/** The figures that tell one temperament's play from another's. */
export interface Style {
  /** The least and the most that they bid, in tenths of the Initiative Pool. */
  bid: readonly [number, number];
  /** The share of their pool that goes into an attack while a foe could still strike back. */
  daring: number;
  /** How many dice larger than it is they take a blow to be, when they match it. */
  dread: number;
  /** To seize, they must expect their strike to cause this much more pain than they take. */
  seizeMargin: number;
}

export const STYLES: Readonly<Record<Temperament, Style>> = {
  reckless: { bid: [5, 8], daring: 0.8, dread: -2, seizeMargin: 1 },
  steady: { bid: [2, 5], daring: 0.6, dread: 0, seizeMargin: 4 },
  cautious: { bid: [0, 2], daring: 0.4, dread: 2, seizeMargin: 8 },
};
