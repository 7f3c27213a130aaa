import { hasHands } from "../core/creatures/body-plans.ts";
import { meanOf, within, type Conversion, type Monster } from "../core/creatures/conversion.ts";
import { bySize } from "../core/creatures/creature.ts";
import { FIGURES } from "./figures.ts";
import type { Bout } from "./types.ts";
import { ZONES } from "./zones.ts";

const { stats, items } = FIGURES.initial;

const HEIGHTS = { tiny: 3, small: 4, medium: 5, large: 7, huge: 9 };

/** The reach of a natural weapon. One that is held has 1 more. */
const REACHES = { tiny: 0, small: 1, medium: 2, large: 4, huge: 5 };

/** The damage bonus is -2, and 1 more for each of these that the mean damage reaches. */
const DAMAGE_STEPS = [2, 2.5, 3.5, 4.5, 5, 7, 9, 11, 14, 18, 24];

/** A few dice decide a duel, so the pool grows with the root of the Hit Dice. */
function proficiencyOf({ hitDice }: Monster): number {
  return within(1, 6.4 * Math.sqrt(hitDice), 30);
}

export const CONVERSION: Conversion<Bout> = {
  stats(monster) {
    const { hitDice, strength, agility, will } = monster;
    const attribute = (value: number): number => within(1, value, 20);
    return {
      ...stats,
      strength: attribute(3.5 + hitDice / 2 + strength),
      agility: attribute(4 + agility),
      acuity: attribute(4 + hitDice / 4),
      constitution: attribute(3.5 + hitDice / 2),
      willpower: attribute(3 + hitDice / 3 + will),
      height: bySize(monster, HEIGHTS),
    };
  },
  weapon(monster, { kind, skill, damage, ignoresArmor }) {
    const might = kind === "missile" ? 0 : monster.strength;
    const bonus = DAMAGE_STEPS.filter((step) => meanOf(damage) + might >= step).length - 2;
    const weapon = { ...items.weapon, class: skill, ignoresArmor };
    const point = { tn: 6, bonus, type: "piercing" } as const;
    const isNatural = kind === "natural" || !hasHands(monster);
    const body = isNatural ? { hands: 0, defenceTn: null, heft: 0 } : {};
    if (kind === "missile") {
      const swing = { tn: 8, bonus: -1, type: "blunt" } as const;
      const thrust = { ...point, tn: null };
      return { ...weapon, hands: 2, reach: 2, defenceTn: 9, ...body, swing, thrust, shot: point };
    }
    const reach = bySize(monster, REACHES) + (isNatural ? 0 : 1);
    const swing = { ...point, type: skill === "hammers" ? "blunt" : "cutting" } as const;
    return { ...weapon, ...body, reach, swing, thrust: { ...point, tn: 7 } };
  },
  armor(monster) {
    // Armour that its wearer's own pool could never get through would leave two of a kind fighting for ever.
    const points = Math.min(monster.armorClass - 10, 2 + proficiencyOf(monster) / 3);
    const share = (part: number): number => within(0, points * part, 20);
    return { ...items.armor, covers: [...ZONES], cutting: share(1), piercing: share(0.5), blunt: share(0.4) };
  },
  skill: (monster, key) => ({ proficiency: Math.ceil(proficiencyOf(monster) / (key === "athletics" ? 2 : 1)) }),
};
