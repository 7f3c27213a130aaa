import { statusesOf } from "../../rules/core/engine.ts";
import { Queue } from "../queue.ts";
import { activeView } from "../rulesets/index.ts";
import { readFighter } from "./read.ts";

/** Two toggles under way at once would each create an effect. */
const queue = new Queue();

/** Someone may delete a token or actor while a write to it is on its way. */
export async function unlessGone(actor: Actor, write: Promise<unknown>): Promise<void> {
  const { uuid } = actor;
  await write.catch((error: unknown) => {
    if (fromUuidSync(uuid, { strict: false })) throw error;
  });
}

async function toggle(actor: Actor, id: string, active: boolean): Promise<void> {
  const options = { active, overlay: id === "dead", bbbFollowing: true };
  if (actor.statuses.has(id) !== active) await unlessGone(actor, actor.toggleStatusEffect(id, options));
}

function lastingStatuses(actor: Actor): string[] {
  return statusesOf(activeView().rules, readFighter(actor));
}

/** Makes the icons that follow from the sheet agree with it. */
export function syncLastingStatuses(actor: Actor): Promise<void> {
  return queue.run(async () => {
    const { lasting, fight } = activeView().statuses;
    const wanted = lastingStatuses(actor);
    for (const id of ["dead", ...Object.keys(lasting)]) {
      if (wanted.includes(id) || !(id in fight)) await toggle(actor, id, wanted.includes(id));
    }
  });
}

/** Sets and clears icons that belong to a fight, leaving any that the sheet still calls for. */
export function markStatuses(actor: Actor, on: string[], off: string[]): Promise<void> {
  return queue.run(async () => {
    for (const id of off) if (!lastingStatuses(actor).includes(id)) await toggle(actor, id, false);
    for (const id of on) await toggle(actor, id, true);
  });
}
