import { canBleedOut } from "../core/creatures/creature.ts";
import { hasHands } from "../core/creatures/body-plans.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { modifierTo } from "../core/magic/modifiers.ts";
import { best } from "../core/values.ts";
import { woundsToFall } from "./size.ts";
import type { Fighter, Weapon } from "./types.ts";

export const ATHLETICS = "athletics";
export const BRAWLING = "brawling";
export const SHIELDS = "shields";
export const SORCERY = "sorcery";

export function isUp(fighter: Fighter): boolean {
  const { condition, wounds } = fighter.stats;
  return condition === "up" && (wounds === 0 || wounds < woundsToFall(fighter));
}

export function isAlert(fighter: Fighter): boolean {
  return isUp(fighter) && !isAsleep(fighter);
}

export function isDying(fighter: Fighter): boolean {
  return !isUp(fighter) && fighter.stats.condition !== "stable" && canBleedOut(fighter);
}

/** Someone set dying by hand has rolled no clock, and is given three minutes. */
export function timeLeft(fighter: Fighter): number {
  return isDying(fighter) ? fighter.stats.secondsLeft || 180 : 0;
}

/** Dice in a skill: 1 for the unskilled. */
export function rankOf(fighter: Fighter, skill: string): number {
  let rank = 1;
  for (const each of fighter.items.skill) if (each.key === skill) rank = Math.max(rank, each.stats.rank);
  return rank;
}

export function skillFor(weapon: Weapon | null): string {
  return weapon ? weapon.stats.skill : BRAWLING;
}

/** The compendium's skills for missiles. Older copies of them are marked as weapon skills. */
const MISSILE_SKILLS = ["archery", "throwing"];

/** A skill goes by the weapons that the fighter carries for it, or by its own mark if they carry none. */
function isMeleeSkill({ items }: Fighter, { key, stats }: Fighter["items"]["skill"][number]): boolean {
  if (MISSILE_SKILLS.includes(key)) return false;
  const weapons = items.weapon.filter((weapon) => weapon.stats.skill === key);
  return weapons.length > 0 ? weapons.some((weapon) => weapon.stats.kind !== "missile") : stats.weaponSkill;
}

/** The best of Athletics and the melee weapon skills, any of which may be used to dodge a blow. */
export function dodgingSkill(fighter: Fighter): string {
  const allowed = fighter.items.skill.filter((skill) => skill.key === ATHLETICS || isMeleeSkill(fighter, skill));
  return best(allowed, (skill) => skill.stats.rank)?.key ?? ATHLETICS;
}

/** The AC of the best armour that they wear, without modifiers. */
export function wornClass(fighter: Fighter): number {
  let ac = 0;
  for (const armor of fighter.items.armor) if (armor.equipped) ac = Math.max(ac, armor.stats.ac);
  return ac;
}

export function armorClass(fighter: Fighter): number {
  return Math.max(0, wornClass(fighter) + modifierTo(fighter, "armor"));
}

export function checksMorale({ pc, creature }: Fighter): boolean {
  return !pc && !creature?.fearless;
}

export function moraleScore(fighter: Fighter): number {
  return fighter.stats.morale + modifierTo(fighter, "morale");
}

export function isMelee(weapon: Weapon): boolean {
  return weapon.stats.kind !== "missile" && weapon.stats.kind !== "fists";
}

export function isRanged(weapon: Weapon): boolean {
  return weapon.stats.kind === "missile" || weapon.stats.kind === "thrown";
}

export function damageBonus(weapon: Weapon | null, shot: boolean): number {
  return (!shot && weapon?.stats.twoHanded ? 1 : 0) + (weapon?.stats.damage ?? 0);
}

export function handsFor({ stats }: Weapon): number {
  if (stats.kind === "natural" || stats.kind === "fists" || stats.innate || stats.destroyed) return 0;
  return stats.twoHanded ? 2 : 1;
}

export function canWield(fighter: Fighter, weapon: Weapon): boolean {
  return !fighter.creature || hasHands(fighter) || (handsFor(weapon) === 0 && weapon.stats.kind !== "fists");
}

export function equippedWeapons(fighter: Fighter): Weapon[] {
  return fighter.items.weapon.filter((weapon) => weapon.equipped && !weapon.stats.destroyed);
}

export function handsInUse(fighter: Fighter): number {
  const shields = fighter.items.shield.filter((shield) => shield.equipped).length;
  return equippedWeapons(fighter).reduce((hands, weapon) => hands + handsFor(weapon), shields);
}

export type LoadoutProblem = "noHands" | "shieldWithTwoHander" | "tooManyHands" | "layeredArmor";

export function loadoutProblems(fighter: Fighter): LoadoutProblem[] {
  const problems: LoadoutProblem[] = [];
  const shielded = fighter.items.shield.some((shield) => shield.equipped);
  if (!hasHands(fighter) && handsInUse(fighter) > 0) problems.push("noHands");
  else if (shielded && equippedWeapons(fighter).some((weapon) => handsFor(weapon) === 2))
    problems.push("shieldWithTwoHander");
  else if (handsInUse(fighter) > 2) problems.push("tooManyHands");
  const suits = fighter.items.armor.filter(({ equipped, natural, stats }) => equipped && !natural && stats.ac > 0);
  if (suits.length > 1) problems.push("layeredArmor");
  return problems;
}

/** Takes a stowed weapon in hand, putting away whatever leaves no hand for it. */
export function draw(fighter: Fighter, weapon: Weapon): void {
  const others = [...equippedWeapons(fighter).filter((each) => handsFor(each) > 0), ...fighter.items.shield];
  weapon.equipped = true;
  for (const other of others) if (handsInUse(fighter) > 2) other.equipped = false;
}
