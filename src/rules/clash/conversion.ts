import { meanOf, within, type Conversion } from "../core/creatures/conversion.ts";
import { FIGURES } from "./figures.ts";
import type { Clash } from "./types.ts";

const { stats, items } = FIGURES.initial;

/** The least mean damage that counts as a two-handed weapon's. */
const HEAVY = 5.5;

export const CONVERSION: Conversion<Clash> = {
  stats: ({ morale }) => ({ ...stats, morale }),
  weapon: (_monster, { kind, skill, damage }) => ({ ...items.weapon, kind, skill, twoHanded: meanOf(damage) >= HEAVY }),
  armor: ({ armorClass }) => ({ ac: within(1, (armorClass - 10) / 2, 3) }),
  skill: ({ hitDice }, key) => ({
    rank: within(1, 2 + Math.log2(hitDice), 4),
    weaponSkill: key !== "athletics" && key !== "archery",
  }),
};
