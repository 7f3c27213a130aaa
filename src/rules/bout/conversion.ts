import { meanOf, within, type Conversion } from "../core/creatures/conversion.ts";
import { bySize } from "../core/creatures/creature.ts";
import { FIGURES } from "./figures.ts";
import type { Bout } from "./types.ts";
import { ZONES } from "./zones.ts";

const { stats, items } = FIGURES.initial;

const HEIGHTS = { tiny: 1, small: 3, medium: 5, large: 9, huge: 15 };

export const CONVERSION: Conversion<Bout> = {
  stats: (monster) => {
    const { hitDice, strength, agility, will } = monster;
    const attribute = (value: number): number => within(1, value, 20);
    return {
      ...stats,
      strength: attribute(3.5 + hitDice / 2 + strength / 2),
      agility: attribute(4 + agility / 2),
      constitution: attribute(3.5 + hitDice / 2),
      willpower: attribute(3.5 + hitDice / 3 + will / 2),
      height: bySize(monster, HEIGHTS),
    };
  },
  weapon: (_monster, { kind, skill, damage }) => {
    const bonus = within(-2, meanOf(damage) - 3, 10);
    const stroke = { tn: 6, bonus, type: "piercing" } as const;
    if (kind === "missile")
      return {
        ...items.weapon,
        class: skill,
        hands: 2,
        swing: { tn: 8, bonus: -1, type: "blunt" },
        thrust: { ...stroke, tn: null },
        shot: stroke,
      };
    const hold = kind === "natural" ? { hands: 0, reach: 1, defenceTn: null, heft: 0 } : {};
    return {
      ...items.weapon,
      ...hold,
      class: skill,
      swing: { ...stroke, type: "cutting" },
      thrust: { ...stroke, tn: 7 },
    };
  },
  armor: ({ armorClass }) => {
    const share = (part: number): number => within(0, (armorClass - 10) * part, 20);
    return { ...items.armor, covers: [...ZONES], cutting: share(1.2), piercing: share(0.8), blunt: share(0.6) };
  },
  skill: ({ hitDice }, key) => ({ proficiency: within(1, (key === "athletics" ? 2 : 5) + hitDice, 30) }),
};
