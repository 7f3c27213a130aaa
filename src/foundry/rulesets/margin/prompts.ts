import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { Answer } from "../../../rules/margin/answers.ts";
import { spellOf } from "../../../rules/margin/casting.ts";
import { suggestedEffect } from "../../../rules/margin/injuries.ts";
import type { Margin, Prompt } from "../../../rules/margin/types.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { explain, t } from "../../lib/words.ts";
import { nearestFirst } from "../../views/ground.ts";
import { fighterOptions } from "../../views/options.ts";
import { verdictForm } from "../../views/verdict-form.ts";
import type { ViewContext } from "../../views/view.ts";
import { askCheck, askContest, askDifficulty, askEffect, askInjury } from "./fields.ts";
import { castBar } from "./odds.ts";
import { declarationForm, extraActionForm } from "./turn-form.ts";
import { actionText, injuryHint, injuryText } from "./words.ts";

type Asked<K extends Prompt["kind"]> = Prompt & { kind: K };

export function promptForm(context: ViewContext<Margin>, prompt: Prompt, ask: Ask): Form<Answer> {
  switch (prompt.kind) {
    case "declare":
      return declarationForm(context, prompt.fighter, ask);
    case "extra":
      return extraActionForm(context, prompt.fighter, ask);
    case "retarget":
      return retargetForm(context, prompt);
    case "difficulty":
      return difficultyForm(context, prompt, ask);
    case "injury":
      return injuryForm(context, prompt, ask);
    case "verdict":
      return offScriptForm(context, prompt, ask);
  }
}

function retargetForm(context: ViewContext<Margin>, prompt: Asked<"retarget">): Form<Answer> {
  const targets = nearestFirst(
    context,
    prompt.fighter,
    fighterOptions(context, (id) => prompt.targets.includes(id)),
  );
  return {
    sentence: t("margin.ask.retarget", {
      why: explain(prompt, "margin"),
      action: t(`margin.action.${prompt.deed.action}`),
    }),
    choices: [...targets, { value: null, label: t("margin.form.letGo") }].map(({ value, label }) => ({
      label,
      answer: { type: "retarget", target: value },
    })),
  };
}

function difficultyForm(context: ViewContext<Margin>, prompt: Asked<"difficulty">, ask: Ask): Form<Answer> {
  const { fighter, disturbed } = prompt;
  const difficulty = askDifficulty(ask);
  const spell = spellOf(fighterOf(context.scene, fighter), prompt.spell);
  const modifier = footingOf(context.scene, fighter).play?.declaration.modifier ?? 0;
  return {
    sentence: t("margin.ask.difficulty", { name: context.name(fighter), spell: context.item(fighter, prompt.spell) }),
    odds: spell ? [castBar(context, fighter, spell, difficulty, modifier)] : [],
    notes: disturbed ? [t("margin.card.disturbed", { disturbed })] : [],
    choices: [{ label: t("form.roll"), answer: { type: "difficulty", difficulty } }],
  };
}

function injuryForm(
  context: ViewContext<Margin>,
  { fighter, suggestion, damage, maximum }: Asked<"injury">,
  ask: Ask,
): Form<Answer> {
  const victim = fighterOf(context.scene, fighter);
  const injury = askInjury(context, ask, fighter, suggestion.location, (location) =>
    suggestedEffect(victim, location, damage, maximum),
  );
  const rewritten = injury.location !== suggestion.location || injury.effect !== suggestion.effect;
  return {
    sentence: t("margin.ask.injury", { damage, maximum, injury: injuryText(context, fighter, suggestion) }),
    notes: [injuryHint(context, fighter, injury)],
    choices: [
      { label: t(rewritten ? "margin.form.rewrite" : "margin.form.confirm"), answer: { type: "injury", injury } },
    ],
  };
}

function offScriptForm(context: ViewContext<Margin>, { fighter, deed }: Asked<"verdict">, ask: Ask): Form<Answer> {
  // A spell's modifier has already counted, in its casting.
  const declared = deed.action === "cast" ? 0 : (footingOf(context.scene, fighter).play?.declaration.modifier ?? 0);
  return verdictForm(context, ask, {
    sentence: t("margin.ask.verdict", { deed: actionText(context, fighter, deed) }),
    fighter,
    named: "target" in deed ? deed.target : null,
    check: () => askCheck(context, ask, fighter, declared),
    contest: (foe) => askContest(context, ask, fighter, foe, declared),
    effect: (askOn) => askEffect(context, ask, ["nothing", "damage", "heal", "condition", "injury"], askOn),
  });
}
