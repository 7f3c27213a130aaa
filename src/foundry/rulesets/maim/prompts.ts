import { fighterOf } from "../../../rules/core/scene.ts";
import type { Answer, OffScript } from "../../../rules/maim/answers.ts";
import type { Part } from "../../../rules/maim/sheet.ts";
import type { Maim, Prompt } from "../../../rules/maim/types.ts";
import type { Ask } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { partWord } from "../../views/names.ts";
import { verdictForm } from "../../views/verdict-form.ts";
import type { ViewContext } from "../../views/view.ts";
import { blockForm, dodgeForm } from "./defence-form.ts";
import { askCheck, askContest, askEffect, EFFECTS } from "./fields.ts";
import { turnForm } from "./turn-form.ts";
import { actionText } from "./words.ts";

export function promptForm(context: ViewContext<Maim>, prompt: Prompt, ask: Ask): Form<Answer> {
  const { turn, exchange } = context.scene.fight.state;
  if (prompt.kind === "limb")
    return mapAnswers(limbForm(context, prompt.fighter, prompt.part), (confirmed) => ({ type: "limb", confirmed }));
  if (exchange) return exchange.stage === "block" ? blockForm(context, exchange) : dodgeForm(context, exchange, ask);
  if (!turn) return { sentence: t("refusal.promptClosed"), choices: [] };
  return turn.offScript ? offScriptForm(context, turn.fighter, turn.offScript, ask) : turnForm(context, turn, ask);
}

export function limbForm(context: ViewContext<Maim>, id: string, part: Part): Form<boolean> {
  return {
    sentence: t("maim.ask.limb", { name: context.name(id), part: partWord(context, id, part) }),
    choices: [
      { label: t("maim.form.loseLimb"), answer: true },
      { label: t("maim.form.saveLimb"), hint: t("maim.form.saveLimbHint"), answer: false },
    ],
  };
}

function offScriptForm(context: ViewContext<Maim>, id: string, deed: OffScript, ask: Ask): Form<Answer> {
  return verdictForm(context, ask, {
    sentence: t("maim.ask.verdict", { deed: actionText(context, id, deed) }),
    fighter: id,
    named: deed.target,
    check: () => askCheck(context, ask, id),
    contest: (foe) => askContest(context, ask, id, foe),
    effect: (askOn) => askEffect(ask, ["nothing", ...EFFECTS], () => fighterOf(context.scene, askOn())),
  });
}
