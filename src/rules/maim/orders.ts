import type { Dodge } from "./answers.ts";
import type { Means } from "./defence.ts";
import { isLimb, thresholdsOf, tollOf } from "./fighter.ts";
import type { Part } from "./sheet.ts";
import type { Fighter } from "./types.ts";

const AVERAGE_HIT_DIE = 3.5;

export function isAsked(fighter: Fighter, about: "block" | "dodge"): boolean {
  return fighter.pc || fighter.stats.orders[about] === "ask";
}

/** What the standing order says. For those who are asked, it is the likely answer. */
export function orderedBlock({ stats }: Fighter, part: Part): boolean {
  return stats.orders.block === "vitals" ? !isLimb(part) : stats.orders.block !== "never";
}

export function orderedDodge(fighter: Fighter, means: Means, part: Part, damage: number): Dodge {
  const dice = Math.max(0, Math.min(means.hitDice, diceWanted(fighter, part, damage) - means.unarmored));
  // A parry never exhausts, so it is the first die to use.
  const parry = means.parry !== null && fighter.stats.orders.dodge !== "never";
  return { hitDice: Math.max(0, dice - Number(parry)), parry, modifier: 0 };
}

function diceWanted(fighter: Fighter, part: Part, damage: number): number {
  switch (fighter.stats.orders.dodge) {
    case "never":
      return 0;
    case "all":
      return Infinity;
    case "sparing":
      return Math.ceil((damage - bearable(fighter, part)) / AVERAGE_HIT_DIE);
    case "enough":
    case "ask":
      return Math.ceil(damage / AVERAGE_HIT_DIE);
  }
}

/** The Wounds that this part can take without bleeding, or its owner passing out. */
function bearable(fighter: Fighter, part: Part): number {
  const { con, parts } = fighter.stats;
  return Math.max(0, Math.min(thresholdsOf(fighter).bleeding - parts[part].wounds, con - tollOf(fighter)) - 1);
}
