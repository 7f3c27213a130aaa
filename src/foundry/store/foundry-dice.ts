import type { DiceRequest } from "../../rules/core/dice.ts";

/** Never interactive, because a prompt for physical dice would hold up every fight that this browser referees. */
export async function rollInFoundry({ count, sides }: DiceRequest): Promise<number[]> {
  const roll = await new Roll(`${count}d${sides}`).evaluate({ allowInteractive: false });
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}
