import { within, type Conversion } from "../core/creatures/conversion.ts";
import { FIGURES, unhurt } from "./figures.ts";
import { DIE_SIZES, MAX_DAMAGE_DICE, MAX_SIDES } from "./sheet.ts";
import type { Margin } from "./types.ts";

const { items } = FIGURES.initial;

/** The die that is this many steps above a d6. */
function dieAt(steps: number): (typeof DIE_SIZES)[number] {
  return DIE_SIZES[within(0, 2 + steps, DIE_SIZES.length - 1)] ?? 6;
}

function doublings(hitDice: number): number {
  return Math.log2(Math.max(0.5, hitDice));
}

export const CONVERSION: Conversion<Margin> = {
  stats: ({ hitDice, strength, agility, will }) => {
    const steps = doublings(hitDice);
    const attributes = {
      strength: dieAt(steps + strength / 2),
      agility: dieAt(steps / 3 + agility / 2),
      vitality: dieAt(steps),
      alertness: dieAt(steps / 3),
      willpower: dieAt(steps / 2 + will / 2),
      intelligence: dieAt(-1),
    };
    return unhurt({ attributes, attackWith: attributes.agility > attributes.strength ? "agility" : "strength" });
  },
  weapon: (_monster, { kind, skill, damage: { count, sides, bonus } }) => ({
    ...items.weapon,
    kind,
    skill,
    damage: { count: within(1, count, MAX_DAMAGE_DICE), sides: within(2, sides + (2 * bonus) / count, MAX_SIDES) },
  }),
  armor: ({ armorClass }) => ({ ...items.armor, bonus: within(1, armorClass - 10, 20) }),
  skill: ({ hitDice }) => ({ die: dieAt(0.7 * doublings(hitDice)) }),
};
