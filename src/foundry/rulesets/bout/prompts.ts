import type { Answer } from "../../../rules/bout/answers.ts";
import type { Bout, Prompt } from "../../../rules/bout/types.ts";
import type { Ask } from "../../forms/ask.ts";
import type { Form } from "../../forms/form.ts";
import { t } from "../../words.ts";
import { verdictForm } from "../verdict-form.ts";
import type { Setting } from "../view.ts";
import { counterForm } from "./attack-form.ts";
import { defendForm, outbidForm } from "./defence-form.ts";
import { askCheck, askContest, askEffect, askEffectKind } from "./fields.ts";
import { turnForm } from "./turn-form.ts";
import { diceText } from "./words.ts";

export function promptForm(setting: Setting<Bout>, prompt: Prompt, ask: Ask): Form<Answer> {
  switch (prompt.kind) {
    case "bid":
      return bidForm(prompt.most, ask);
    case "turn":
      return turnForm(setting, prompt.fighter, ask);
    case "defend":
      return defendForm(setting, prompt, ask);
    case "outbid":
      return outbidForm(setting, prompt, ask);
    case "counter":
      return counterForm(setting, prompt, ask);
    case "verdict":
      return offScriptForm(setting, prompt, ask);
  }
}

function bidForm(most: number, ask: Ask): Form<Answer> {
  const bid = ask.slider("bid", t("bout.form.initiativeBid"), 0, most, Math.floor(most / 2));
  return {
    sentence: t("bout.ask.bid", { dice: diceText(most) }),
    notes: [t("bout.form.keeps", { dice: diceText(most - bid) })],
    warnings: bid === most ? [t("bout.form.noReserve")] : [],
    choices: [{ label: t("bout.form.seal"), answer: { type: "bid", bid } }],
  };
}

function offScriptForm(
  setting: Setting<Bout>,
  { fighter, note }: Prompt & { kind: "verdict" },
  ask: Ask,
): Form<Answer> {
  return verdictForm(setting, ask, {
    sentence: t("bout.ask.verdict", { name: setting.name(fighter), note }),
    fighter,
    named: setting.target ?? null,
    check: () => askCheck(setting, ask, fighter, true),
    contest: (foe) => askContest(setting, ask, fighter, foe, true),
    effect(askOn) {
      const kind = askEffectKind(ask, ["nothing", "hit", "wound", "condition", "treat", "heal", "kill"]);
      return kind === "nothing" ? { kind } : askEffect(setting, ask, kind, askOn());
    },
  });
}
