import { overSkills } from "../../../rules/core/budget.ts";
import { sum } from "../../../rules/core/dice.ts";
import { recovery } from "../../../rules/margin/downtime.ts";
import { maxStun, maxWounds, stunLeft, woundsLeft } from "../../../rules/margin/fighter.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { t } from "../../lib/words.ts";
import type { CampaignView } from "../../views/campaign.ts";
import { applicable } from "../../views/wording.ts";
import { ailmentsOf } from "./panel.ts";

export const campaign: CampaignView<Margin> = {
  recovery,
  state(fighter) {
    const { stunLost, woundsLost, injuries } = fighter.stats;
    const hurts = applicable(
      ...ailmentsOf(fighter),
      stunLost > 0 && t("margin.party.stun", { left: stunLeft(fighter), most: maxStun(fighter) }),
      woundsLost > 0 && t("margin.party.wounds", { left: woundsLeft(fighter), most: maxWounds(fighter) }),
      injuries.some(({ effect }) => effect === "crippled" || effect === "severed") && t("margin.party.maimed"),
    );
    return hurts.length > 0 ? hurts : [t("margin.unhurt")];
  },
  budget: (fighter) => [
    { name: "attributes", spent: sum(Object.values(fighter.stats.attributes)), suggested: 44 },
    { name: "skills", spent: overSkills<Margin>(fighter, ({ die }) => die), suggested: 32 },
  ],
};
