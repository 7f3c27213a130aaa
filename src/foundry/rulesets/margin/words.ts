import { hasHands, partStruck, roleOf } from "../../../rules/core/creatures/body-plans.ts";
import { PERSON, type Being } from "../../../rules/core/creatures/creature.ts";
import { FIGHT_CONDITIONS, type Action, type Declaration } from "../../../rules/margin/answers.ts";
import { diceOf } from "../../../rules/margin/checks.ts";
import { manoeuvreOf } from "../../../rules/margin/declarations.ts";
import type { Pool } from "../../../rules/margin/events.ts";
import { LOCATIONS, type Damage, type Injury } from "../../../rules/margin/sheet.ts";
import type { Footing } from "../../../rules/margin/state.ts";
import { itemOf } from "../../../rules/margin/uses.ts";
import { partLabel, type Names } from "../../views/names.ts";
import { facts, list, series, signed, t } from "../../lib/words.ts";
import { destinationText } from "../../views/ground.ts";
import { aimText } from "../../views/uses.ts";
import { weaponNamer } from "../../views/wording.ts";

/** Such as "d8" or "d12+d2". */
export function dieText(size: number): string {
  return diceOf(size)
    .map((sides) => `d${sides}`)
    .join("+");
}

export function damageText({ count, sides }: Damage, plus = 0): string {
  return `${count > 1 ? count : ""}d${sides}${plus === 0 ? "" : signed(plus)}`;
}

/** Wounds can fall below 0, and get a true minus sign. */
export function pointsText(points: number): string {
  return points < 0 ? signed(points) : String(points);
}

/** A card knows a fighter's body, and nothing else of their kind. */
export function bodyOf(names: Names, fighter: string): Being {
  return { creature: { ...PERSON, body: names.bodyPlan(fighter) } };
}

export const weaponName = weaponNamer("margin.fists", "margin.bareAttack");

/** What an injury does. The cost of a ruined limb depends on what the body uses it for. */
export function injuryHint(names: Names, fighter: string, { location, effect }: Injury): string {
  const body = bodyOf(names, fighter);
  if (hasHands(body) || (effect !== "crippled" && effect !== "severed")) return t(`margin.injuryHint.${effect}`);
  const role = roleOf(body, partStruck(body, location, LOCATIONS));
  return role === "vital" ? t("margin.refusal.notALimb") : t(`margin.limbHint.${role}.${effect}`);
}

export function injuryText(names: Names, fighter: string, { location, effect, text }: Injury): string {
  const part = partStruck(bodyOf(names, fighter), location, LOCATIONS);
  const injury = t("margin.injuryAt", {
    location: partLabel(names.bodyPlan(fighter), part),
    effect: t(`margin.injury.${effect}`),
  });
  return text ? t("margin.quoted", { what: injury, text }) : injury;
}

/** The names of what a pool rolls, each with the size of its die. A skill that the fighter lacks adds nothing. */
export function traitsOf(names: Names, { fighter, attribute, die, plus }: Pool): { name: string; die: number }[] {
  const first = { name: t(`margin.attribute.${attribute}`), die };
  if (!plus?.die) return [first];
  if (plus.kind === "attribute") return [first, { name: t(`margin.attribute.${plus.key}`), die: plus.die }];
  const name = plus.kind === "skill" ? names.skill(fighter, plus.key) : names.item(fighter, plus.key);
  return [first, { name, die: plus.die }];
}

/** `effects` is the string for what the fighter's modifiers add. */
export function adjustmentsOf(
  { penalty, penaltyOn, adjustments }: Pool,
  effects = "margin.adjustment.effects",
): string[] {
  return [
    ...(penalty ? [t(`margin.penalty.${penaltyOn}`, { value: signed(-penalty) })] : []),
    ...adjustments.map(({ reason, value }) =>
      t(reason === "effects" ? effects : `margin.adjustment.${reason}`, { value: signed(value) }),
    ),
  ];
}

/** Such as "Agility d8 + Swords d6, −2 check penalty, +2 precise". */
export function poolText(names: Names, pool: Pool): string {
  const traits = traitsOf(names, pool).map(({ name, die }) => `${name} ${dieText(die)}`);
  return series([traits.join(" + "), ...adjustmentsOf(pool)]);
}

/** An action in a few words, such as "Attacks Bandit with Longsword". */
export function actionText(names: Names, fighter: string, action: Action): string {
  switch (action.action) {
    case "attack": {
      const weapons = action.offHand === null ? [action.weapon] : [action.weapon, action.offHand];
      const item = list(weapons.map((weapon) => weaponName(names, fighter, weapon)));
      const targets = [action.target, ...(action.further ?? [])];
      const target = list([...new Set(targets)].map((each) => names.name(each)));
      return t(targets.length > 1 ? "margin.doing.attacks" : "margin.doing.attack", {
        target,
        item,
        count: targets.length,
      });
    }
    case "parry":
    case "grab":
    case "stow":
      return t(`margin.doing.${action.action}`, { item: names.item(fighter, action.item) });
    case "move":
      if (action.to === "about" && action.where)
        return t("margin.doing.moveTo", { where: destinationText(names, action.where) });
      return t(`margin.doing.move.${action.to}`);
    case "cast":
    case "use": {
      const item = names.item(fighter, itemOf(action));
      const target = action.aim ? aimText(names, action.aim) : action.target === null ? "" : names.name(action.target);
      return t(target ? `margin.doingOn.${action.action}` : `margin.doing.${action.action}`, { item, target });
    }
    case "treat":
      return t("margin.doing.treat", { target: names.name(action.target) });
    case "other": {
      const { item, text } = action;
      const what = item === null ? t("margin.doing.other") : t("margin.doing.use", { item: names.item(fighter, item) });
      return t("margin.quoted", { what, text });
    }
    default:
      return t(`margin.doing.${action.action}`);
  }
}

export function declarationText(names: Names, fighter: string, declaration: Declaration, shot: boolean): string {
  const manoeuvre = manoeuvreOf(declaration, shot);
  const { actions, modifier, defenceModifier } = declaration;
  const told = manoeuvre === "totalDefence" ? [] : manoeuvre === "charge" ? [actions[1]] : actions;
  const texts = told.map((action) => actionText(names, fighter, action));
  return facts([
    ...(manoeuvre && manoeuvre !== "treat" ? [t(`margin.manoeuvre.${manoeuvre}`)] : []),
    ...(manoeuvre ? new Set(texts) : texts),
    ...(modifier ? [t("margin.adjustment.situation", { value: signed(modifier) })] : []),
    ...(defenceModifier ? [t("margin.doing.defenceModifier", { value: signed(defenceModifier) })] : []),
  ]);
}

export function fightConditionName(plight: (typeof FIGHT_CONDITIONS)[number]): string {
  return t(plight === "helpless" ? "margin.status.helpless" : `status.${plight}`);
}

export function footingTexts(names: Names, footing: Omit<Footing, "play" | "hurt">): string[] {
  const { modifier } = footing;
  const apart = footing.apart.filter((id) => names.visible(id));
  return [
    ...(apart.length > 0 ? [t("margin.tag.apart", { names: list(apart.map((id) => names.name(id))) })] : []),
    ...FIGHT_CONDITIONS.filter((plight) => footing[plight]).map(fightConditionName),
    ...(modifier ? [t("margin.tag.modifier", { value: signed(modifier) })] : []),
  ];
}
