import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { canBleedOut, creatureOf } from "../../../rules/core/creatures/creature.ts";
import { isAsleep } from "../../../rules/core/magic/effects.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { armorPenalty, protectingArmor, protection } from "../../../rules/margin/armor.ts";
import { diceOf } from "../../../rules/margin/checks.ts";
import { dodgePool, parryPool } from "../../../rules/margin/defence.ts";
import type { Pool } from "../../../rules/margin/events.ts";
import {
  bleedsOf,
  isDying,
  isReeling,
  maxStun,
  maxWounds,
  POINTS_BY_SIZE,
  speed,
  stunLeft,
  woundsLeft,
} from "../../../rules/margin/fighter.ts";
import { loadoutProblems } from "../../../rules/margin/hands.ts";
import { initiativePool } from "../../../rules/margin/round.ts";
import { ATTRIBUTES, DIE_SIZES, MAX_BLEEDS, MAX_POINTS } from "../../../rules/margin/sheet.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import type { Die } from "../../views/card-builder.ts";
import { counted, facts, signed, t } from "../../lib/words.ts";
import type { RulesetView, ViewContext } from "../../views/view.ts";
import { parriers } from "./likely.ts";
import { dieText, injuryHint, injuryText, pointsText, poolText } from "./words.ts";

/** Dice not yet rolled, each showing its size. */
export function diceInHand(...sizes: number[]): Die[] {
  return sizes.flatMap(diceOf).map((sides) => ({ sides, face: `d${sides}`, counts: true }));
}

export function poolInHand({ die, plus }: Pool): Die[] {
  return diceInHand(die, plus?.die ?? 0);
}

/** What is wrong with a fighter, beyond the points that they have lost. */
export function ailmentsOf(fighter: Fighter): string[] {
  const [{ unconscious }, bleeds] = [fighter.stats, bleedsOf(fighter)];
  const ailments = [
    woundsLeft(fighter) <= 0 &&
      (isDying(fighter) ? t("status.dying") : t(canBleedOut(fighter) ? "margin.stable" : "margin.down")),
    unconscious && t("margin.sheet.unconscious"),
    isAsleep(fighter) && t("margin.asleep"),
    isReeling(fighter) && t("margin.status.reeling"),
    bleeds > 0 && counted("margin.bleeds", bleeds),
  ];
  return ailments.filter((ailment) => ailment !== false);
}

function conditionOf(fighter: Fighter): string {
  const { stunLost, woundsLost, injuries } = fighter.stats;
  const hurt =
    woundsLost > 0
      ? "status.wounded"
      : stunLost > 0
        ? "margin.bruised"
        : injuries.length > 0
          ? "margin.injured"
          : "margin.unhurt";
  return facts(ailmentsOf(fighter)) || t(hurt);
}

/** Where a track's points come from, and what happens when they run out. */
function trackHint(fighter: Fighter, track: string, max: number): string {
  const { size, mook } = creatureOf(fighter);
  if (mook && track === "wounds") return t("margin.sheet.mookHint");
  const key = track === "wounds" && !canBleedOut(fighter) ? "bloodless" : track;
  const times = size === "medium" ? "" : t("margin.sheet.sized", { times: POINTS_BY_SIZE[size] });
  return t(`margin.sheet.${key}Hint`, { ...fighter.stats.attributes, times, max });
}

function tracksOf(fighter: Fighter): object[] {
  const { stunLost, woundsLost } = fighter.stats;
  return [
    { track: "stun", left: stunLeft(fighter), max: maxStun(fighter), lost: stunLost },
    { track: "wounds", left: woundsLeft(fighter), max: maxWounds(fighter), lost: woundsLost },
  ].map(({ track, left, max, lost }) => ({
    track,
    max,
    lost,
    left: pointsText(left),
    share: Math.round((100 * Math.max(0, left)) / max),
    label: t(`margin.track.${track}`),
    lostLabel: t(`margin.sheet.${track}Lost`),
    hint: trackHint(fighter, track, max),
  }));
}

/** The check penalty and the fighter's modifiers together. Blank if they come to nothing. */
function standingAdjustment({ penalty, adjustments }: Pool): string {
  const total = (adjustments.find(({ reason }) => reason === "effects")?.value ?? 0) - penalty;
  return total === 0 ? "" : signed(total);
}

function figuresOf(context: ViewContext<Margin>, id: string): object[] {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const rolled = (label: string, pool: Pool): object => ({
    label,
    dice: poolInHand(pool),
    penalty: standingAdjustment(pool),
    hint: poolText(context, pool),
  });
  const [parrier] = parriers(scene, id);
  const suit = protectingArmor(fighter, scene.options);
  const penalty = armorPenalty(fighter);
  return [
    rolled(t("margin.sheet.initiative"), initiativePool(scene, id)),
    rolled(t("margin.action.dodge"), dodgePool(scene, id, false)),
    ...(parrier === undefined ? [] : [rolled(t("margin.action.parry"), parryPool(scene, id, parrier))]),
    {
      label: t("margin.sheet.armor"),
      value: String(protection(fighter, suit)),
      hint: suit ? t("margin.sheet.armorFrom", { armor: context.item(id, suit.id) }) : t("margin.sheet.unarmored"),
    },
    {
      label: t("margin.sheet.penalty"),
      value: pointsText(-penalty),
      hint: t(`margin.sheet.penaltyHint.${scene.options.checkPenalty}`),
    },
    {
      label: t("margin.action.move"),
      value: String(speed(fighter)),
      hint: t(hasHands(fighter) ? "margin.sheet.moveHint" : "margin.sheet.creatureMoveHint"),
    },
  ];
}

export function panel(context: ViewContext<Margin>, id: string): ReturnType<RulesetView<Margin>["panel"]> {
  const fighter = fighterOf(context.scene, id);
  const { stats } = fighter;
  return {
    condition: conditionOf(fighter),
    problems: [
      ...stats.suggestedInjuries.map((injury) =>
        t("margin.sheet.suggested", { injury: injuryText(context, id, injury) }),
      ),
      ...loadoutProblems(fighter).map((problem) => t(`margin.loadout.${problem}`)),
    ],
    context: {
      stats,
      limits: { points: MAX_POINTS, bleeds: MAX_BLEEDS },
      attributes: ATTRIBUTES.map((key) => ({
        key,
        label: t(`margin.attribute.${key}`),
        check: t("margin.sheet.check", { attribute: t(`margin.attribute.${key}`) }),
        sizes: DIE_SIZES.map((size) => ({ size, label: dieText(size), chosen: size === stats.attributes[key] })),
      })),
      attackWith: { strength: t("margin.attribute.strength"), agility: t("margin.attribute.agility") },
      tracks: tracksOf(fighter),
      figures: figuresOf(context, id),
      felled: woundsLeft(fighter) <= 0 && canBleedOut(fighter),
      bloodless: creatureOf(fighter).bloodless,
      injuries: stats.injuries.map((injury) => ({
        text: injuryText(context, id, injury),
        hint: injuryHint(context, id, injury),
      })),
    },
  };
}
