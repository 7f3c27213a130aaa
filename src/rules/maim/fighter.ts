import { TIERS, type Tier } from "./events.ts";
import { LIMBS, type Part, type Perk } from "./sheet.ts";
import type { Fighter } from "./types.ts";

/** The Wounds on one part at which each tier begins. */
export type Thresholds = Readonly<Record<Tier, number>>;

export const THRESHOLDS: Thresholds = { none: 0, scratch: 1, flesh: 2, bleeding: 4, maimed: 6, mangled: 8 };
const TOUGH_THRESHOLDS: Thresholds = { none: 0, scratch: 1, flesh: 3, bleeding: 5, maimed: 7, mangled: 9 };

export function hasPerk(fighter: Fighter, perk: Perk): boolean {
  return fighter.items.trait.some((trait) => trait.key === perk);
}

export function thresholdsOf(fighter: Fighter): Thresholds {
  return hasPerk(fighter, "tough") ? TOUGH_THRESHOLDS : THRESHOLDS;
}

export function tierOf(fighter: Fighter, part: Part): Tier {
  const thresholds = thresholdsOf(fighter);
  return TIERS.findLast((tier) => fighter.stats.parts[part].wounds >= thresholds[tier]) ?? "none";
}

/** Whether a part is at this tier or worse. */
export function isAt(fighter: Fighter, part: Part, tier: Tier): boolean {
  return fighter.stats.parts[part].wounds >= thresholdsOf(fighter)[tier];
}

export function isLimb(part: Part): boolean {
  return part !== "torso" && part !== "head";
}

export function isSevered(fighter: Fighter, part: Part): boolean {
  return isLimb(part) && (fighter.stats.parts[part].severed || (!fighter.pc && isAt(fighter, part, "mangled")));
}

/** A player character's mangled limb, whose loss waits for the GM to confirm it. */
export function isAtStake(fighter: Fighter, part: Part): boolean {
  return fighter.pc && isLimb(part) && isAt(fighter, part, "mangled") && !fighter.stats.parts[part].severed;
}

export function limbAtStake(fighter: Fighter): Part | null {
  if (!fighter.pc || fighter.life !== "alive" || totalWounds(fighter) < THRESHOLDS.mangled) return null;
  return LIMBS.find((limb) => isAtStake(fighter, limb)) ?? null;
}

/** Whether a limb can grip or bear weight. */
export function works(fighter: Fighter, limb: Part): boolean {
  return !fighter.stats.parts[limb].severed && !isAt(fighter, limb, "maimed");
}

export function canStand(fighter: Fighter): boolean {
  return works(fighter, "leftLeg") && works(fighter, "rightLeg");
}

export function totalWounds({ stats: { parts } }: Fighter): number {
  const { leftArm, rightArm, leftLeg, rightLeg, torso, head } = parts;
  return leftArm.wounds + rightArm.wounds + leftLeg.wounds + rightLeg.wounds + torso.wounds + head.wounds;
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
