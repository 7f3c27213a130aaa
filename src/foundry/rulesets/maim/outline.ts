import { readyDice, tollOf } from "../../../rules/maim/fighter.ts";
import { FIGURES } from "../../../rules/maim/figures.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { picture } from "../../system.ts";
import type { Outline } from "../outline.ts";

export const maim: Outline<Maim> = {
  ...FIGURES,
  load: () => import("./index.ts"),
  skillFields: [],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      bleeding: picture("blood"),
      maimed: picture("broken-bone"),
      prone: picture("falling"),
      unconscious: picture("knocked-out-stars"),
      dying: picture("heart-minus"),
    },
    fight: {
      prone: picture("falling"),
      grappled: picture("grab"),
      controlled: picture("manacles"),
      disarmed: picture("drop-weapon"),
      flanked: picture("backstab"),
      disadvantaged: picture("achilles-heel"),
    },
  },
  bars: (fighter) => ({
    primary: {
      value: fighter.life === "alive" ? Math.max(0, fighter.stats.con - tollOf(fighter)) : 0,
      max: fighter.stats.con,
    },
    secondary: { value: readyDice(fighter), max: fighter.stats.hitDice },
  }),
  setBar: ({ stats }, bar, value) => (bar === "secondary" ? { exhausted: stats.hitDice - value } : null),
};
