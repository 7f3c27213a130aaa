import { bySize, type Being, type Size } from "../core/creatures/creature.ts";

/** What a wound comes to on a body of one size. */
interface Scale {
  painPerLevel: number;
  /** The worst level of wound that does not bleed. */
  dryLevel: number;
  /** The level that kills outright in a vital zone. */
  deadlyLevel: number;
}

const SCALES: Readonly<Record<Size, Scale>> = {
  tiny: { painPerLevel: 4, dryLevel: 1, deadlyLevel: 5 },
  small: { painPerLevel: 3, dryLevel: 2, deadlyLevel: 7 },
  medium: { painPerLevel: 2, dryLevel: 3, deadlyLevel: 10 },
  large: { painPerLevel: 1.5, dryLevel: 4, deadlyLevel: 14 },
  huge: { painPerLevel: 1, dryLevel: 6, deadlyLevel: 20 },
};

export function scaleOf(fighter: Being): Scale {
  return fighter.creature ? bySize(fighter, SCALES) : SCALES.medium;
}
