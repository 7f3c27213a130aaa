import { modifierTo } from "../core/magic/modifiers.ts";
import type { Armor, Fighter, Margin } from "./types.ts";

export const DURABILITY_PER_POINT = 10;

export function maxDurability(armor: Armor): number {
  return armor.stats.bonus * DURABILITY_PER_POINT;
}

export function durability(armor: Armor): number {
  return Math.max(0, maxDurability(armor) - armor.stats.wear);
}

/** Natural armour takes no wear. */
export function wearsOut(armor: Armor, options: Margin["options"]): boolean {
  return options.armorWear && !armor.natural;
}

export function penaltyOf(armor: Armor): number {
  return armor.natural ? 0 : armor.stats.penalty;
}

/** The suit that would stop a blow. Layers don't add up, and one that is worn through stops nothing. */
export function protectingArmor(fighter: Fighter, options: Margin["options"]): Armor | null {
  let suit: Armor | null = null;
  for (const armor of fighter.items.armor) {
    const isSound = armor.equipped && (!wearsOut(armor, options) || durability(armor) > 0);
    if (isSound && (!suit || armor.stats.bonus > suit.stats.bonus)) suit = armor;
  }
  return suit;
}

/** What comes off the damage of a blow that does not go round armour. */
export function protection(fighter: Fighter, suit: Armor | null): number {
  return Math.max(0, (suit?.stats.bonus ?? 0) + modifierTo(fighter, "armor"));
}

/** The check penalty of all that is worn and carried, bar a shield that is making the parry. */
export function armorPenalty(fighter: Fighter, parryingShield: string | null = null): number {
  let penalty = 0;
  for (const armor of fighter.items.armor) if (armor.equipped) penalty += penaltyOf(armor);
  for (const shield of fighter.items.shield)
    if (shield.equipped && shield.id !== parryingShield) penalty += shield.stats.penalty;
  return penalty;
}
