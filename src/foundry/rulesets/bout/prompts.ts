import type { Answer, AnswerOf } from "../../../rules/bout/answers.ts";
import type { Bout, Prompt } from "../../../rules/bout/types.ts";
import { isPresent } from "../../../rules/core/scene.ts";
import type { Ask } from "../../forms/ask.ts";
import type { Form } from "../../forms/form.ts";
import { t } from "../../words.ts";
import { fighterOptions, wordOptions } from "../options.ts";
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
      return verdictForm(setting, prompt, ask);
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

function verdictForm(setting: Setting<Bout>, { fighter, note }: Prompt & { kind: "verdict" }, ask: Ask): Form<Answer> {
  const kind = ask.chips("test", t("bout.form.test"), wordOptions("bout.test", ["none", "check", "contest"]));
  const check = kind === "check" ? askCheck(setting, ask, fighter, true) : null;
  const contest = kind === "contest" ? askContest(setting, ask, fighter, true) : null;
  let test: AnswerOf<"verdict">["test"] = { kind: "none" };
  if (check) test = { kind: "check", ...check.terms };
  if (contest) test = { kind: "contest", ...contest.terms };

  const does = askEffectKind(ask, ["nothing", "hit", "wound", "condition", "treat", "heal", "kill"]);
  const present = fighterOptions(setting, (id) => isPresent(setting.scene, id));
  const likely = contest?.terms.foe ?? setting.target ?? fighter;
  const on = (does !== "nothing" && ask.select("on", t("form.target"), present, likely)) || fighter;
  const effect = askEffect(setting, ask, does, on);
  return {
    sentence: t("bout.ask.verdict", { name: setting.name(fighter), note }),
    odds: (check ?? contest)?.odds ?? [],
    choices: [
      {
        label: t(test.kind === "none" ? "bout.form.happens" : "form.roll"),
        answer: { type: "verdict", test, effect, on, text: ask.text("text", t("bout.form.outcome")) },
      },
    ],
  };
}
