import { recovery } from "../../../rules/clash/downtime.ts";
import { isUp } from "../../../rules/clash/fighter.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { overSkills } from "../../../rules/core/budget.ts";
import { counted } from "../../lib/words.ts";
import type { CampaignView } from "../../views/campaign.ts";
import { applicable } from "../../views/wording.ts";
import { conditionOf } from "./panel.ts";

export const campaign: CampaignView<Clash> = {
  recovery,
  state: (fighter) =>
    applicable(
      conditionOf(fighter),
      !isUp(fighter) && fighter.stats.wounds > 0 && counted("clash.wounds", fighter.stats.wounds),
    ),
  budget: (fighter) => [{ name: "skills", spent: overSkills<Clash>(fighter, ({ rank }) => rank - 1), suggested: 6 }],
};
