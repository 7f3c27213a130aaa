import { within, type Conversion } from "../core/creatures/conversion.ts";
import { FIGURES } from "./figures.ts";
import { MAX_DIE, MAX_HIT_DICE, newStats, PARTS } from "./sheet.ts";
import type { Maim } from "./types.ts";

const { items } = FIGURES.initial;

/** By armour class, from 11 up. */
const MATERIALS = ["hide", "leather", "leather", "chain", "scale", "plate"] as const;

export const CONVERSION: Conversion<Maim> = {
  stats: ({ hitDice, strength }) => ({
    ...newStats(),
    con: within(3, 8 + 1.5 * hitDice + strength, 100),
    hitDice: within(0, hitDice, MAX_HIT_DICE),
    damageModifier: within(-3, hitDice / 4 + strength / 2, 10),
  }),
  weapon: (_monster, { kind, damage: { count, sides, bonus }, ignoresArmor }) => {
    const die = within(1, count * sides, MAX_DIE);
    const length = kind === "melee" ? 2 : 0;
    return { ...items.weapon, kind, die, bonus: within(-20, bonus, 20), length, ignoresAc: ignoresArmor ? 6 : 0 };
  },
  armor: ({ armorClass }) => ({ ...items.armor, material: MATERIALS[armorClass - 11] ?? "plate", parts: [...PARTS] }),
  skill: () => null,
};
