import type { Fighter } from "./fighter.ts";
import type { Types } from "./ruleset.ts";

/** One line of the budget that is suggested for a new character. Nothing enforces it. */
export interface BudgetLine {
  name: string;
  spent: number;
  suggested: number;
}

export const SUGGESTED_WORTH = 130;

/** The sum of one figure over all of a fighter's skills. */
export function overSkills<T extends Types>(fighter: Fighter<T>, cost: (stats: T["items"]["skill"]) => number): number {
  return fighter.items.skill.reduce((total, { stats }) => total + cost(stats), 0);
}

/** The lines that hold under every ruleset. `worth` is their coin and the price of their things. */
export function sharedBudget(powers: number, worth: number): BudgetLine[] {
  return [
    { name: "powers", spent: powers, suggested: 2 },
    { name: "worth", spent: worth, suggested: SUGGESTED_WORTH },
  ];
}
