import { hasHands } from "../core/creatures/body-plans.ts";
import { meanOf, within, type Conversion, type Damage as MonsterDamage } from "../core/creatures/conversion.ts";
import { ATHLETICS } from "./fighter.ts";
import { FIGURES, unhurt } from "./figures.ts";
import { DIE_SIZES, MAX_DAMAGE_DICE, MAX_SIDES, type Damage } from "./sheet.ts";
import type { Margin } from "./types.ts";

const { items } = FIGURES.initial;

/** The Hit Dice at which each die becomes a d4, a d6, a d8 and so on. They are staggered, so that most Hit Dice raise one. */
const LADDERS = {
  strength: [0, 0.75, 1.5, 3, 6, 10, 20],
  agility: [0, 0.75, 2, 5, 12, 24, 40],
  vitality: [0.25, 1, 2, 3, 5, 8, 14],
  alertness: [0, 0.5, 3, 8, 16, 28, 40],
  willpower: [0.25, 1, 2, 4, 7, 12, 18],
  weaponSkill: [0.25, 1, 2, 4, 8, 14, 24],
  athletics: [0.25, 1, 2, 4, 9, 16, 32],
} as const;

/** An ability of 1 or 2 either way moves a die by one size, and one of 3 by two. */
function dieOf(ladder: keyof typeof LADDERS, hitDice: number, ability = 0): (typeof DIE_SIZES)[number] {
  const steps = LADDERS[ladder].filter((least) => hitDice >= least).length;
  const shift = Math.sign(ability) * Math.ceil(Math.abs(ability) / 2);
  return DIE_SIZES[within(0, steps + shift, DIE_SIZES.length - 1)] ?? 6;
}

/** A weapon has no flat bonus, so its dice grow or shrink to give the same average. */
function diceFor(damage: MonsterDamage): Damage {
  const mean = meanOf(damage);
  const fewest = Math.ceil((2 * mean) / (MAX_SIDES + 1));
  const count = within(1, Math.max(fewest, Math.min(damage.count, Math.floor(mean / 1.5))), MAX_DAMAGE_DICE);
  return { count, sides: within(2, (2 * mean) / count - 1, MAX_SIDES) };
}

/** Up to this armour class each point is one of bonus, and beyond it every second point is. */
const PLATE = 16;

function bonusFor(armorClass: number): number {
  return within(1, Math.min(armorClass, PLATE) - 10 + Math.max(0, armorClass - PLATE) / 2, 20);
}

export const CONVERSION: Conversion<Margin> = {
  stats: ({ hitDice, strength, agility, will }) => {
    const attributes = {
      strength: dieOf("strength", hitDice, strength),
      agility: dieOf("agility", hitDice, agility),
      vitality: dieOf("vitality", hitDice),
      alertness: dieOf("alertness", hitDice),
      willpower: dieOf("willpower", hitDice, will),
      intelligence: 4 as const,
    };
    return unhurt({ attributes, attackWith: attributes.agility > attributes.strength ? "agility" : "strength" });
  },
  weapon: (monster, { kind, skill, damage, ignoresArmor }) => ({
    ...items.weapon,
    kind: hasHands(monster) ? kind : "natural",
    skill,
    damage: diceFor(damage),
    pierces: ignoresArmor,
  }),
  // A check penalty would cost more than the bonus gains.
  armor: ({ armorClass }) => ({ ...items.armor, bonus: bonusFor(armorClass), penalty: 0 }),
  skill: ({ hitDice }, key) => ({ die: dieOf(key === ATHLETICS ? "athletics" : "weaponSkill", hitDice) }),
};
