import type { SheetSchemas } from "../core/ruleset.ts";
import { ItemStats, Options, Stats, UNHURT } from "./sheet.ts";
import type { Clash } from "./types.ts";

export const FIGURES: SheetSchemas<Clash> = {
  id: "clash",
  schemas: { stats: Stats, items: ItemStats, options: Options },
  carrying: {
    isNatural: ({ kind, innate = false }) => kind === "natural" || kind === "fists" || innate,
    burdens: ({ wounds }) => wounds,
  },
  initial: {
    stats: { ...UNHURT, morale: 7, hardiness: 0 },
    items: {
      weapon: {
        skill: "swords",
        kind: "melee",
        twoHanded: false,
        destroyed: false,
        damage: 0,
        pierces: false,
        innate: false,
      },
      armor: { ac: 1 },
      skill: { rank: 2, weaponSkill: false },
      shield: null,
      trait: null,
      spell: null,
      gear: null,
    },
  },
};
