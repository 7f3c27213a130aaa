import type { SheetSchemas } from "../core/ruleset.ts";
import { ItemStats, newStats, Options, SHIELD_HP, Stats } from "./sheet.ts";
import type { Maim } from "./types.ts";

export const FIGURES: SheetSchemas<Maim> = {
  id: "maim",
  schemas: { stats: Stats, items: ItemStats, options: Options },
  carrying: {
    isNatural: ({ kind }) => kind === "natural",
    limit: ({ con }) => con,
    armorBulk: ({ parts }) => new Set(parts).size,
  },
  initial: {
    stats: newStats(),
    items: {
      weapon: {
        kind: "melee",
        die: 6,
        bonus: 0,
        length: 2,
        twoHanded: false,
        hand: "rightArm",
        ignoresAc: 0,
        findsGaps: false,
        guard: false,
        reach: false,
        hews: false,
        reloads: false,
        unloaded: false,
        broken: false,
      },
      armor: {
        material: "leather",
        parts: ["torso"],
        sundered: { leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0, torso: 0, head: 0 },
      },
      shield: { material: "wood", hp: SHIELD_HP, sundered: 0, hand: "leftArm" },
      skill: null,
      trait: null,
      spell: null,
      gear: null,
    },
  },
};
