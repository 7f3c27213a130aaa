import { LIMBS, TIERS, type Part, type Perk, type Stats, type Tier } from "./sheet.ts";
import type { Fighter } from "./types.ts";

/** The Wounds on one part at which each tier begins. */
export type Thresholds = Readonly<Record<Tier, number>>;

export const THRESHOLDS: Thresholds = { none: 0, scratch: 1, flesh: 2, bleeding: 4, maimed: 6, mangled: 8 };
const TOUGH_THRESHOLDS: Thresholds = { none: 0, scratch: 1, flesh: 3, bleeding: 5, maimed: 7, mangled: 9 };

export function hasPerk(fighter: Fighter, perk: Perk): boolean {
  for (const trait of fighter.items.trait) if (trait.key === perk) return true;
  return false;
}

export function thresholdsOf(fighter: Fighter): Thresholds {
  return hasPerk(fighter, "tough") ? TOUGH_THRESHOLDS : THRESHOLDS;
}

export function tierOf(fighter: Fighter, part: Part): Tier {
  const thresholds = thresholdsOf(fighter);
  const { wounds } = tallyOf(fighter, part);
  return TIERS.findLast((tier) => wounds >= thresholds[tier]) ?? "none";
}

/** Spelled out, because a look-up by a varying key is several times slower and forecasts make millions. */
export function tallyOf({ stats: { parts } }: Fighter, part: Part): Stats["parts"][Part] {
  switch (part) {
    case "leftArm":
      return parts.leftArm;
    case "rightArm":
      return parts.rightArm;
    case "leftLeg":
      return parts.leftLeg;
    case "rightLeg":
      return parts.rightLeg;
    case "torso":
      return parts.torso;
    case "head":
      return parts.head;
  }
}

/** Whether a part is at this tier or worse. */
export function isAt(fighter: Fighter, part: Part, tier: Exclude<Tier, "none">): boolean {
  const { wounds } = tallyOf(fighter, part);
  return wounds > 0 && wounds >= thresholdsOf(fighter)[tier];
}

export function isLimb(part: Part): boolean {
  return part !== "torso" && part !== "head";
}

export function isSevered(fighter: Fighter, part: Part): boolean {
  return isLimb(part) && (tallyOf(fighter, part).severed || (!fighter.pc && isAt(fighter, part, "mangled")));
}

/** A player character's mangled limb, whose loss waits for the GM to confirm it. */
export function isAtStake(fighter: Fighter, part: Part): boolean {
  return fighter.pc && isLimb(part) && isAt(fighter, part, "mangled") && !tallyOf(fighter, part).severed;
}

export function limbAtStake(fighter: Fighter): Part | null {
  if (!fighter.pc || fighter.life !== "alive" || mostWounds(fighter) < THRESHOLDS.mangled) return null;
  return LIMBS.find((limb) => isAtStake(fighter, limb)) ?? null;
}

/** Whether a limb can grip or bear weight. */
export function works(fighter: Fighter, limb: Part): boolean {
  return !tallyOf(fighter, limb).severed && !isAt(fighter, limb, "maimed");
}

export function canStand(fighter: Fighter): boolean {
  return works(fighter, "leftLeg") && works(fighter, "rightLeg");
}

export function totalWounds({ stats: { parts } }: Fighter): number {
  const { leftArm, rightArm, leftLeg, rightLeg, torso, head } = parts;
  return leftArm.wounds + rightArm.wounds + leftLeg.wounds + rightLeg.wounds + torso.wounds + head.wounds;
}

/** The Wounds on the worst part. */
export function mostWounds({ stats: { parts } }: Fighter): number {
  const { leftArm, rightArm, leftLeg, rightLeg, torso, head } = parts;
  return Math.max(leftArm.wounds, rightArm.wounds, leftLeg.wounds, rightLeg.wounds, torso.wounds, head.wounds);
}

/** All Wounds plus blood loss: the figure that is set against CON. */
export function tollOf(fighter: Fighter): number {
  return totalWounds(fighter) + fighter.stats.bloodLoss;
}

/** Whoever outlives a mangled torso or head lies unconscious until it mends. */
export function isUp(fighter: Fighter): boolean {
  const { con, parts } = fighter.stats;
  const toll = tollOf(fighter);
  if (toll >= con) return false;
  return toll < THRESHOLDS.mangled || Math.max(parts.torso.wounds, parts.head.wounds) < thresholdsOf(fighter).mangled;
}

export function readyDice({ stats }: Fighter): number {
  return Math.max(0, stats.hitDice - stats.exhausted);
}

/** A maimed head leaves a fighter nearly blind, and so unable to choose where a blow lands. */
export function canCallShots(fighter: Fighter): boolean {
  return !isAt(fighter, "head", "maimed");
}
