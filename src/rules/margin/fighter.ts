import { speedOf } from "../core/ground/distance.ts";
import { USUAL_SPEED } from "../core/ground/ground.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { LIMBS, type Location } from "./sheet.ts";
import type { Fighter } from "./types.ts";

export const ATHLETICS = "athletics";
export const DODGE = "dodge";
export const BRAWLING = "brawling";
export const MEDICINE = "medicine";

export function maxStun({ stats: { attributes } }: Fighter): number {
  return attributes.agility + attributes.vitality;
}

export function maxWounds({ stats: { attributes } }: Fighter): number {
  return attributes.willpower + attributes.vitality;
}

export function stunLeft(fighter: Fighter): number {
  return Math.max(0, maxStun(fighter) - fighter.stats.stunLost);
}

/** Below 0 for those who are sinking towards death. */
export function woundsLeft(fighter: Fighter): number {
  return maxWounds(fighter) - fighter.stats.woundsLost;
}

export function isUp(fighter: Fighter): boolean {
  return !fighter.stats.unconscious && woundsLeft(fighter) > 0;
}

/** Up, and not in an enchanted sleep either. */
export function isAwake(fighter: Fighter): boolean {
  return isUp(fighter) && !isAsleep(fighter);
}

export function isDying(fighter: Fighter): boolean {
  return woundsLeft(fighter) <= 0 && !fighter.stats.stable;
}

export function isAiling(fighter: Fighter): boolean {
  return fighter.stats.bleeds > 0 || isDying(fighter);
}

/** On their feet with no Stun left, so that they may pass out as each round ends. */
export function isReeling(fighter: Fighter): boolean {
  return isUp(fighter) && stunLeft(fighter) === 0;
}

/** The size of a skill's die: 0 for the unskilled. */
export function skillDie(fighter: Fighter, skill: string): number {
  let size = 0;
  for (const each of fighter.items.skill) if (each.key === skill) size = Math.max(size, each.stats.die);
  return size;
}

export function dodgingSkill(fighter: Fighter): string {
  return skillDie(fighter, DODGE) > skillDie(fighter, ATHLETICS) ? DODGE : ATHLETICS;
}

export function isUseless({ stats }: Fighter, limb: Location): boolean {
  return stats.injuries.some(
    ({ location, effect }) => location === limb && (effect === "crippled" || effect === "severed"),
  );
}

export function isSevered({ stats }: Fighter, limb: Location): boolean {
  return stats.injuries.some(({ location, effect }) => location === limb && effect === "severed");
}

export function isMaimed(fighter: Fighter): boolean {
  return LIMBS.some((limb) => isUseless(fighter, limb));
}

export function usableHands(fighter: Fighter): number {
  return 2 - Number(isUseless(fighter, "rightArm")) - Number(isUseless(fighter, "leftArm"));
}

/** Feet in one Move: the figure for their armour, plus whatever they are quicker than most. Each useless leg halves it. */
export function speed(fighter: Fighter): number {
  const burdened = fighter.items.armor.some((armor) => armor.equipped && armor.stats.weight !== "light");
  const lameLegs = Number(isUseless(fighter, "rightLeg")) + Number(isUseless(fighter, "leftLeg"));
  const feet = (burdened ? 20 : 30) + speedOf(fighter) - USUAL_SPEED;
  return Math.floor(Math.max(0, feet) / 2 ** lameLegs);
}
