import { isPresent } from "../../../rules/core/scene.ts";
import type { Answer, OffScript, Verdict } from "../../../rules/maim/answers.ts";
import type { Part } from "../../../rules/maim/sheet.ts";
import type { Maim, Prompt } from "../../../rules/maim/types.ts";
import type { Ask } from "../../forms/ask.ts";
import { mapAnswers, type Form, type OddsBar } from "../../forms/form.ts";
import { t } from "../../words.ts";
import { fighterOptions, wordOptions } from "../options.ts";
import type { Setting } from "../view.ts";
import { blockForm, dodgeForm } from "./defence-form.ts";
import { askEffect, EFFECTS } from "./fields.ts";
import { checkBar, contestBar } from "./odds.ts";
import { turnForm } from "./turn-form.ts";
import { deedText, partName } from "./words.ts";

export function promptForm(setting: Setting<Maim>, prompt: Prompt, ask: Ask): Form<Answer> {
  const { turn, exchange } = setting.scene.fight.state;
  if (prompt.kind === "limb")
    return mapAnswers(limbForm(setting, prompt.fighter, prompt.part), (confirmed) => ({ type: "limb", confirmed }));
  if (exchange) return exchange.stage === "block" ? blockForm(setting, exchange) : dodgeForm(setting, exchange, ask);
  if (!turn) return { sentence: t("refusal.promptClosed"), choices: [] };
  return turn.offScript ? verdictForm(setting, turn.fighter, turn.offScript, ask) : turnForm(setting, turn, ask);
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

function verdictForm(setting: Setting<Maim>, id: string, deed: OffScript, ask: Ask): Form<Answer> {
  const { scene } = setting;
  const present = fighterOptions(setting, (other) => isPresent(scene, other));
  const kind = ask.chips("test", t("maim.form.test"), wordOptions("maim.test", ["none", "check", "contest"]));
  let test: Verdict["test"] = { kind: "none" };
  const odds: OddsBar[] = [];
  if (kind === "check") {
    test = { kind, modifier: ask.modifier() };
    odds.push(checkBar(scene, id, test.modifier));
  } else if (kind === "contest") {
    const others = present.filter(({ value }) => value !== id);
    test = { kind, foe: ask.select("foe", t("form.against"), others, deed.target) ?? id, modifier: ask.modifier() };
    odds.push(contestBar(scene, id, test.foe, test.modifier));
  }
  const effect = askEffect(ask, ["nothing", ...EFFECTS]);
  const on = (effect.kind !== "nothing" && ask.select("on", t("form.target"), present, deed.target ?? id)) || id;
  return {
    sentence: t("maim.ask.verdict", { deed: deedText(setting, id, deed) }),
    odds,
    choices: [
      {
        label: t(kind === "none" ? "maim.form.happens" : "form.roll"),
        answer: { type: "verdict", test, effect, on, text: ask.text("text", t("maim.form.outcome")) },
      },
    ],
  };
}
