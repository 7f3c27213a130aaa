import type { Types } from "../ruleset.ts";
import type { Creature } from "./creature.ts";

/** A monster in the terms that old-school games share, and what a ruleset supplies to turn one into figures of its own. */

export const MOST_HIT_DICE = 40;

export interface Damage {
  count: number;
  sides: number;
  bonus: number;
}

export interface MonsterAttack {
  damage: Damage;
  /** A `natural` weapon is part of the creature. A `missile` is shot or thrown, and is no use in melee. */
  kind: "natural" | "melee" | "missile";
  /** The key of the skill that it is made with. */
  skill: string;
  ignoresArmor: boolean;
}

export interface Monster {
  /** From 0 to `MOST_HIT_DICE`, and not always whole. A soldier has 1, and a seasoned hero about 3. */
  hitDice: number;
  /** Ascending: 10 is none, 12 leather, 14 chain and 16 plate. It may be lower or higher than those. */
  armorClass: number;
  /** From 2 to 12. */
  morale: number;
  /** From -3 to 3: how far it is from what is usual for its Hit Dice. */
  strength: number;
  agility: number;
  will: number;
  creature: Creature;
}

/** Each method gives a whole block that fits the ruleset's schema, whatever the monster. */
export interface Conversion<T extends Types> {
  stats(monster: Monster): T["stats"];
  weapon(monster: Monster, attack: MonsterAttack): T["items"]["weapon"];
  /** Its hide or its armour, if its armour class is above 10. */
  armor(monster: Monster): T["items"]["armor"];
  /** A monster has the skills of its attacks, and `athletics`. */
  skill(monster: Monster, key: string): T["items"]["skill"];
}

export function meanOf({ count, sides, bonus }: Damage): number {
  return (count * (sides + 1)) / 2 + bonus;
}

/** The nearest whole number that is within these bounds. */
export function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value))) || 0;
}
