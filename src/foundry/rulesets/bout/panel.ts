import { weaponInHand } from "../../../rules/bout/battlefield.ts";
import {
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
import { fullPool } from "../../../rules/bout/pools.ts";
import { ATTRIBUTES, ORDERED_ANSWERS, ORDERED_DICE } from "../../../rules/bout/sheet.ts";
import type { Bout, Fighter } from "../../../rules/bout/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { t } from "../../words.ts";
import { wordLabels } from "../options.ts";
import type { RulesetView, Setting } from "../view.ts";
import { clock } from "../wording.ts";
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
function derived(setting: Setting<Bout>, id: string): { label: string; value: number; hint: string }[] {
  const fighter = fighterOf(setting.scene, id);
  const skill = profileOf(weaponInHand(setting.scene, id)).class;
  const values = {
    dexterity: dexterity(fighter),
    initiativePool: initiativePool(fighter),
    actionPool: fullPool(setting.scene, id),
    weight: weight(fighter),
    mobility: mobility(fighter),
  };
  const { wounds: _wounds, orders: _orders, ...scores } = fighter.stats;
  const terms = {
    ...values,
    ...scores,
    skill: setting.skill(id, skill),
    proficiency: proficiency(fighter, skill),
    pain: pain(fighter),
  };
  return Object.entries(values).map(([key, value]) => ({
    label: t(`bout.derived.${key}.label`),
    value,
    hint: t(`bout.derived.${key}.hint`, terms),
  }));
}

function profile(setting: Setting<Bout>, id: string): object {
  const weapon = weaponInHand(setting.scene, id);
  const stats = profileOf(weapon);
  const figures = {
    class: setting.skill(id, stats.class),
    reach: stats.reach,
    swing: strokeText(stats.swing),
    thrust: strokeText(stats.thrust),
    defenceTn: stats.defenceTn ?? t("bout.none"),
    handArmor: stats.handArmor,
    heft: stats.heft,
    qualities: stats.qualities || t("bout.none"),
  };
  return {
    name: weaponName(setting, id, weapon?.id ?? null),
    figures: Object.entries(figures).map(([key, value]) => ({ label: t(`bout.items.weapon.${key}.label`), value })),
  };
}

export function panel(setting: Setting<Bout>, id: string): ReturnType<RulesetView<Bout>["panel"]> {
  const fighter = fighterOf(setting.scene, id);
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
      derived: derived(setting, id),
      profile: profile(setting, id),
      body: body(setting.scene, id),
      pain: t("bout.sheet.pain", { pain: pain(fighter), limit: painLimit(fighter) }),
      blood: t("bout.sheet.blood", { lost: stats.bloodLoss, limit: bloodLimit(fighter) }),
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
