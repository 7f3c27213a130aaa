import { ailing, sidesStanding } from "../../rules/core/ending.ts";
import type { Call, CommonRuling } from "../../rules/core/fight.ts";
import type { Stage } from "../bridge/stage.ts";
import type { Form } from "../forms/form.ts";
import { activeView } from "../rulesets/index.ts";
import { list, t } from "../words.ts";

export function deathForm(stage: Stage, fighter: string): Form<CommonRuling> {
  return {
    sentence: t("call.death", { name: stage.name(fighter) }),
    choices: [
      { label: t("call.confirm"), answer: { type: "death", fighter, confirmed: true } },
      { label: t("call.spare"), answer: { type: "death", fighter, confirmed: false } },
    ],
  };
}

export function callForm(stage: Stage, call: Call): Form<CommonRuling> {
  if (call.kind === "death") return deathForm(stage, call.fighter);
  const { rules } = activeView();
  const [side] = sidesStanding(rules, stage.scene);
  const needy = ailing(rules, stage.scene).map((id) => stage.name(id));
  return {
    sentence: side ? t(`call.${call.ending}`, { side: t(`side.${side}`) }) : t("call.nobody"),
    warnings: needy.length > 0 ? [t("card.ailing", { names: list(needy) })] : [],
    choices: [
      { label: t("call.end"), answer: { type: "end" } },
      ...(side ? [{ label: t("call.playOn"), answer: { type: "playOn" } } as const] : []),
    ],
  };
}
