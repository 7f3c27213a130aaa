import { maxStun, maxWounds, stunLeft, woundsLeft } from "../../../rules/margin/fighter.ts";
import { FIGURES } from "../../../rules/margin/figures.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { picture } from "../../lib/system.ts";
import { common } from "../../views/common-statuses.ts";
import type { RulesetManifest } from "../../views/manifest.ts";

export const margin: RulesetManifest<Margin> = {
  ...FIGURES,
  load: () => import("./index.ts"),
  loadCampaign: () => import("./campaign.ts"),
  skillFields: ["skill"],
  skillRating: "die",
  statuses: {
    lasting: {
      ...common("wounded", "bleeding", "dying", "unconscious"),
      reeling: picture("star-swirl"),
      crippled: picture("broken-bone"),
    },
    fight: { ...common("prone", "unaware"), helpless: picture("manacles") },
  },
  bars: (fighter) => ({
    primary: { value: fighter.life === "alive" ? Math.max(0, woundsLeft(fighter)) : 0, max: maxWounds(fighter) },
    secondary: { value: stunLeft(fighter), max: maxStun(fighter) },
  }),
  setBar: (fighter, bar, value) =>
    bar === "primary" ? { woundsLost: maxWounds(fighter) - value } : { stunLost: maxStun(fighter) - value },
};
