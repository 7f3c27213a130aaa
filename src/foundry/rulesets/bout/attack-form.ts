import type { Answer, AttackPlan } from "../../../rules/bout/answers.ts";
import { attackCost, attackFrom, coverAgainst, strokeCost, strokesOf } from "../../../rules/bout/attacks.ts";
import { armorAt, weaponInHand } from "../../../rules/bout/battlefield.ts";
import { manoeuvres, meansOf, profileOf } from "../../../rules/bout/fighter.ts";
import { chanceToHarm } from "../../../rules/bout/odds.ts";
import { orderedCounter } from "../../../rules/bout/orders.ts";
import { isShot, type Attack } from "../../../rules/bout/state.ts";
import type { Bout, Prompt, Scene } from "../../../rules/bout/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { signed, t } from "../../lib/words.ts";
import { itemOptions, NONE } from "../../views/options.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { askStroke, askZone } from "./fields.ts";
import { attackBars } from "./odds.ts";
import { askWager, outlay } from "./wager.ts";
import { diceText, handText, weaponName } from "./words.ts";

/** Below this chance of a wound, a blow is only worth making for the initiative and for the dice that it costs the foe. */
const FORLORN = 0.05;

export function isFoiledByArmor(scene: Scene, attack: Attack): boolean {
  if (scene.fight.practice || attack.manoeuvre?.wounds === false) return false;
  return (
    armorAt(scene, attack.target, attack.zone, attack.type) > Math.max(0, attack.bonus) &&
    chanceToHarm(scene, attack) < FORLORN
  );
}

function askManoeuvre(context: ViewContext<Bout>, ask: Ask, id: string): string | null {
  const known = manoeuvres(fighterOf(context.scene, id), "attack").map((trait) => trait.id);
  if (known.length === 0) return null;
  const options = [{ value: NONE, label: t("bout.form.plainAttack") }, ...itemOptions(context, id, known)];
  const chosen = ask.chips("manoeuvre", t("bout.form.manoeuvre"), options);
  return chosen === NONE ? null : chosen;
}

/** The part of a form that words an attack, which is a shot if the `likely` one is. It has no choice to offer until a die is left to roll. */
export function draftAttack(
  context: ViewContext<Bout>,
  ask: Ask,
  { fighter, target }: { fighter: string; target: string },
  likely: Pick<AttackPlan, "stroke" | "zone" | "dice" | "reserve">,
): Required<Omit<Form<AttackPlan>, "sentence" | "gist" | "rules">> {
  const { scene } = context;
  const weapon = weaponInHand(scene, fighter);
  const profile = profileOf(weapon);
  const shot = isShot(likely);
  const aim = {
    zone: askZone(ask, likely.zone),
    modifier: ask.modifier(),
    stroke: shot ? likely.stroke : askStroke(ask, profile, strokesOf(scene, fighter), likely.stroke),
    manoeuvre: shot ? null : askManoeuvre(context, ask, fighter),
  };
  const cost = attackCost(scene, fighter, target, { ...likely, ...aim });
  const wager = askWager(scene, ask, fighter, "attack", { total: likely.dice + cost, reserve: likely.reserve });
  const { notes, warnings } = outlay(scene, fighter, wager);
  const [reach, cover] = [strokeCost(scene, fighter, target, aim), coverAgainst(scene, target, aim)];
  if (cover > 0) notes.push(t("bout.form.cover", { name: context.name(target), shift: signed(cover) }));
  if (reach > 0) notes.push(t("bout.form.reachCost", { dice: diceText(reach) }));
  if (cost > reach) notes.push(t("bout.form.manoeuvreCost", { dice: diceText(cost - reach) }));
  if (wager.total <= cost) {
    return { notes, warnings: [t("bout.form.tooFew", { dice: diceText(cost + 1) })], odds: [], choices: [] };
  }
  const draft = { ...aim, dice: wager.total - cost, reserve: wager.reserve };
  const attack = attackFrom(scene, fighter, target, draft);
  if (attack.manoeuvre?.effect) notes.push(attack.manoeuvre.effect);
  notes.push(...modifierNotes(context, fighter, ["attack", "damage"], meansOf(weapon)));
  if (attack.manoeuvre?.wounds !== false)
    notes.push(...modifierNotes(context, target, ["armor"]), ...riderNotes(context, fighter, attack.weapon));
  if (isFoiledByArmor(scene, attack)) warnings.push(t(shot ? "bout.form.shotFoiled" : "bout.form.foiled"));
  return {
    notes,
    warnings,
    odds: attackBars(context, attack, scene.fight.state.exchange !== null),
    choices: [
      {
        label: t(shot ? "bout.action.shoot" : "bout.form.strike"),
        hint: `${weaponName(context, fighter, weapon?.id ?? null)}, ${handText(attack)}`,
        answer: draft,
      },
    ],
  };
}

export function counterForm(context: ViewContext<Bout>, prompt: Prompt & { kind: "counter" }, ask: Ask): Form<Answer> {
  const { scene } = context;
  const { fighter, target, first } = prompt;
  const form = draftAttack(context, ask, prompt, orderedCounter(scene, fighter, target));
  const sentence = t(first ? "bout.ask.strikeFirst" : "bout.ask.strikeSecond", { target: context.name(target) });
  return mapAnswers({ ...form, sentence }, (draft) => ({ type: "counter", ...draft }));
}
