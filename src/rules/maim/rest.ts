import { tiredItems } from "../core/magic/powers.ts";
import { regainUses } from "../core/magic/rulings.ts";
import { emit, fighterOf } from "../core/scene.ts";
import type { Rest } from "./answers.ts";
import { wearsMetal } from "./armor.ts";
import { isAiling } from "./bleeding.ts";
import { isUp } from "./fighter.ts";
import type { Fighter, Scene } from "./types.ts";

export const HOURS_OF_SLEEP = 6;

export type RestProblem = "passedOut" | "nothingToRestore" | "metalArmor" | "stillBleeding" | "poorMeal" | "shortSleep";

/** Every reason why this rest would restore nothing. */
export function restProblems(fighter: Fighter, { hot, meat, alcohol, hours }: Rest): RestProblem[] {
  const problems: RestProblem[] = [];
  if (!isUp(fighter)) problems.push("passedOut");
  if (fighter.stats.exhausted === 0 && tiredItems(fighter).length === 0) problems.push("nothingToRestore");
  if (wearsMetal(fighter)) problems.push("metalArmor");
  if (isAiling(fighter)) problems.push("stillBleeding");
  if ([hot, meat, alcohol].filter(Boolean).length < 2) problems.push("poorMeal");
  if (hours < HOURS_OF_SLEEP) problems.push("shortSleep");
  return problems;
}

export function rest(scene: Scene, id: string): void {
  const { stats } = fighterOf(scene, id);
  emit(scene, { type: "rested", fighter: id, restored: Math.min(stats.exhausted, stats.hitDice) });
  stats.exhausted = 0;
  regainUses(scene, id);
}
