import type { Audience } from "../compat.ts";
import { property } from "../data/shape.ts";

/** An animation in a hidden tab may never finish. Any longer, and a GM's other tab would take the referee for dead. */
const LONGEST_WAIT_MS = 4000;

/**
 * Throws these dice on the screens of the audience, and waits for them to land, so that no wound or card gives the result
 * away. Returns false if Dice So Nice is not there. If it is, a card must leave these rolls out, or they are thrown again.
 */
export async function throwDice(
  rolls: string[],
  { whisper, blind }: Audience = { whisper: [], blind: false },
): Promise<boolean> {
  const dice3d: unknown = Reflect.get(game, "dice3d");
  const show = property(dice3d, "showForRoll");
  if (typeof show !== "function") return false;
  const users = whisper.length > 0 ? whisper : null;
  const throws = rolls.map(async (roll): Promise<unknown> =>
    Reflect.apply(show, dice3d, [Roll.fromData(JSON.parse(roll)), game.user, true, users, blind && !game.user.isGM]),
  );
  await Promise.race([Promise.allSettled(throws), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  return true;
}
