import { paceUnderLoad } from "../core/carrying.ts";
import { hasHands, partsOf, partStruck, roleOf } from "../core/creatures/body-plans.ts";
import { bySize, canBleedOut, type Size } from "../core/creatures/creature.ts";
import { speedOf } from "../core/ground/distance.ts";
import { USUAL_SPEED } from "../core/ground/ground.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { LIMBS, LOCATIONS, type Location } from "./sheet.ts";
import type { Fighter } from "./types.ts";

export const ATHLETICS = "athletics";
export const DODGE = "dodge";
export const BRAWLING = "brawling";
export const MEDICINE = "medicine";

/** What Stun and Wounds are multiplied by. */
export const POINTS_BY_SIZE: Readonly<Record<Size, number>> = {
  tiny: 0.5,
  small: 0.75,
  medium: 1,
  large: 1.5,
  huge: 2,
};

function sized(fighter: Fighter, points: number): number {
  return fighter.creature ? Math.ceil(points * bySize(fighter, POINTS_BY_SIZE)) : points;
}

export function maxStun(fighter: Fighter): number {
  const { agility, vitality } = fighter.stats.attributes;
  return sized(fighter, agility + vitality);
}

export function maxWounds(fighter: Fighter): number {
  const { willpower, vitality } = fighter.stats.attributes;
  return fighter.creature?.mook ? 1 : sized(fighter, willpower + vitality);
}

/** Bleeds that are on the sheet of a bloodless creature count for nothing. */
export function bleedsOf({ creature, stats }: Fighter): number {
  return creature?.bloodless ? 0 : stats.bleeds;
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
  return woundsLeft(fighter) <= 0 && !fighter.stats.stable && canBleedOut(fighter);
}

export function isAiling(fighter: Fighter): boolean {
  return bleedsOf(fighter) > 0 || isDying(fighter);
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

/** The part of this fighter that stands for a location. An injury from before a change of body moves there too. */
export function partAt(fighter: Fighter, location: Location): Location {
  return partStruck(fighter, location, LOCATIONS);
}

export function isUseless(fighter: Fighter, limb: Location): boolean {
  return fighter.stats.injuries.some(
    ({ location, effect }) => (effect === "crippled" || effect === "severed") && partAt(fighter, location) === limb,
  );
}

export function isSevered(fighter: Fighter, limb: Location): boolean {
  return fighter.stats.injuries.some(
    ({ location, effect }) => effect === "severed" && partAt(fighter, location) === limb,
  );
}

export function isMaimed(fighter: Fighter): boolean {
  return LIMBS.some((limb) => isUseless(fighter, limb));
}

export function usableHands(fighter: Fighter): number {
  if (fighter.creature && !hasHands(fighter)) return 0;
  if (fighter.stats.injuries.length === 0) return 2;
  return 2 - Number(isUseless(fighter, "rightArm")) - Number(isUseless(fighter, "leftArm"));
}

/** How many of the limbs that bear the fighter's weight are useless. */
function lameLimbs(fighter: Fighter): number {
  if (fighter.stats.injuries.length === 0) return 0;
  return partsOf(fighter, LIMBS).filter((limb) => roleOf(fighter, limb) === "bears" && isUseless(fighter, limb)).length;
}

/** Whether they fly, and have no wing that is useless. */
export function canFly(fighter: Fighter): boolean {
  if (!fighter.creature?.flying) return false;
  return fighter.creature.body !== "winged" || !(isUseless(fighter, "rightArm") || isUseless(fighter, "leftArm"));
}

/** Feet in one Move: the figure for their armour, plus whatever they are quicker than most. Each useless leg halves it. */
export function speed(fighter: Fighter): number {
  const burdened = fighter.items.armor.some(
    (armor) => armor.equipped && !armor.natural && armor.stats.weight !== "light",
  );
  const feet = (burdened ? 20 : 30) + speedOf(fighter) - USUAL_SPEED;
  return Math.floor((Math.max(0, feet) * paceUnderLoad(fighter)) / 2 ** lameLimbs(fighter));
}
