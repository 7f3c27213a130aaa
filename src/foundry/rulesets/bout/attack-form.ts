import type { Pairing } from "../../../rules/bout/aim.ts";
import type { Answer, AttackPlan } from "../../../rules/bout/answers.ts";
import {
  attackCost,
  attackFrom,
  coverAgainst,
  meansOfAttack,
  strokeCost,
  strokesOf,
} from "../../../rules/bout/attacks.ts";
import { armorAt, weaponInHand } from "../../../rules/bout/battlefield.ts";
import { manoeuvres, profileOf } from "../../../rules/bout/fighter.ts";
import { chanceToHarm } from "../../../rules/bout/odds.ts";
import { orderedCounter } from "../../../rules/bout/orders.ts";
import type { Technique } from "../../../rules/bout/sheet.ts";
import { isShot, type Attack } from "../../../rules/bout/state.ts";
import { armorShare, canWound, daggerOf, techniquesAgainst, TERMS } from "../../../rules/bout/techniques.ts";
import type { Bout, Prompt, Scene } from "../../../rules/bout/types.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { series, signed, t } from "../../lib/words.ts";
import { itemOptions, NONE } from "../../views/options.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { askStroke, askZone } from "./fields.ts";
import { attackBars } from "./odds.ts";
import { askWager, outlay } from "./wager.ts";
import { diceText, handText, weaponName } from "./words.ts";

type Likely = Pick<AttackPlan, "stroke" | "zone" | "technique" | "dice" | "reserve">;

/** Below this chance of a wound, a blow is only worth making for the initiative and for the dice that it costs the foe. */
const FORLORN = 0.05;

export function isFoiledByArmor(scene: Scene, attack: Attack): boolean {
  if (scene.fight.practice || !canWound(attack)) return false;
  return (
    armorShare(attack) * armorAt(scene, attack.target, attack.zone, attack.type) > Math.max(0, attack.bonus) &&
    chanceToHarm(scene, attack) < FORLORN
  );
}

/** The one list has both, so a technique's value there is one that no trait's id could be. */
export function manoeuvreValue({ manoeuvre, technique }: Pick<AttackPlan, "manoeuvre" | "technique">): string {
  return technique ? `technique:${technique}` : (manoeuvre ?? NONE);
}

function askManoeuvre(
  context: ViewContext<Bout>,
  ask: Ask,
  { fighter, target }: Pairing,
  likely: Technique | undefined,
): Pick<AttackPlan, "manoeuvre" | "technique"> {
  const known = manoeuvres(fighterOf(context.scene, fighter), "attack").map((trait) => trait.id);
  const techniques = techniquesAgainst(context.scene, fighter, target);
  const valueOf = (technique: Technique | undefined): string => manoeuvreValue({ manoeuvre: null, technique });
  const options = [
    { value: NONE, label: t("bout.form.plainAttack") },
    ...techniques.map((each) => ({ value: valueOf(each), label: t(`bout.technique.${each}.name`) })),
    ...itemOptions(context, fighter, known),
  ];
  const chosen =
    options.length > 1 ? ask.select("manoeuvre", t("bout.form.manoeuvre"), options, valueOf(likely)) : NONE;
  const technique = techniques.find((each) => valueOf(each) === chosen);
  return technique ? { manoeuvre: null, technique } : { manoeuvre: chosen === NONE ? null : chosen };
}

/** A technique has its own stroke, and one that does not wound has no zone. */
function askManner(
  context: ViewContext<Bout>,
  ask: Ask,
  pair: Pairing,
  likely: Likely,
): Omit<AttackPlan, "dice" | "reserve"> {
  const { scene } = context;
  const how = isShot(likely) ? { manoeuvre: null } : askManoeuvre(context, ask, pair, likely.technique);
  const terms = how.technique && TERMS[how.technique];
  const zone = terms && terms.armor === undefined ? "chest" : askZone(ask, fighterOf(scene, pair.target), likely.zone);
  const modifier = ask.modifier();
  const profile = profileOf(weaponInHand(scene, pair.fighter));
  const stroke =
    terms?.stroke ??
    (isShot(likely) ? likely.stroke : askStroke(ask, profile, strokesOf(scene, pair.fighter), likely.stroke));
  return { ...how, zone, modifier, stroke };
}

/** The part of a form that words an attack, which is a shot if the `likely` one is. It has no choice to offer until a die is left to roll. */
export function draftAttack(
  context: ViewContext<Bout>,
  ask: Ask,
  { fighter, target }: { fighter: string; target: string },
  likely: Likely,
): Required<Omit<Form<AttackPlan>, "sentence" | "gist" | "rules">> {
  const { scene } = context;
  const shot = isShot(likely);
  const aim = askManner(context, ask, { fighter, target }, likely);
  const cost = attackCost(scene, fighter, target, aim);
  const wager = askWager(scene, ask, fighter, "attack", { total: likely.dice + cost, reserve: likely.reserve });
  const { notes, warnings } = outlay(scene, fighter, wager);
  const [reach, cover] = [strokeCost(scene, fighter, target, aim), coverAgainst(scene, target, aim)];
  if (aim.technique) notes.unshift(t(`bout.technique.${aim.technique}.hint`));
  if (cover > 0) notes.push(t("bout.form.cover", { name: context.name(target), shift: signed(cover) }));
  if (reach > 0) notes.push(t("bout.form.reachCost", { dice: diceText(reach) }));
  if (cost > reach) notes.push(t("bout.form.manoeuvreCost", { dice: diceText(cost - reach) }));
  if (wager.total <= cost) {
    return { notes, warnings: [t("bout.form.tooFew", { dice: diceText(cost + 1) })], odds: [], choices: [] };
  }
  const draft = { ...aim, dice: wager.total - cost, reserve: wager.reserve };
  const attack = attackFrom(scene, fighter, target, draft);
  if (attack.ignoresArmor && canWound(attack)) notes.push(t("bout.form.ignoresArmor"));
  if (attack.manoeuvre?.effect) notes.push(attack.manoeuvre.effect);
  notes.push(
    ...modifierNotes(
      context,
      fighter,
      canWound(attack) ? ["attack", "damage"] : ["attack"],
      meansOfAttack(scene, attack),
    ),
  );
  if (canWound(attack))
    notes.push(...modifierNotes(context, target, ["armor"]), ...riderNotes(context, fighter, attack.weapon));
  if (aim.technique === "grapple" && !daggerOf(scene, fighter) && hasHands(fighterOf(scene, fighter)))
    warnings.push(t("bout.form.noDagger"));
  if (isFoiledByArmor(scene, attack)) warnings.push(t(shot ? "bout.form.shotFoiled" : "bout.form.foiled"));
  return {
    notes,
    warnings,
    odds: attackBars(context, attack, scene.fight.state.exchange !== null),
    choices: [
      {
        label: t(aim.technique ? `bout.technique.${aim.technique}.name` : "form.rollAttack"),
        hint: series([weaponName(context, fighter, attack.weapon), handText(attack)]),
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
