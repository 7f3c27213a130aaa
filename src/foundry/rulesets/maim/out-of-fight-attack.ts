import { partStruck } from "../../../rules/core/creatures/body-plans.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { MAX_DISADVANTAGES, type Blow, type Dodge, type Ruling } from "../../../rules/maim/answers.ts";
import { acAgainst, blockingShield } from "../../../rules/maim/defence.ts";
import { isSevered, readyDice } from "../../../rules/maim/fighter.ts";
import { meansAgainst, strikeTerms } from "../../../rules/maim/out-of-fight-attack.ts";
import { PARTS } from "../../../rules/maim/sheet.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import type { Ask } from "../../views/ask.ts";
import { applying, mapAnswers, type Form } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { partWord } from "../../views/names.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { askForce, askWeapon, termsNotes } from "./attack-form.ts";
import { dodges, shieldText } from "./defence-form.ts";
import { askBand } from "./fields.ts";
import { askLonePresses } from "./press-form.ts";

/** An attack outside a fight, where the roller says how the target stands. */
export function strikeForm(context: ViewContext<Maim>, id: string, ask: Ask): Form<Ruling> {
  const fighter = fighterOf(context.scene, id);
  const band = askBand(ask, "standard");
  const arms = askWeapon(context, id, ask, band);
  const prone = ask.toggle("prone", t("maim.form.targetProne"));
  const free = ask.number("free", t("maim.form.free"), 0, MAX_DISADVANTAGES, 0);
  const force = askForce(ask, fighter);
  const dice = readyDice(fighter) - Number(force.brutal);
  const presses = askLonePresses(ask, fighter, { free: free + Number(prone), dice });
  const ruling = { type: "strike", fighter: id, band, prone, free, ...arms, ...force, presses } as const;
  return {
    sentence: t("maim.ask.strike"),
    notes: termsNotes(context, fighter, strikeTerms(context.scene, ruling)),
    choices: [{ label: t("form.roll"), answer: ruling }],
  };
}

export function receiveForm(blow: Blow): Command<Maim>["form"] {
  return (context, id, ask) => {
    const { scene } = context;
    const { edge } = blow;
    const fighter = fighterOf(scene, id);
    const part = partStruck(fighter, blow.part, PARTS);
    const taken = (block: boolean, dodge: Dodge | null): Ruling => ({
      type: "receive",
      fighter: id,
      blow,
      block,
      dodge,
    });
    const gone = isSevered(fighter, part);
    const damage = Math.max(0, blow.damage - acAgainst(fighter, part, edge));
    const sentence = t(gone ? "maim.ask.receiveElsewhere" : "maim.ask.receive", {
      name: context.name(id),
      part: partWord(context, id, part),
      damage: blow.damage,
      left: damage,
    });
    const form: Form<Ruling> =
      gone || damage === 0
        ? { sentence, choices: applying(taken(false, null)) }
        : mapAnswers(
            { ...dodges(context, id, ask, { means: meansAgainst(scene, id, blow), part, damage }), sentence },
            (dodge) => taken(false, dodge),
          );
    const shield = blockingShield(scene, id, edge);
    if (shield) form.choices.push({ label: t("maim.form.block"), hint: shieldText(shield), answer: taken(true, null) });
    return form;
  };
}
