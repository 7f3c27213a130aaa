import { canBleedOut } from "../../../rules/core/creatures/creature.ts";
import { poolWeapon, weaponInHand } from "../../../rules/bout/battlefield.ts";
import {
  armorCarry,
  carryOf,
  SLOTS_PER_CARRY,
  bloodLimit,
  dexterity,
  initiativePool,
  isUp,
  loadoutProblems,
  mobility,
  pain,
  painLimit,
  proficiency,
  profileOf,
  secondsLeft,
  weight,
} from "../../../rules/bout/fighter.ts";
import { strideOf } from "../../../rules/bout/movement.ts";
import { fullPool } from "../../../rules/bout/pools.ts";
import { ATTRIBUTES, ORDERED_ANSWERS, ORDERED_DICE } from "../../../rules/bout/sheet.ts";
import { scaleOf } from "../../../rules/bout/size.ts";
import type { Bout, Fighter } from "../../../rules/bout/types.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { t } from "../../lib/words.ts";
import { feetText } from "../../views/ground.ts";
import { wordLabels } from "../../views/options.ts";
import type { RulesetView, ViewContext } from "../../views/view.ts";
import { clock } from "../../views/wording.ts";
import { body } from "./body.ts";
import { strokeText, weaponName } from "./words.ts";

export function conditionOf(fighter: Fighter): string {
  const seconds = secondsLeft(fighter);
  const state = !isUp(fighter)
    ? t("bout.condition.down")
    : t(pain(fighter) > 0 ? "bout.condition.pain" : "bout.condition.unhurt", { pain: pain(fighter) });
  return seconds === null ? state : t("bout.condition.bleeding", { state, time: clock(seconds) });
}

/** Each derived value, with its formula filled in. */
function derived(context: ViewContext<Bout>, id: string): { label: string; value: number; hint: string }[] {
  const fighter = fighterOf(context.scene, id);
  const skill = profileOf(poolWeapon(fighter, footingOf(context.scene, id))).class;
  const values = {
    dexterity: dexterity(fighter),
    initiativePool: initiativePool(fighter),
    actionPool: fullPool(context.scene, id),
    weight: weight(fighter),
    mobility: mobility(fighter),
  };
  const { wounds: _wounds, orders: _orders, carryFollows: _follows, ...scores } = fighter.stats;
  const terms = {
    ...values,
    ...scores,
    carry: carryOf(fighter),
    skill: context.skill(id, skill),
    proficiency: proficiency(fighter, skill),
    pain: pain(fighter),
    worn: armorCarry(fighter),
    stride: feetText(context.scene, strideOf(context.scene, id)),
  };
  return Object.entries(values).map(([key, value]) => ({
    label: t(`bout.derived.${key}.label`),
    value,
    hint: t(`bout.derived.${key}.hint`, terms),
  }));
}

function profile(context: ViewContext<Bout>, id: string): object {
  const weapon = weaponInHand(context.scene, id);
  const stats = profileOf(weapon);
  const isNatural = weapon ? stats.hands === 0 : !hasHands(fighterOf(context.scene, id));
  const figures = {
    class: context.skill(id, stats.class),
    reach: stats.reach,
    swing: strokeText(stats.swing),
    thrust: strokeText(stats.thrust),
    ...(stats.shot.tn !== null && { shot: strokeText(stats.shot) }),
    defenceTn: stats.defenceTn ?? t("bout.none"),
    ...(!isNatural && { handArmor: stats.handArmor, heft: stats.heft }),
    ...(stats.ignoresArmor && { ignoresArmor: t("bout.sheet.yes") }),
    ...((!isNatural || stats.qualities !== "") && { qualities: stats.qualities || t("bout.none") }),
  };
  return {
    label: t(isNatural ? "bout.sheet.attacksWith" : "bout.sheet.inHand"),
    name: weaponName(context, id, weapon?.id ?? null),
    figures: Object.entries(figures).map(([key, value]) => ({ label: t(`bout.items.weapon.${key}.label`), value })),
  };
}

export function panel(context: ViewContext<Bout>, id: string): ReturnType<RulesetView<Bout>["panel"]> {
  const fighter = fighterOf(context.scene, id);
  const { stats } = fighter;
  const seconds = fighter.life === "alive" ? secondsLeft(fighter) : null;
  return {
    condition: conditionOf(fighter),
    problems: loadoutProblems(fighter).map((problem) => t(`bout.loadout.${problem}`)),
    context: {
      stats,
      attributes: ATTRIBUTES.map((key) => ({
        key,
        value: stats[key],
        label: t(`bout.attribute.${key}`),
        short: t(`bout.short.${key}`),
        check: t("bout.sheet.check", { attribute: t(`bout.attribute.${key}`) }),
      })),
      carry: carryOf(fighter),
      carryFollows: fighter.pc && {
        on: stats.carryFollows,
        hint: t("bout.sheet.carryFollowsHint", { slots: SLOTS_PER_CARRY }),
      },
      derived: derived(context, id),
      profile: profile(context, id),
      body: body(context.scene, id),
      pain: t("bout.sheet.pain", { pain: pain(fighter), limit: painLimit(fighter) }),
      painHint: t(fighter.creature?.mook ? "bout.sheet.mookHint" : "bout.sheet.painHint", { ...scaleOf(fighter) }),
      blood: canBleedOut(fighter) ? t("bout.sheet.blood", { lost: stats.bloodLoss, limit: bloodLimit(fighter) }) : null,
      bloodHint: t("bout.sheet.bloodHint", { ...scaleOf(fighter) }),
      timeLeft: seconds === null ? null : t("bout.sheet.timeLeft", { time: clock(seconds) }),
      orders: fighter.pc
        ? null
        : {
            answers: wordLabels("bout.orders.answers", ORDERED_ANSWERS),
            dice: wordLabels("bout.orders.amounts", ORDERED_DICE),
          },
    },
  };
}
