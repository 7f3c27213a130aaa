import type { Answer } from "../../../rules/bout/answers.ts";
import type { Bout, Prompt } from "../../../rules/bout/types.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { modifierNotes } from "../../views/uses.ts";
import { verdictForm } from "../../views/verdict-form.ts";
import type { ViewContext } from "../../views/view.ts";
import { counterForm } from "./attack-form.ts";
import { defendForm, outbidForm } from "./defence-form.ts";
import { askCheck, askContest, askEffect, askEffectKind } from "./fields.ts";
import { turnForm } from "./turn-form.ts";
import { diceText } from "./words.ts";

export function promptForm(context: ViewContext<Bout>, prompt: Prompt, ask: Ask): Form<Answer> {
  switch (prompt.kind) {
    case "bid":
      return bidForm(context, prompt, ask);
    case "turn":
      return turnForm(context, prompt.fighter, ask);
    case "defend":
      return defendForm(context, prompt, ask);
    case "outbid":
      return outbidForm(context, prompt, ask);
    case "counter":
      return counterForm(context, prompt, ask);
    case "verdict":
      return offScriptForm(context, prompt, ask);
  }
}

function bidForm(context: ViewContext<Bout>, { fighter, most }: Prompt & { kind: "bid" }, ask: Ask): Form<Answer> {
  const bid = ask.slider("bid", t("bout.form.initiativeBid"), 0, most, Math.floor(most / 2));
  return {
    sentence: t("bout.ask.bid", { dice: diceText(most) }),
    notes: [t("bout.form.keeps", { dice: diceText(most - bid) }), ...modifierNotes(context, fighter, ["initiative"])],
    warnings: bid === most ? [t("bout.form.noReserve")] : [],
    choices: [{ label: t("bout.form.seal"), answer: { type: "bid", bid } }],
  };
}

function offScriptForm(
  context: ViewContext<Bout>,
  { fighter, note }: Prompt & { kind: "verdict" },
  ask: Ask,
): Form<Answer> {
  return verdictForm(context, ask, {
    sentence: t("bout.ask.verdict", { name: context.name(fighter), note }),
    fighter,
    named: context.target ?? null,
    check: () => askCheck(context, ask, fighter, true),
    contest: (foe) => askContest(context, ask, fighter, foe, true),
    effect(askOn) {
      const kind = askEffectKind(ask, ["nothing", "hit", "wound", "condition", "treat", "heal", "kill"]);
      return kind === "nothing" ? { kind } : askEffect(context, ask, kind, askOn());
    },
  });
}
