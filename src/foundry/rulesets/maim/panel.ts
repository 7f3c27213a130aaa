import { isAsleep } from "../../../rules/core/magic/effects.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { wearsMetal } from "../../../rules/maim/armor.ts";
import { bleedingParts } from "../../../rules/maim/bleeding.ts";
import {
  conOf,
  isBloodless,
  isMook,
  isUp,
  limbAtStake,
  readyDice,
  thresholdsOf,
  tollOf,
  totalWounds,
} from "../../../rules/maim/fighter.ts";
import { loadoutProblems } from "../../../rules/maim/hands.ts";
import { maim } from "../../../rules/maim/index.ts";
import { BLOCK_ORDERS, DODGE_ORDERS, LIMBS } from "../../../rules/maim/sheet.ts";
import type { Fighter, Maim } from "../../../rules/maim/types.ts";
import { counted, facts, t } from "../../lib/words.ts";
import { stateInWords } from "../../views/in-words.ts";
import { partLabel, partWord } from "../../views/names.ts";
import { wordLabels } from "../../views/options.ts";
import { permitsType } from "../../views/permitted.ts";
import type { RulesetView, ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { diagram } from "./body.ts";

export function conditionOf(fighter: Fighter, exact = true): string {
  const [toll, con] = [tollOf(fighter), conOf(fighter)];
  const asleep = isUp(fighter) && isAsleep(fighter) && t("maim.sheet.asleep");
  if (toll === 0) return asleep || t("maim.sheet.unhurt");
  return facts(
    applicable(
      asleep,
      !isUp(fighter) && t("maim.sheet.passedOut"),
      exact ? t("maim.sheet.toll", { toll, con }) : isUp(fighter) && stateInWords(con - toll, con),
      bleedingParts(fighter).length > 0 && t("status.bleeding"),
    ),
  );
}

function hitDiceOf(fighter: Fighter): object[] {
  const { hitDice } = fighter.stats;
  return Array.from({ length: hitDice }, (_, index) => {
    const ready = index < readyDice(fighter);
    return {
      ready,
      // A click exhausts a ready die and those after it, or readies an exhausted one and those before it.
      exhausted: hitDice - index - Number(!ready),
      label: t(ready ? "maim.sheet.ready" : "maim.sheet.exhausted", { number: index + 1 }),
    };
  });
}

export function panel(context: ViewContext<Maim>, id: string): ReturnType<RulesetView<Maim>["panel"]> {
  const fighter = fighterOf(context.scene, id);
  const { stats } = fighter;
  const atStake = limbAtStake(fighter);
  return {
    condition: conditionOf(fighter),
    problems: applicable(
      ...loadoutProblems(fighter).map((problem) => t(`maim.loadout.${problem}`)),
      atStake && t("maim.sheet.atStake", { part: partWord(context, id, atStake) }),
    ),
    context: {
      stats,
      body: diagram(context, id),
      hitDice: hitDiceOf(fighter),
      toll: tollOf(fighter),
      con: conOf(fighter),
      tollHint: t(`maim.sheet.${isMook(fighter) ? "mookHint" : isBloodless(fighter) ? "bloodlessHint" : "tollHint"}`, {
        wounds: counted("maim.wounds", totalWounds(fighter)),
        blood: stats.bloodLoss,
        con: conOf(fighter),
        death: 2 * conOf(fighter),
        ...thresholdsOf(fighter),
      }),
      metal: wearsMetal(fighter),
      scars: stats.scars.map(({ part, note }) => ({ label: partLabel(context.bodyPlan(id), part), note })),
      lost: LIMBS.filter((limb) => stats.parts[limb].severed).map((limb) => ({
        name: `system.maim.parts.${limb}.severed`,
        label: t("maim.sheet.lost", { part: partWord(context, id, limb) }),
        locked: !permitsType(maim, context, id, "limb"),
      })),
      orders: !fighter.pc && {
        block: wordLabels("maim.order.block", BLOCK_ORDERS),
        dodge: wordLabels("maim.order.dodge", DODGE_ORDERS),
      },
    },
  };
}
