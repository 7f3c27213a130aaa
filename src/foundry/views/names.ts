import type { PartName } from "../../rules/core/creatures/body-plans.ts";
import type { BodyPlan } from "../../rules/core/creatures/creature.ts";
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
  bodyPlan(fighter: string): BodyPlan;
}

/** What a part is called on this kind of body, as a label. */
export function partLabel(plan: BodyPlan, part: PartName): string {
  return t(has(`creature.part.${plan}.${part}`) ? `creature.part.${plan}.${part}` : `part.${part}`);
}

/** What one of this fighter's parts is called in the middle of a sentence. */
export function partWord(names: Names, fighter: string, part: PartName): string {
  return partLabel(names.bodyPlan(fighter), part).toLocaleLowerCase(game.i18n.lang);
}

/** The name of a skill that the fighter does not have. */
export function skillName(key: string): string {
  if (key === "") return t("skill.none");
  if (/^[a-z-]+$/.test(key) && has(`skill.${key}`)) return t(`skill.${key}`);
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " ");
}
