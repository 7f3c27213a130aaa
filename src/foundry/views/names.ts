import { has, t } from "../lib/words.ts";

/** Turns the ids in rules and events into words. */
export interface Names {
  /** False for a hidden combatant, whom a player's screen must leave out. */
  visible(fighter: string): boolean;
  /** False for a foe whose state and odds this user is given in words, and not in figures. */
  exact(fighter: string): boolean;
  name(fighter: string): string;
  item(fighter: string, item: string): string;
  skill(fighter: string, key: string): string;
}

/** The name of a skill that the fighter does not have. */
export function skillName(key: string): string {
  if (key === "") return t("skill.none");
  if (/^[a-z-]+$/.test(key) && has(`skill.${key}`)) return t(`skill.${key}`);
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " ");
}
