import { recovery } from "../../../rules/bout/downtime.ts";
import { bloodLimit } from "../../../rules/bout/fighter.ts";
import { ATTRIBUTES } from "../../../rules/bout/sheet.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { overSkills } from "../../../rules/core/budget.ts";
import { sum } from "../../../rules/core/dice.ts";
import { t } from "../../lib/words.ts";
import type { CampaignView } from "../../views/campaign.ts";
import { applicable } from "../../views/wording.ts";
import { conditionOf } from "./panel.ts";

export const campaign: CampaignView<Bout> = {
  recovery,
  state: (fighter) =>
    applicable(
      conditionOf(fighter),
      fighter.stats.bloodLoss > 0 &&
        t("bout.sheet.blood", { lost: fighter.stats.bloodLoss, limit: bloodLimit(fighter) }),
    ),
  budget: (fighter) => [
    { name: "attributes", spent: sum(ATTRIBUTES.map((each) => fighter.stats[each])), suggested: 36 },
    { name: "skills", spent: overSkills<Bout>(fighter, ({ proficiency }) => proficiency), suggested: 24 },
  ],
};
