import type { Blow, Defence, Ruling } from "../../../rules/margin/answers.ts";
import { attackPool } from "../../../rules/margin/attack.ts";
import { defencePool, isDefenceless } from "../../../rules/margin/defence.ts";
import { blowOdds } from "../../../rules/margin/odds.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { hitChanceText } from "../../views/in-words.ts";
import { wordOptions } from "../../views/options.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { askWeapon } from "./fields.ts";
import { parriers } from "./likely.ts";
import { attackNotes } from "./odds.ts";
import { poolText } from "./words.ts";

export function strikeForm(context: ViewContext<Margin>, fighter: string, ask: Ask): Form<Ruling> {
  const styles = wordOptions("margin.manoeuvre", ["single", "precise", "allOut"]);
  const style = ask.chips("style", t("margin.deeds.strike"), styles) ?? "single";
  const weapon = askWeapon(context, ask, "weapon", fighter);
  const twoWeapons = style !== "precise" && ask.toggle("twoWeapons", t("margin.form.twoWeapons"));
  const answer = { type: "strike", fighter, weapon, style, twoWeapons, modifier: ask.modifier() } as const;
  return {
    sentence: t("margin.ask.strike"),
    notes: [
      poolText(context, attackPool(context.scene, fighter, answer, answer.modifier)),
      ...attackNotes(context, fighter, weapon),
    ],
    choices: [{ label: t("form.roll"), answer }],
  };
}

export function receiveForm(blow: Blow): Command<Margin>["form"] {
  return (context, fighter, ask) => {
    const { scene } = context;
    const modifier = ask.modifier();
    const parries = parriers(scene, fighter, blow.missile).map((item): Defence => ({ stance: "parry", item }));
    const defences: Defence[] = isDefenceless(scene, fighter)
      ? []
      : [{ stance: "dodge" }, ...parries, { stance: "totalDefence" }, { stance: "undefended" }];
    return {
      sentence: t("margin.ask.receive", { name: context.name(fighter), total: blow.total }),
      notes: modifierNotes(context, fighter, ["defence", "armor"]),
      choices: [...defences, { stance: "helpless" } as const].map((defence) => ({
        label: t(`margin.defence.${defence.stance}`, {
          item: "item" in defence ? context.item(fighter, defence.item) : "",
        }),
        hint: hitChanceText(context, 1 - blowOdds(blow.total, defencePool(scene, fighter, defence, modifier)).miss),
        answer: { type: "receive", fighter, blow, defence, modifier },
      })),
    };
  };
}
