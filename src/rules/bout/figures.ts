import type { SheetSchemas } from "../core/ruleset.ts";
import { DEFAULT_ORDERS, ItemStats, NO_SHOT, Options, Stats } from "./sheet.ts";
import type { Bout } from "./types.ts";

export const FIGURES: SheetSchemas<Bout> = {
  id: "bout",
  schemas: { stats: Stats, items: ItemStats, options: Options },
  carrying: { isNatural: ({ hands }) => hands === 0 },
  initial: {
    stats: {
      strength: 4,
      agility: 4,
      constitution: 4,
      perception: 4,
      intelligence: 4,
      acuity: 4,
      willpower: 4,
      charisma: 4,
      height: 5,
      carry: 0,
      carryFollows: false,
      orders: DEFAULT_ORDERS,
      wounds: [],
      bloodLoss: 0,
      secondsBled: 0,
    },
    items: {
      weapon: {
        class: "swords",
        hands: 1,
        reach: 3,
        swing: { tn: 6, bonus: 2, type: "cutting" },
        thrust: { tn: 7, bonus: 1, type: "piercing" },
        shot: NO_SHOT,
        defenceTn: 7,
        handArmor: 0,
        heft: 3,
        qualities: "",
        broken: false,
        ignoresArmor: false,
      },
      armor: { covers: ["chest"], cutting: 2, piercing: 1, blunt: 1 },
      shield: { defenceTn: 6 },
      skill: { proficiency: 6 },
      trait: { kind: "attack", cost: 1, tn: 7, takesInitiative: true, wounds: true, effect: "" },
      spell: null,
      gear: null,
    },
  },
};
