import { recovery } from "../../../rules/maim/downtime.ts";
import { readyDice } from "../../../rules/maim/fighter.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { t } from "../../lib/words.ts";
import type { CampaignView } from "../../views/campaign.ts";
import { applicable } from "../../views/wording.ts";
import { conditionOf } from "./panel.ts";

export const campaign: CampaignView<Maim> = {
  recovery,
  state: (fighter) =>
    applicable(
      conditionOf(fighter),
      fighter.stats.exhausted > 0 && t("maim.party.dice", { ready: readyDice(fighter), all: fighter.stats.hitDice }),
    ),
  budget: ({ stats, items }) => [
    { name: "body", spent: stats.con + 2 * (stats.hitDice + stats.damageModifier), suggested: 18 },
    { name: "skills", spent: items.skill.length, suggested: 5 },
  ],
};
