import { fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Answer, Verdict } from "../../../rules/margin/answers.ts";
import { spellOf } from "../../../rules/margin/casting.ts";
import { poolOf } from "../../../rules/margin/checks.ts";
import { suggestedEffect } from "../../../rules/margin/injuries.ts";
import type { Margin, Prompt } from "../../../rules/margin/types.ts";
import type { Ask } from "../../forms/ask.ts";
import type { Form, OddsBar } from "../../forms/form.ts";
import { explain, t } from "../../words.ts";
import { fighterOptions, wordOptions } from "../options.ts";
import type { Setting } from "../view.ts";
import { declarationForm } from "./declaration-form.ts";
import { askContest, askDifficulty, askEffect, askInjury, askTraits } from "./fields.ts";
import { castBar, checkBar, contestBar } from "./odds.ts";
import { actionText, injuryText } from "./words.ts";

type Asked<K extends Prompt["kind"]> = Prompt & { kind: K };

export function promptForm(setting: Setting<Margin>, prompt: Prompt, ask: Ask): Form<Answer> {
  switch (prompt.kind) {
    case "declare":
      return declarationForm(setting, prompt.fighter, ask);
    case "retarget":
      return retargetForm(setting, prompt);
    case "difficulty":
      return difficultyForm(setting, prompt, ask);
    case "injury":
      return injuryForm(prompt, ask);
    case "verdict":
      return verdictForm(setting, prompt, ask);
  }
}

function retargetForm(setting: Setting<Margin>, prompt: Asked<"retarget">): Form<Answer> {
  const targets = fighterOptions(setting, (id) => prompt.targets.includes(id));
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

function difficultyForm(setting: Setting<Margin>, prompt: Asked<"difficulty">, ask: Ask): Form<Answer> {
  const { fighter, disturbed } = prompt;
  const difficulty = askDifficulty(ask);
  const spell = spellOf(fighterOf(setting.scene, fighter), prompt.spell);
  const modifier = footingOf(setting.scene, fighter).play?.declaration.modifier ?? 0;
  return {
    sentence: t("margin.ask.difficulty", { name: setting.name(fighter), spell: setting.item(fighter, prompt.spell) }),
    odds: spell ? [castBar(setting, fighter, spell, difficulty, modifier)] : [],
    notes: disturbed ? [t("margin.card.disturbed", { disturbed })] : [],
    choices: [{ label: t("form.roll"), answer: { type: "difficulty", difficulty } }],
  };
}

function injuryForm({ suggestion, damage, maximum }: Asked<"injury">, ask: Ask): Form<Answer> {
  const injury = askInjury(ask, suggestion.location, (location) => suggestedEffect(location, damage, maximum));
  const rewritten = injury.location !== suggestion.location || injury.effect !== suggestion.effect;
  return {
    sentence: t("margin.ask.injury", { damage, maximum, injury: injuryText(suggestion) }),
    notes: [t(`margin.injuryHint.${injury.effect}`)],
    choices: [
      { label: t(rewritten ? "margin.form.rewrite" : "margin.form.confirm"), answer: { type: "injury", injury } },
    ],
  };
}

function verdictForm(setting: Setting<Margin>, { fighter, deed }: Asked<"verdict">, ask: Ask): Form<Answer> {
  const { scene } = setting;
  const named = "target" in deed ? deed.target : null;
  const present = fighterOptions(setting, (id) => isPresent(scene, id));
  const kind = ask.chips("test", t("margin.form.test"), wordOptions("margin.test", ["none", "check", "contest"]));
  // A spell's modifier has already counted, in its casting.
  const declared = deed.action === "cast" ? 0 : (footingOf(scene, fighter).play?.declaration.modifier ?? 0);
  let test: Verdict["test"] = { kind: "none" };
  const odds: OddsBar[] = [];
  if (kind === "check") {
    const traits = askTraits(setting, ask, "attribute", fighter);
    test = { kind, traits, modifier: ask.modifier(declared), difficulty: askDifficulty(ask) };
    odds.push(checkBar(t("margin.deeds.check"), poolOf(scene, fighter, traits, test.modifier), test.difficulty));
  } else if (kind === "contest") {
    const others = present.filter(({ value }) => value !== fighter);
    const foe = ask.select("foe", t("form.against"), others, named) ?? fighter;
    test = { kind, ...askContest(setting, ask, fighter, foe, declared) };
    odds.push(contestBar(setting, fighter, test));
  }
  const effect = askEffect(setting, ask, ["nothing", "damage", "heal", "condition", "injury"]);
  const likely = test.kind === "contest" ? test.foe : (named ?? fighter);
  const on = (effect.kind !== "nothing" && ask.select("on", t("form.target"), present, likely)) || fighter;
  const text = ask.text("text", t("margin.form.outcome"));
  return {
    sentence: t("margin.ask.verdict", { deed: actionText(setting, fighter, deed) }),
    odds,
    choices: [
      {
        label: t(kind === "none" ? "margin.form.happens" : "form.roll"),
        answer: { type: "verdict", test, effect, on, text },
      },
    ],
  };
}
