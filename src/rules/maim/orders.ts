import type { Dodge } from "./answers.ts";
import type { Means } from "./defence.ts";
import { conOf, isBloodless, isLimb, isMook, thresholdsOf, tollOf } from "./fighter.ts";
import type { Part, Stats } from "./sheet.ts";
import type { Fighter } from "./types.ts";

export type Orders = Stats["orders"];

const AVERAGE_HIT_DIE = 3.5;

export function isAsked(fighter: Fighter, about: "block" | "dodge"): boolean {
  return fighter.pc || (fighter.stats.orders[about] === "ask" && !isMook(fighter));
}

/** What the standing order says. For those who are asked, it is the likely answer. */
export function orderedBlock(fighter: Fighter, part: Part, order = fighter.stats.orders.block): boolean {
  return order === "vitals" ? !isLimb(part) : order !== "never";
}

export function orderedDodge(
  fighter: Fighter,
  means: Means,
  part: Part,
  damage: number,
  order = fighter.stats.orders.dodge,
): Dodge {
  const plain = diceWanted(fighter, part, damage, order);
  // A modifier counts only if a die is rolled.
  const wanted =
    plain > 0 && means.defence !== 0 ? Math.max(1, diceWanted(fighter, part, damage - means.defence, order)) : plain;
  const dice = Math.max(0, Math.min(means.hitDice, wanted - means.unarmored));
  // A parry never exhausts, so it is the first die to use.
  const parry = means.parry !== null && order !== "never";
  return { hitDice: Math.max(0, dice - Number(parry)), parry, modifier: 0 };
}

function diceWanted(fighter: Fighter, part: Part, damage: number, order: Orders["dodge"]): number {
  switch (order) {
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

/** The Wounds that this part can take without its owner dropping or bleeding, or being maimed if they are bloodless. */
function bearable(fighter: Fighter, part: Part): number {
  const harmful = thresholdsOf(fighter)[isBloodless(fighter) ? "maimed" : "bleeding"];
  return Math.max(0, Math.min(harmful - fighter.stats.parts[part].wounds, conOf(fighter) - tollOf(fighter)) - 1);
}
