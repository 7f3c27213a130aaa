import { ailing, sidesStanding } from "../../../rules/core/ending.ts";
import type { GmQuestion, CommonRuling } from "../../../rules/core/fight.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import type { Form } from "../../views/form.ts";
import { activeView } from "../../rulesets/index.ts";
import { list, t } from "../../lib/words.ts";

export function deathForm(bound: BoundScene, fighter: string): Form<CommonRuling> {
  return {
    sentence: t("call.death", { name: bound.name(fighter) }),
    choices: [
      { label: t("call.confirm"), answer: { type: "death", fighter, confirmed: true } },
      { label: t("call.spare"), answer: { type: "death", fighter, confirmed: false } },
    ],
  };
}

export function gmQuestionForm(bound: BoundScene, call: GmQuestion): Form<CommonRuling> {
  if (call.kind === "death") return deathForm(bound, call.fighter);
  const { rules } = activeView();
  const [side] = sidesStanding(rules, bound.scene);
  const needy = ailing(rules, bound.scene).map((id) => bound.name(id));
  return {
    sentence: side ? t(`call.${call.ending}`, { side: t(`side.${side}`) }) : t("call.nobody"),
    warnings: needy.length > 0 ? [t("card.ailing", { names: list(needy) })] : [],
    choices: [
      { label: t("call.end"), answer: { type: "end" } },
      ...(side ? [{ label: t("call.playOn"), answer: { type: "playOn" } } as const] : []),
    ],
  };
}
