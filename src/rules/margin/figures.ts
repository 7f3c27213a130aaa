import type { SheetSchemas } from "../core/ruleset.ts";
import { ItemStats, Options, Stats } from "./sheet.ts";
import type { Margin } from "./types.ts";

export function unhurt({
  attributes,
  attackWith,
}: Pick<Margin["stats"], "attributes" | "attackWith">): Margin["stats"] {
  const health = { stunLost: 0, woundsLost: 0, bleeds: 0, unconscious: false, stable: false };
  return { attributes, attackWith, ...health, injuries: [], suggestedInjuries: [] };
}

export const FIGURES: SheetSchemas<Margin> = {
  id: "margin",
  schemas: { stats: Stats, items: ItemStats, options: Options },
  carrying: { isNatural: ({ kind }) => kind === "natural" },
  initial: {
    stats: unhurt({
      attributes: { strength: 6, agility: 6, vitality: 6, alertness: 6, willpower: 6, intelligence: 6 },
      attackWith: "strength",
    }),
    items: {
      weapon: {
        skill: "swords",
        kind: "melee",
        damage: { count: 1, sides: 6 },
        twoHanded: false,
        parrying: false,
        broken: false,
        pierces: false,
      },
      armor: { bonus: 2, penalty: 0, weight: "light", wear: 0 },
      shield: { die: 8, penalty: 0 },
      skill: { die: 6 },
      spell: { attribute: "willpower", skill: "sorcery", difficulty: 0 },
      trait: null,
      gear: null,
    },
  },
};
