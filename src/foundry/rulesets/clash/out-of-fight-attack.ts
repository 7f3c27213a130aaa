import type { Blow, Ruling } from "../../../rules/clash/answers.ts";
import { hasShield } from "../../../rules/clash/battlefield.ts";
import { BRAWLING, isUp } from "../../../rules/clash/fighter.ts";
import { chanceOfBlow } from "../../../rules/clash/odds.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { hitChanceText } from "../../views/in-words.ts";
import { itemOptions } from "../../views/options.ts";
import type { Command, ViewContext } from "../../views/view.ts";

export function strikeForm(context: ViewContext<Clash>, fighter: string, ask: Ask): Form<Ruling> {
  const throwable = fighterOf(context.scene, fighter).items.weapon.filter(({ stats }) => stats.kind === "thrown");
  const options = [
    { value: BRAWLING, label: t("clash.fists") },
    ...itemOptions(
      context,
      fighter,
      throwable.map(({ id }) => id),
    ),
  ];
  const chosen = ask.chips("weapon", t("form.weapon"), options);
  const weapon = chosen === BRAWLING ? null : chosen;
  return {
    sentence: t("clash.ask.strike"),
    choices: [
      {
        label: t("form.roll"),
        answer: { type: "strike", fighter, weapon, thrown: weapon !== null, modifier: ask.modifier() },
      },
    ],
  };
}

export function receiveForm(blow: Blow): Command<Clash>["form"] {
  return (context, fighter, ask) => {
    const { scene } = context;
    const block = blow.shot && hasShield(scene, fighter) ? (["block"] as const) : [];
    const up = isUp(fighterOf(scene, fighter));
    const modifier = up ? ask.modifier() : 0;
    const defences = up ? ([...block, "evade", "stand", "none"] as const) : (["none"] as const);
    return {
      sentence: t("clash.ask.receive", { name: context.name(fighter), score: blow.score }),
      choices: defences.map((defence) => ({
        label: t(`clash.defence.${defence}`),
        hint: hitChanceText(context, chanceOfBlow(scene, fighter, blow, defence, modifier)),
        answer: { type: "receive", fighter, blow, defence, modifier },
      })),
    };
  };
}
