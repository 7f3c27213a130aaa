import type { Side } from "../../../rules/core/fighter.ts";
import { askReferee } from "../../fight/connection.ts";
import type { LiveFight } from "../../fight/live.ts";
import { isOnAutopilot } from "../../fight/suggestion.ts";
import { gmsNpcsOn } from "./sides.ts";

/**
 * Lets these NPCs play themselves or, if they all do, takes them over. Taking over also takes back what the autopilot has
 * sealed, if it is not too late.
 */
export async function toggleAutopilot(live: LiveFight, fighters: string[]): Promise<void> {
  const autopilot = !fighters.every((id) => isOnAutopilot(live, id));
  const changing = fighters.filter((id) => isOnAutopilot(live, id) !== autopilot);
  const actors = new Set(changing.flatMap((id) => live.bound.roles.get(id)?.actor ?? []));
  await Promise.all([...actors].map((actor) => actor.update({ system: { autopilot } })));
  if (autopilot || live.stored.locked) return;
  for (const { id, prompt, seal } of live.prompts)
    if (seal && changing.includes(prompt.fighter))
      await askReferee(live.id, { type: "unseal", prompt: id, hash: seal.hash });
}

export function toggleSide(live: LiveFight, side: Side): Promise<void> {
  return toggleAutopilot(live, gmsNpcsOn(live, side));
}
