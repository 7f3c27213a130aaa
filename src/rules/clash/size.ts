import { bySize, type Size } from "../core/creatures/creature.ts";
import { WOUNDS_TO_FALL } from "./sheet.ts";
import type { Fighter } from "./types.ts";

/** How much hurt a fighter can take, and how many foes can get at them. */

export const DAMAGE_TO_FELL = 4;
export const DAMAGE_TO_KILL = 6;

const SHIFTS: Readonly<Record<Size, number>> = { tiny: -2, small: -1, medium: 0, large: 1, huge: 3 };
const FRONTAGES: Readonly<Record<Size, number>> = { tiny: 0.5, small: 1, medium: 1, large: 1.5, huge: 2 };
const WORST_PENALTIES: Readonly<Record<Size, number>> = {
  tiny: Infinity,
  small: Infinity,
  medium: Infinity,
  large: 1,
  huge: 1,
};

/** What size and hardiness add to every threshold. */
function shiftOf(fighter: Fighter): number {
  return (fighter.creature ? bySize(fighter, SHIFTS) : 0) + (fighter.stats.hardiness ?? 0);
}

export function woundsToFall(fighter: Fighter): number {
  return fighter.creature?.mook ? 1 : WOUNDS_TO_FALL + shiftOf(fighter);
}

export function damageToFell(fighter: Fighter): number {
  return fighter.creature?.mook ? 1 : DAMAGE_TO_FELL + shiftOf(fighter);
}

export function damageToKill(fighter: Fighter): number {
  return DAMAGE_TO_KILL + shiftOf(fighter);
}

/** For a blow that does not fell at once: two wounds if it would have felled a person, and three if it would have killed one. */
export function woundsFrom(damage: number): number {
  return damage >= DAMAGE_TO_KILL ? 3 : damage >= DAMAGE_TO_FELL ? 2 : 1;
}

/** How many can attack this fighter in melee, where `crowd` can attack a person. */
export function mostAttackers(fighter: Fighter, crowd: number): number {
  return fighter.creature ? Math.ceil(crowd * bySize(fighter, FRONTAGES)) : crowd;
}

/** The most that being outnumbered can cost this fighter. */
export function worstPenalty(fighter: Fighter): number {
  return bySize(fighter, WORST_PENALTIES);
}
