import { hasHands, partsOf, partStruck, roleOf } from "../core/creatures/body-plans.ts";
import { bySize, type Size } from "../core/creatures/creature.ts";
import { LIMBS, PARTS, TIERS, type Arm, type Part, type Perk, type Stats, type Tier } from "./sheet.ts";
import type { Fighter } from "./types.ts";

/** The Wounds on one part at which each tier begins. */
export type Thresholds = Readonly<Record<Tier, number>>;

export const THRESHOLDS: Thresholds = { none: 0, scratch: 1, flesh: 2, bleeding: 4, maimed: 6, mangled: 8 };

/** What a size multiplies CON and the tiers by. Each is then rounded up. */
const BULK: Readonly<Record<Size, number>> = { tiny: 0.5, small: 0.75, medium: 1, large: 1.5, huge: 2 };

function thresholdsFor(size: Size): { plain: Thresholds; tough: Thresholds } {
  const raisedBy = (more: number): Thresholds => {
    const at = (tier: Tier): number => Math.ceil(THRESHOLDS[tier] * BULK[size]) + more;
    return {
      ...THRESHOLDS,
      flesh: at("flesh"),
      bleeding: at("bleeding"),
      maimed: at("maimed"),
      mangled: at("mangled"),
    };
  };
  return { plain: raisedBy(0), tough: raisedBy(1) };
}

const SIZED: Readonly<Record<Size, ReturnType<typeof thresholdsFor>>> = {
  tiny: thresholdsFor("tiny"),
  small: thresholdsFor("small"),
  medium: thresholdsFor("medium"),
  large: thresholdsFor("large"),
  huge: thresholdsFor("huge"),
};

/** Nobody's thresholds are lower, so most questions are settled without looking up a fighter's own. */
export const LEAST: Thresholds = SIZED.tiny.plain;

export function hasPerk(fighter: Fighter, perk: Perk): boolean {
  for (const trait of fighter.items.trait) if (trait.key === perk) return true;
  return false;
}

export function thresholdsOf(fighter: Fighter): Thresholds {
  const { plain, tough } = fighter.creature ? bySize(fighter, SIZED) : SIZED.medium;
  return hasPerk(fighter, "tough") ? tough : plain;
}

export function isMook({ creature }: Fighter): boolean {
  return creature?.mook === true;
}

export function isBloodless({ creature }: Fighter): boolean {
  return creature?.bloodless === true;
}

/** CON as it counts, which is the toll at which they drop. */
export function conOf(fighter: Fighter): number {
  if (!fighter.creature) return fighter.stats.con;
  return isMook(fighter) ? 1 : Math.ceil(fighter.stats.con * bySize(fighter, BULK));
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

/** Whether a part is hurt enough to bleed, though something may be holding it. */
export function wouldBleed(fighter: Fighter, part: Part): boolean {
  return isAt(fighter, part, "bleeding") && !isBloodless(fighter);
}

/** The parts that its body has, and any other that is still wounded from before a change of body. */
export function partsShown(fighter: Fighter): Part[] {
  const own = partsOf(fighter, PARTS);
  return PARTS.filter((part) => own.includes(part) || tallyOf(fighter, part).wounds > 0);
}

/** Where each face of the location die would land, but for those that would be rolled again. A part may come up twice. */
export function hitTable(fighter: Fighter): Part[] {
  const faces = fighter.creature ? PARTS.map((part) => partStruck(fighter, part, PARTS)) : PARTS;
  return faces.filter((part) => !isSevered(fighter, part));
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
  if (!fighter.pc || fighter.life !== "alive" || mostWounds(fighter) < LEAST.mangled) return null;
  return LIMBS.find((limb) => isAtStake(fighter, limb)) ?? null;
}

/** Whether a limb can grip or bear weight. */
export function works(fighter: Fighter, limb: Part): boolean {
  return !tallyOf(fighter, limb).severed && !isAt(fighter, limb, "maimed");
}

export function grips(fighter: Fighter, arm: Arm): boolean {
  return works(fighter, arm) && (!fighter.creature || hasHands(fighter));
}

export function canStand(fighter: Fighter): boolean {
  if (fighter.creature) return LIMBS.every((limb) => works(fighter, limb) || roleOf(fighter, limb) !== "bears");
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
  const { parts } = fighter.stats;
  if (tollOf(fighter) >= conOf(fighter)) return false;
  const vital = Math.max(parts.torso.wounds, parts.head.wounds);
  return vital < LEAST.mangled || vital < thresholdsOf(fighter).mangled;
}

export function readyDice({ stats }: Fighter): number {
  return Math.max(0, stats.hitDice - stats.exhausted);
}

/** A maimed head leaves a fighter nearly blind, and so unable to choose where a blow lands. */
export function canCallShots(fighter: Fighter): boolean {
  return !isAt(fighter, "head", "maimed");
}
