import { onHook } from "../lib/compat.ts";
import { property } from "../lib/property.ts";
import type { Handful } from "./card-data.ts";
import { speakerFor } from "./card-source.ts";
import type { Roles } from "./roles.ts";
import { gathered, storedRoll } from "./rolls.ts";
import type { Audience } from "./world.ts";

/** An animation that never finishes must not stop the fight. */
const LONGEST_WAIT_MS = 4000;

/** Dice So Nice holds an animation back for as long as its tab is hidden, so there is then nothing to wait for. */
function patienceRunsOut(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.hidden) return resolve(null);
    setTimeout(resolve, LONGEST_WAIT_MS);
    document.addEventListener("visibilitychange", resolve, { signal });
  });
}

/** The player whose colours a fighter's dice have. Dice that are no player's are this user's. */
function ownerOf(actor: Actor | undefined): User {
  const owners = game.users.filter((user) => !user.isGM && actor?.testUserPermission(user, "OWNER") === true);
  return owners.find(({ isSelf }) => isSelf) ?? owners.find(({ active }) => active) ?? owners[0] ?? game.user;
}

/** Throws these dice on the screens of the audience, and waits for them to land, so that no wound or card gives the result away. */
export async function throwDice(roles: Roles, handfuls: Handful[], { whisper, blind }: Audience): Promise<void> {
  const dice3d: unknown = Reflect.get(game, "dice3d");
  const show = property(dice3d, "showForRoll");
  if (typeof show !== "function" || handfuls.length === 0) return;
  const userFor = ({ fighter }: Handful): User => ownerOf(roles.get(fighter ?? "")?.actor);
  const [viewers, unseenHere] = [whisper.length > 0 ? whisper : null, blind && !game.user.isGM];
  const throws = gathered(handfuls, (each) => userFor(each).id ?? "").map(async (each): Promise<unknown> => {
    const [roll, speaker] = [Roll.fromData(JSON.parse(storedRoll(each))), speakerFor(roles, each.fighter)];
    return Reflect.apply(show, dice3d, [roll, userFor(each), true, viewers, unseenHere, null, speaker]);
  });
  const waiting = new AbortController();
  await Promise.race([Promise.allSettled(throws), patienceRunsOut(waiting.signal)]);
  waiting.abort();
}

/** A card's dice were thrown before it was written. Version 6 asks in the first of these hooks, and earlier ones in the second. */
export function stopSecondThrows(): void {
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"]) {
    onHook(hook, (messageId, interception) => {
      if (game.messages.get(String(messageId))?.type === "card" && interception instanceof Object)
        Object.assign(interception, { willTrigger3DRoll: false });
    });
  }
}
