import type { Answer, Defence } from "../../../rules/clash/answers.ts";
import { isMeleeCard } from "../../../rules/clash/battlefield.ts";
import { isInterruptible } from "../../../rules/clash/count.ts";
import { moraleScore } from "../../../rules/clash/fighter.ts";
import { attackEffort, defenceEffort, flourishBlow, meleeTerms } from "../../../rules/clash/melee.ts";
import { shotDefence, shotEffort } from "../../../rules/clash/missiles.ts";
import { chanceToBeShot, oddsOf, safestDefence } from "../../../rules/clash/odds.ts";
import type { Clash, Prompt } from "../../../rules/clash/types.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { list, t } from "../../lib/words.ts";
import { hitChanceText } from "../../views/in-words.ts";
import { verdictForm } from "../../views/verdict-form.ts";
import type { ViewContext } from "../../views/view.ts";
import { askCheck, askContest, askEffect } from "./fields.ts";
import { blowBar, harmBar, rollNotes } from "./odds.ts";
import { acceptForm, stakesForm } from "./stakes-forms.ts";
import { cardForm } from "./turn-form.ts";
import { cardText } from "./words.ts";

type Asked<K extends Prompt["kind"]> = Prompt & { kind: K };

export function promptForm(context: ViewContext<Clash>, prompt: Prompt, ask: Ask): Form<Answer> {
  const name = context.name(prompt.fighter);
  switch (prompt.kind) {
    case "card":
    case "recard":
      return cardForm(context, prompt, ask);
    case "defend":
      return defendForm(context, prompt, ask);
    case "grip":
      return gripForm(context, prompt);
    case "stakes":
      return stakesForm(context, prompt, ask);
    case "accept":
      return acceptForm(context, prompt);
    case "verdict":
      return offScriptForm(context, prompt, ask);
    case "cost": {
      const text = ask.text("cost", t("clash.form.cost"));
      const free = { label: t("clash.form.noCost"), answer: { type: "cost", paid: false, text: "" } } as const;
      const paid = { label: t("clash.form.costPaid"), answer: { type: "cost", paid: true, text } } as const;
      return { sentence: t("clash.ask.cost", { name }), choices: text ? [paid, free] : [free, paid] };
    }
    case "nerve":
      return {
        sentence: t("clash.ask.nerve", { name, morale: moraleScore(fighterOf(context.scene, prompt.fighter)) }),
        choices: [true, false].map((check) => ({
          label: t(check ? "clash.form.checkMorale" : "clash.form.noCheck"),
          answer: { type: "nerve", check },
        })),
      };
    case "flourish": {
      const effect = askEffect(ask, "effect", t("clash.form.effect"), "hit");
      const stunt = flourishBlow(context.scene, prompt.fighter);
      const bar = stunt ? blowBar(context, stunt, prompt.target) : harmBar(context, prompt.target, 0);
      return {
        sentence: t("clash.ask.flourish", { name, target: context.name(prompt.target) }),
        odds: effect === "hit" ? [bar] : [],
        choices: [{ label: t("form.apply"), answer: { type: "flourish", effect } }],
      };
    }
    case "broken":
      return {
        sentence: t("clash.ask.broken", { names: list(prompt.fighters.map((id) => context.name(id))) }),
        choices: (["fled", "surrendered"] as const).map((presence) => ({
          label: t(`deed.become.${presence}`),
          answer: { type: "broken", presence },
        })),
      };
  }
}

function defendForm(
  context: ViewContext<Clash>,
  { fighter, attacker, defences }: Asked<"defend">,
  ask: Ask,
): Form<Answer> {
  const { scene } = context;
  const card = footingOf(scene, attacker).play?.card;
  const shot = shotEffort(scene, attacker, card?.action === "shoot" ? card.weapon : "", fighter);
  const modifier = ask.modifier();
  const safest = safestDefence(scene, shot, fighter);
  const pending = footingOf(scene, fighter).play;
  const atStake = pending?.action === "pending" && pending.card.action !== "guard";
  const hint = (defence: Defence): string =>
    hitChanceText(context, chanceToBeShot(scene, shot, fighter, defence, modifier));
  const keeps = atStake && defences.includes("block") && !isInterruptible(pending.card);
  const rolls = defences.flatMap((defence) => (defence === "stand" ? [] : shotDefence(scene, fighter, defence)));
  return {
    sentence: t("clash.ask.defend", { name: context.name(fighter), attacker: context.name(attacker) }),
    notes: [
      ...(atStake ? [t(keeps ? "clash.form.blockKeeps" : "clash.form.losesAction")] : []),
      ...rollNotes(context, shot, ...rolls),
    ],
    odds: [blowBar(context, shot, fighter)],
    choices: [safest, ...defences.filter((defence) => defence !== safest)].map((defence) => ({
      label: t(`clash.defence.${defence}`),
      hint: hint(defence),
      answer: { type: "defend", defence, modifier },
    })),
  };
}

function gripForm(context: ViewContext<Clash>, { fighter, attacker }: Asked<"grip">): Form<Answer> {
  const { scene } = context;
  const card = footingOf(scene, attacker).play?.card;
  const shot = shotEffort(scene, attacker, card?.action === "shoot" ? card.weapon : "", fighter);
  const chance =
    card && isMeleeCard(card)
      ? oddsOf(
          scene,
          meleeTerms(scene, attackEffort(scene, attacker, card), defenceEffort(scene, fighter, attacker, false)),
        ).win
      : chanceToBeShot(scene, shot, fighter, safestDefence(scene, shot, fighter));
  return {
    sentence: t("clash.ask.grip", { name: context.name(fighter), attacker: context.name(attacker) }),
    choices: [true, false].map((letGo) => ({
      label: t(letGo ? "clash.form.letGo" : "clash.form.holdOn"),
      hint: hitChanceText(context, letGo ? chance : 1),
      answer: { type: "grip", letGo },
    })),
  };
}

function offScriptForm(context: ViewContext<Clash>, { fighter, rolled }: Asked<"verdict">, ask: Ask): Form<Answer> {
  const card = footingOf(context.scene, fighter).play?.card;
  return verdictForm(context, ask, {
    sentence: t("clash.ask.verdict", { card: card ? cardText(context, fighter, card) : "" }),
    fighter,
    named: card && "target" in card ? card.target : null,
    rolled,
    check: () => askCheck(context, ask, fighter),
    contest: (foe) => askContest(context, ask, fighter, foe),
    effect(askOn) {
      const effect = askEffect(ask, "effect", t("clash.form.effect"), "nothing");
      if (effect !== "nothing") askOn();
      return effect;
    },
  });
}
