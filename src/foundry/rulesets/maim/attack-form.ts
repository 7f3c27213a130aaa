import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { isSpread } from "../../../rules/core/ground/distance.ts";
import { modifierTo } from "../../../rules/core/magic/modifiers.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { best } from "../../../rules/core/values.ts";
import { BANDS, type Band, type Plan, type TurnActionOf } from "../../../rules/maim/answers.ts";
import { approachOf, foresee } from "../../../rules/maim/approach.ts";
import { attackTerms, blowTraits, bonusOf, hitDiceCost, swingOf, type Terms } from "../../../rules/maim/attack.ts";
import { bandBetween, foesOf, isStanding } from "../../../rules/maim/battlefield.ts";
import { blockingShield, meansOf } from "../../../rules/maim/defence.ts";
import { canCallShots, hasPerk, readyDice } from "../../../rules/maim/fighter.ts";
import { attackOdds, exhaustionOdds } from "../../../rules/maim/odds.ts";
import { pressCount } from "../../../rules/maim/presses.ts";
import { nextInTurn } from "../../../rules/maim/several-attacks.ts";
import type { Turn } from "../../../rules/maim/state.ts";
import { plainAttack } from "../../../rules/maim/turn-actions.ts";
import type { Fighter, Maim, Weapon } from "../../../rules/maim/types.ts";
import { checkRange, profileOf, weaponsInHand } from "../../../rules/maim/weapons.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { counted, series, signed, t } from "../../lib/words.ts";
import { nearestFirst } from "../../views/ground.ts";
import { chanceText } from "../../views/in-words.ts";
import type { Names } from "../../views/names.ts";
import { fighterOptions, NONE } from "../../views/options.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { approachRemarks, askClosing, canClose, nearestFoe, whyNoAttack } from "./ground-form.ts";
import { tierBar } from "./odds.ts";
import { askPressesOn } from "./press-form.ts";
import { damageText, freePressesText, propertiesOf, weaponName } from "./words.ts";

/** An action as drafted, with what its form should say about it. */
export type Drafted<D> = Omit<Form<D>, "choices"> & { deed: D };

function mustThrow(weapon: Weapon | null, band: Band): boolean {
  return checkRange(weapon, band, false) !== null && checkRange(weapon, band, true) === null;
}

/** If the attacker `closes`, a melee weapon will be used at Standard, and need not be thrown. */
export function askWeapon(
  context: ViewContext<Maim>,
  id: string,
  ask: Ask,
  band: Band,
  closes = false,
): Pick<Plan, "weapon" | "thrown"> {
  const fighter = fighterOf(context.scene, id);
  const held = weaponsInHand(context.scene, id);
  // Fists may be on the sheet already, and a beast with teeth has no use for a bare blow.
  const arms = held.some(({ stats }) => stats.kind === "natural" && (stats.die === 1 || !hasHands(fighter)))
    ? held
    : [...held, null];
  const { turn } = context.scene.fight.state;
  const from = closes ? "standard" : band;
  const usable = arms.filter((each) => !checkRange(each, from, mustThrow(each, from)));
  const likely = best(
    nextInTurn(turn?.fighter === id ? turn : null, usable),
    (each) => profileOf(each, band, false).die + 2 * modifierTo(fighter, "damage", { weapon: each?.id }),
  );
  const options = arms.map((each) => ({ value: each?.id ?? NONE, label: weaponName(context, id, each?.id ?? null) }));
  const chosen = ask.select("weapon", t("form.weapon"), options, likely?.id);
  const weapon = held.find((each) => each.id === chosen) ?? null;
  const throwable = checkRange(weapon, band, true) === null;
  return {
    weapon: weapon?.id ?? null,
    thrown: throwable && ask.toggle("thrown", t("maim.form.thrown"), mustThrow(weapon, from)),
  };
}

export function askForce(ask: Ask, fighter: Fighter): Pick<Plan, "brutal" | "modifier"> {
  const modifier = ask.modifier();
  const brutal = hasPerk(fighter, "brutal") && readyDice(fighter) > 0 && ask.toggle("brutal", t("maim.form.brutal"));
  return { brutal, modifier };
}

export function termsNotes(context: ViewContext<Maim>, fighter: Fighter, terms: Terms): string[] {
  const { profile, band, openings, plan, cover } = terms;
  const swing = swingOf(fighter, terms);
  const cost = hitDiceCost(terms);
  const damage = series([damageText(swing.die, bonusOf(swing)), ...propertiesOf(profile)]);
  const spare = openings.length - pressCount(plan.presses);
  return applicable(
    t(profile.manner === "bludgeon" ? "maim.note.bludgeon" : "maim.note.weapon", {
      band: t(`maim.band.${band}`),
      damage,
    }),
    ...modifierNotes(context, fighter.id, ["damage"], { weapon: plan.weapon }),
    ...riderNotes(context, fighter.id, plan.weapon),
    cover > 0 && t("maim.note.cover", { value: signed(-cover) }),
    openings.length > 0 && counted("maim.note.free", openings.length, { reasons: freePressesText(openings) }),
    !canCallShots(fighter) && t("maim.refusal.nearlyBlind"),
    spare > 0 && t("maim.note.spare", { count: spare }),
    cost > 0 &&
      counted("maim.note.cost", cost, { ready: readyDice(fighter), chance: chanceText(context, exhaustionOdds(cost)) }),
  );
}

/** The foe that the user has targeted, or else the nearest who can still fight. */
export function likelyFoe(context: ViewContext<Maim>, turn: Turn): string | undefined {
  const { scene, target } = context;
  const id = turn.fighter;
  const foes = foesOf(scene, id).filter((foe) => context.visible(foe));
  const threat = (foe: string): number =>
    (isStanding(scene, foe) ? BANDS.length : 0) - BANDS.indexOf(bandBetween(scene, id, foe));
  return foes.find((foe) => foe === target) ?? (isSpread(scene) ? nearestFoe(scene, turn, foes) : best(foes, threat));
}

function dodgeLabel(names: Names, target: string, hitDice: number): string {
  if (hitDice === 0) return t("maim.odds.undodged");
  return names.exact(target) ? counted("maim.odds.dodged", hitDice) : t("maim.odds.dodgedAll");
}

export function draftAttack(context: ViewContext<Maim>, turn: Turn, ask: Ask): Drafted<TurnActionOf<"attack">> | null {
  const { scene } = context;
  const id = turn.fighter;
  const foes = fighterOptions(context, (other) => foesOf(scene, id).includes(other));
  const options = nearestFirst(context, id, foes, (foe) => whyNoAttack(scene, turn, foe));
  const target = ask.select("target", t("form.target"), options, likelyFoe(context, turn));
  if (target === null) return null;
  const fighter = fighterOf(scene, id);
  const { weapon, thrown } = askWeapon(context, id, ask, bandBetween(scene, id, target), canClose(scene, turn, target));
  const plain = askClosing(context, turn, ask, plainAttack(target, weapon, thrown));
  const approach = approachOf(scene, turn, plain);
  const there = approach ? foresee(scene, turn, approach).scene : scene;
  const { profile, openings } = attackTerms(there, id, plain);
  const force = askForce(ask, fighter);
  const purse = { free: openings.length, dice: readyDice(fighter) - Number(force.brutal) };
  const presses = askPressesOn(context, ask, { scene: there, id, target, profile }, purse);
  const deed = { ...plain, ...force, presses };

  const terms = attackTerms(there, id, deed);
  const { hitDice, parry, guard } = meansOf(scene, target, blowTraits(terms), terms.band);
  const { notes, warnings } = approachRemarks(context, turn, deed);
  const name = context.name(target);
  return {
    deed,
    sentence: t("maim.ask.attack", { target: name }),
    warnings,
    notes: applicable(
      ...notes,
      ...termsNotes(context, fighter, terms),
      ...modifierNotes(context, target, ["armor", "defence"], { weapon: guard }),
      blockingShield(scene, target, blowTraits(terms)) && t("maim.note.mayBlock", { name }),
      parry && t("maim.note.mayParry", { name }),
    ),
    odds: [...new Set([0, hitDice])].map((count) =>
      tierBar(fighterOf(scene, target), dodgeLabel(context, target, count), attackOdds(there, id, deed, count)),
    ),
  };
}
