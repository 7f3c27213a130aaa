import { isDying, isUp, timeLeft } from "../../../rules/clash/fighter.ts";
import { FIGURES } from "../../../rules/clash/figures.ts";
import { woundsToFall } from "../../../rules/clash/size.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { picture } from "../../lib/system.ts";
import { common } from "../../views/common-statuses.ts";
import type { RulesetManifest } from "../../views/manifest.ts";

const LONGEST_DYING = 6 * 60;

export const clash: RulesetManifest<Clash> = {
  ...FIGURES,
  load: () => import("./index.ts"),
  loadCampaign: () => import("./campaign.ts"),
  skillFields: ["skill"],
  skillRating: "rank",
  statuses: {
    lasting: common("wounded", "dying", "unconscious"),
    fight: { ...common("prone", "unaware", "grappled", "disarmed"), stuck: picture("axe-in-stump") },
  },
  bars: (fighter) => ({
    primary: {
      value: fighter.life === "alive" && isUp(fighter) ? woundsToFall(fighter) - fighter.stats.wounds : 0,
      max: woundsToFall(fighter),
    },
    secondary: { value: timeLeft(fighter), max: LONGEST_DYING },
  }),
  setBar(fighter, bar, value) {
    if (bar === "secondary") return isDying(fighter) ? { secondsLeft: Math.max(1, value) } : null;
    return { wounds: woundsToFall(fighter) - value, ...(value > 0 ? { condition: "up", secondsLeft: 0 } : {}) };
  },
};
