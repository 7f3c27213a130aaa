import type { Blow, Ruling } from "../../../rules/clash/answers.ts";
import { hasShield } from "../../../rules/clash/battlefield.ts";
import { effort } from "../../../rules/clash/checks.ts";
import { BRAWLING, canWield, isAlert, skillFor } from "../../../rules/clash/fighter.ts";
import { meansOf } from "../../../rules/clash/modifiers.ts";
import { chanceOfBlow } from "../../../rules/clash/odds.ts";
import { blowDefence } from "../../../rules/clash/out-of-fight-attack.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { hitChanceText } from "../../views/in-words.ts";
import { itemOptions } from "../../views/options.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { rollNotes } from "./odds.ts";
import { weaponName } from "./words.ts";

export function strikeForm(context: ViewContext<Clash>, fighter: string, ask: Ask): Form<Ruling> {
  const striker = fighterOf(context.scene, fighter);
  const throwable = striker.items.weapon.filter((each) => each.stats.kind === "thrown" && canWield(striker, each));
  const options = [
    { value: BRAWLING, label: weaponName(context, fighter, null) },
    ...itemOptions(
      context,
      fighter,
      throwable.map(({ id }) => id),
    ),
  ];
  const chosen = ask.chips("weapon", t("form.weapon"), options);
  const weapon = chosen === BRAWLING ? null : chosen;
  const skill = skillFor(throwable.find(({ id }) => id === weapon) ?? null);
  const means = meansOf(context.scene, effort(context.scene, fighter, "attack", skill, { weapon }));
  return {
    sentence: t(hasHands(striker) ? "clash.ask.strike" : "clash.ask.slam"),
    notes: [
      ...modifierNotes(context, fighter, ["attack", "damage"], means),
      ...riderNotes(context, fighter, means.weapon ?? null),
    ],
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
    const up = isAlert(fighterOf(scene, fighter));
    const modifier = up ? ask.modifier() : 0;
    const defences = up ? ([...block, "evade", "stand", "none"] as const) : (["none"] as const);
    const rolls = defences.flatMap((defence) => blowDefence(scene, fighter, blow, defence, modifier) ?? []);
    return {
      sentence: t("clash.ask.receive", { name: context.name(fighter), score: blow.score }),
      notes: [
        ...rollNotes(context, ...rolls),
        ...(blow.pierces ? [t("clash.odds.pierces")] : modifierNotes(context, fighter, ["armor"])),
      ],
      choices: defences.map((defence) => ({
        label: t(`clash.defence.${defence}`),
        hint: hitChanceText(context, chanceOfBlow(scene, fighter, blow, defence, modifier)),
        answer: { type: "receive", fighter, blow, defence, modifier },
      })),
    };
  };
}
