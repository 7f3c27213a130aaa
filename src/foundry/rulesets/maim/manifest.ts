import { conOf, readyDice, tollOf } from "../../../rules/maim/fighter.ts";
import { FIGURES } from "../../../rules/maim/figures.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { picture } from "../../lib/system.ts";
import { common } from "../../views/common-statuses.ts";
import type { RulesetManifest } from "../../views/manifest.ts";

export const maim: RulesetManifest<Maim> = {
  ...FIGURES,
  load: () => import("./index.ts"),
  loadCampaign: () => import("./campaign.ts"),
  skillFields: [],
  statuses: {
    lasting: { ...common("wounded", "bleeding", "unconscious", "dying"), maimed: picture("broken-bone") },
    fight: {
      ...common("prone", "grappled", "disarmed"),
      controlled: picture("manacles"),
      flanked: picture("backstab"),
      disadvantaged: picture("achilles-heel"),
    },
  },
  bars: (fighter) => ({
    primary: {
      value: fighter.life === "alive" ? Math.max(0, conOf(fighter) - tollOf(fighter)) : 0,
      max: conOf(fighter),
    },
    secondary: { value: readyDice(fighter), max: fighter.stats.hitDice },
  }),
  setBar: ({ stats }, bar, value) => (bar === "secondary" ? { exhausted: stats.hitDice - value } : null),
};
