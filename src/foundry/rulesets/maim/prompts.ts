import type { Answer, OffScript } from "../../../rules/maim/answers.ts";
import type { Part } from "../../../rules/maim/sheet.ts";
import type { Maim, Prompt } from "../../../rules/maim/types.ts";
import type { Ask } from "../../forms/ask.ts";
import { mapAnswers, type Form } from "../../forms/form.ts";
import { t } from "../../words.ts";
import { verdictForm } from "../verdict-form.ts";
import type { Setting } from "../view.ts";
import { blockForm, dodgeForm } from "./defence-form.ts";
import { askCheck, askContest, askEffect, EFFECTS } from "./fields.ts";
import { turnForm } from "./turn-form.ts";
import { actionText, partName } from "./words.ts";

export function promptForm(setting: Setting<Maim>, prompt: Prompt, ask: Ask): Form<Answer> {
  const { turn, exchange } = setting.scene.fight.state;
  if (prompt.kind === "limb")
    return mapAnswers(limbForm(setting, prompt.fighter, prompt.part), (confirmed) => ({ type: "limb", confirmed }));
  if (exchange) return exchange.stage === "block" ? blockForm(setting, exchange) : dodgeForm(setting, exchange, ask);
  if (!turn) return { sentence: t("refusal.promptClosed"), choices: [] };
  return turn.offScript ? offScriptForm(setting, turn.fighter, turn.offScript, ask) : turnForm(setting, turn, ask);
}

export function limbForm(setting: Setting<Maim>, id: string, part: Part): Form<boolean> {
  return {
    sentence: t("maim.ask.limb", { name: setting.name(id), part: partName(part) }),
    choices: [
      { label: t("maim.form.loseLimb"), answer: true },
      { label: t("maim.form.saveLimb"), hint: t("maim.form.saveLimbHint"), answer: false },
    ],
  };
}

function offScriptForm(setting: Setting<Maim>, id: string, deed: OffScript, ask: Ask): Form<Answer> {
  return verdictForm(setting, ask, {
    sentence: t("maim.ask.verdict", { deed: actionText(setting, id, deed) }),
    fighter: id,
    named: deed.target,
    check: () => askCheck(setting, ask, id),
    contest: (foe) => askContest(setting, ask, id, foe),
    effect(askOn) {
      const effect = askEffect(ask, ["nothing", ...EFFECTS]);
      if (effect.kind !== "nothing") askOn();
      return effect;
    },
  });
}
