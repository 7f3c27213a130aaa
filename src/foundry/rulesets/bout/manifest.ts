import { canBleedOut } from "../../../rules/core/creatures/creature.ts";
import { bloodLimit, pain, painLimit } from "../../../rules/bout/fighter.ts";
import { FIGURES } from "../../../rules/bout/figures.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { common } from "../../views/common-statuses.ts";
import type { RulesetManifest } from "../../views/manifest.ts";

export const bout: RulesetManifest<Bout> = {
  ...FIGURES,
  load: () => import("./index.ts"),
  loadCampaign: () => import("./campaign.ts"),
  skillFields: ["class"],
  skillRating: "proficiency",
  statuses: {
    lasting: common("wounded", "bleeding", "dying", "unconscious"),
    fight: common("prone", "unaware", "grappled", "disarmed"),
  },
  bars(fighter) {
    const bar = (max: number, lost: number) => ({ value: fighter.life === "alive" ? Math.max(0, max - lost) : 0, max });
    return {
      primary: bar(painLimit(fighter), pain(fighter)),
      secondary: bar(bloodLimit(fighter), canBleedOut(fighter) ? fighter.stats.bloodLoss : 0),
    };
  },
  setBar: (fighter, bar, value) =>
    bar === "secondary" && canBleedOut(fighter) ? { bloodLoss: bloodLimit(fighter) - value } : null,
};
