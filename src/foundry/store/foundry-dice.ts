import type { DiceRequest } from "../../rules/core/dice.ts";

async function facesOf(formula: string, allowInteractive: boolean): Promise<number[]> {
  const roll = await new Roll(formula).evaluate({ allowInteractive });
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

/** Never interactive, because a prompt for physical dice would hold up every fight that this browser referees. */
export function rollInFoundry({ count, sides }: DiceRequest): Promise<number[]> {
  return facesOf(`${count}d${sides}`, false);
}

/** Rolls as this user's dice configuration says, which may be to open a window and wait for them. */
export function rollAsConfigured(formula: string): Promise<number[]> {
  return facesOf(formula, true);
}
