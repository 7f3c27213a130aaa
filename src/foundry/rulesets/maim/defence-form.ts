import { fighterOf } from "../../../rules/core/scene.ts";
import type { Answer, Dodge } from "../../../rules/maim/answers.ts";
import { shieldAc } from "../../../rules/maim/armor.ts";
import { bonusOf } from "../../../rules/maim/attack.ts";
import { bandBetween } from "../../../rules/maim/battlefield.ts";
import { acAgainst, blockingShield, meansOf, mostUsefulDice, type Means } from "../../../rules/maim/defence.ts";
import { blockCost } from "../../../rules/maim/economy.ts";
import { meansIn } from "../../../rules/maim/exchange.ts";
import { conOf, tollOf } from "../../../rules/maim/fighter.ts";
import { dodgeOdds, dodgeTotals, swingOdds } from "../../../rules/maim/odds.ts";
import { orderedBlock, orderedDodge } from "../../../rules/maim/orders.ts";
import type { Part } from "../../../rules/maim/sheet.ts";
import type { ExchangeAt } from "../../../rules/maim/state.ts";
import type { Maim, Shield } from "../../../rules/maim/types.ts";
import type { Ask } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { counted, t } from "../../lib/words.ts";
import { chanceText } from "../../views/in-words.ts";
import { partWord } from "../../views/names.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { tierBar } from "./odds.ts";
import { damageText } from "./words.ts";

/** The likely number of dice has a bar, and so have its neighbours. Every number has its odds on its button. */
const MOST_BARS = 3;

export function shieldText(shield: Shield): string {
  return t("maim.sheet.shieldLine", { ac: shieldAc(shield), hp: shield.stats.hp });
}

export function blockForm(context: ViewContext<Maim>, exchange: ExchangeAt<"block">): Form<Answer> {
  const { scene } = context;
  const { attacker, victim, part, edge, swing } = exchange;
  const fighter = fighterOf(scene, victim);
  const shield = blockingShield(scene, victim, edge);
  const likely = orderedBlock(fighter, part);
  const unaided = dodgeTotals(meansOf(scene, victim, edge, bandBetween(scene, attacker, victim)), 0);
  const hint = (block: boolean): string =>
    block && shield ? shieldText(shield) : t("maim.form.armorThere", { ac: acAgainst(fighter, part, edge) });
  return {
    sentence: t("maim.ask.block", {
      attacker: context.name(attacker),
      part: partWord(context, victim, part),
      damage: damageText(swing.die, bonusOf(swing)),
    }),
    notes: applicable(
      swing.brutal && t("maim.note.brutal"),
      t(`maim.blockCost.${blockCost(scene)}`),
      ...modifierNotes(context, victim, ["armor"]),
    ),
    odds: [tierBar(fighter, t("maim.odds.unblocked"), swingOdds(fighter, [part], swing, edge, unaided))],
    choices: [likely, !likely].map((block) => ({
      label: t(block ? "maim.form.block" : "maim.form.noBlock"),
      hint: hint(block),
      answer: { type: "block", block },
    })),
  };
}

/** A button for each number of Hit Dice worth rolling, with what it buys and what it risks. */
export function dodges(
  context: ViewContext<Maim>,
  id: string,
  ask: Ask,
  { means, part, damage }: { means: Means; part: Part; damage: number },
): Omit<Form<Dodge>, "sentence"> {
  const fighter = fighterOf(context.scene, id);
  const ordered = orderedDodge(fighter, means, part, damage);
  const parry =
    means.parry !== null &&
    ask.toggle("parry", t("maim.form.parry", { weapon: context.item(id, means.parry.weapon) }), ordered.parry);
  const modifier = means.hitDice + means.unarmored > 0 ? ask.modifier() : 0;
  const most = mostUsefulDice(means, damage, { parry, modifier });
  const likely = Math.min(most, ordered.hitDice + Number(ordered.parry && !parry));
  const ways = Array.from({ length: most + 1 }, (_, hitDice) => {
    const answer = { hitDice, parry, modifier };
    const none = parry ? "maim.form.parryOnly" : "maim.form.noDice";
    const label = hitDice > 0 ? counted("maim.hitDice", hitDice) : t(none);
    return { answer, label, odds: dodgeOdds(fighter, part, damage, means, answer) };
  });
  const firstBar = Math.max(0, likely + 2 - MOST_BARS);
  const riposte = ways[0]?.odds.riposte ?? 0;
  return {
    notes: applicable(
      t("maim.note.standing", {
        part: partWord(context, id, part),
        wounds: counted("maim.wounds", fighter.stats.parts[part].wounds),
        toll: tollOf(fighter),
        con: conOf(fighter),
      }),
      ...modifierNotes(context, id, ["defence"], { weapon: means.guard }),
      means.unarmored > 0 && t("maim.note.unarmored"),
      parry && t("maim.note.riposte", { chance: chanceText(context, riposte) }),
    ),
    odds: ways.slice(firstBar, firstBar + MOST_BARS).map(({ label, odds }) => tierBar(fighter, label, odds.tiers)),
    choices: [...ways.slice(likely, likely + 1), ...ways.toSpliced(likely, 1)].map(({ answer, label, odds }) => ({
      label,
      dice: answer.hitDice,
      hint: t(answer.hitDice > 0 ? "maim.form.dodgeHint" : "maim.form.noDiceHint", {
        unhurt: chanceText(context, odds.tiers.none),
        risk: chanceText(context, odds.exhaustion),
      }),
      answer,
    })),
  };
}

export function dodgeForm(context: ViewContext<Maim>, exchange: ExchangeAt<"dodge">, ask: Ask): Form<Answer> {
  const { attacker, victim, part, damage, riposte } = exchange;
  const sentence = t(riposte ? "maim.ask.dodgeRiposte" : "maim.ask.dodge", {
    attacker: context.name(attacker),
    part: partWord(context, victim, part),
    damage,
  });
  const form = dodges(context, victim, ask, { means: meansIn(context.scene, exchange), part, damage });
  return mapAnswers({ ...form, sentence }, (dodge) => ({ type: "dodge", ...dodge }));
}
