import { hasHands } from "../core/creatures/body-plans.ts";
import { meanOf, within, type Conversion, type Damage } from "../core/creatures/conversion.ts";
import { bySize } from "../core/creatures/creature.ts";
import { LIMITS } from "../core/values.ts";
import { ARMOR_AC } from "./armor.ts";
import { FIGURES } from "./figures.ts";
import { ARMOR_MATERIALS, MAX_HIT_DICE, newStats, PARTS } from "./sheet.ts";
import type { Maim } from "./types.ts";

const { items } = FIGURES.initial;

const UNARMORED = 10;
const DICE = [2, 3, 4, 6, 8, 10, 12] as const;
const NATURAL_LENGTHS = { tiny: 0, small: 0, medium: 0, large: 2, huge: 4 };

/** The biggest die that the roll could reach the top of, and a bonus that makes up the rest of its average. */
function swingFor(damage: Damage): { die: number; bonus: number } {
  const die = DICE.findLast((sides) => sides <= damage.count * damage.sides) ?? DICE[0];
  return { die, bonus: within(-LIMITS.modifier, Math.floor(meanOf(damage) - (die + 1) / 2), LIMITS.modifier) };
}

/** The armour class that no material stands for, above plate or below none, is quickness or the lack of it. */
function nimbleness(armorClass: number): number {
  return Math.trunc((armorClass - within(UNARMORED, armorClass, UNARMORED + ARMOR_AC.plate)) / 2);
}

export const CONVERSION: Conversion<Maim> = {
  stats: ({ hitDice, armorClass, strength, agility, will }) => ({
    ...newStats(),
    con: within(3, 8 + 2 * hitDice + strength + will, 100),
    hitDice: within(0, 1 + hitDice + agility / 2 + nimbleness(armorClass), MAX_HIT_DICE),
    damageModifier: within(-3, 0.75 * hitDice + Math.trunc(strength / 2), LIMITS.modifier),
  }),
  weapon: (monster, attack) => {
    const kind = hasHands(monster) ? attack.kind : "natural";
    const length = kind === "natural" ? bySize(monster, NATURAL_LENGTHS) : kind === "melee" ? 2 : 0;
    const ignoresAc = attack.ignoresArmor ? ARMOR_AC.plate : 0;
    return { ...items.weapon, kind, ...swingFor(attack.damage), length, ignoresAc };
  },
  armor: ({ armorClass }) => ({
    ...items.armor,
    material: ARMOR_MATERIALS.findLast((material) => UNARMORED + ARMOR_AC[material] <= armorClass) ?? "hide",
    parts: [...PARTS],
  }),
  skill: () => null,
};
