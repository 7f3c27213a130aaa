import { actorAt } from "../bridge/changes.ts";
import { tokenOfActor } from "../bridge/stage.ts";
import { flaggedOn } from "../chat/source.ts";
import type { Story } from "../chat/story.ts";
import { callHook } from "../compat.ts";
import { property } from "../data/shape.ts";
import { SYSTEM_ID } from "../system.ts";

function combatantOf(fighter: string): Combatant | undefined {
  return game.combats.contents.flatMap(({ combatants }) => combatants.get(fighter) ?? [])[0];
}

/** In a fight a fighter goes by their combatant's id, and otherwise by their actor's UUID. */
function actorOf(fighter: string): Actor | null {
  return fighter.includes(".") ? actorAt(fighter) : (combatantOf(fighter)?.actor ?? null);
}

function tokenOf(fighter: string): TokenDocument | null {
  const actor = actorOf(fighter);
  return combatantOf(fighter)?.token ?? (actor && tokenOfActor(actor));
}

/** Tells macros and modules of a card's latest step. */
export function callEventHooks(message: ChatMessage, { ruleset, steps }: Story): void {
  const context = { ruleset, message, actorOf, tokenOf, ...flaggedOn(message) };
  const step = steps.at(-1);
  if (step?.undone) return callHook(`${SYSTEM_ID}.undo`, context);
  for (const event of structuredClone(step?.events ?? [])) {
    callHook(`${SYSTEM_ID}.event`, event, context);
    callHook(`${SYSTEM_ID}.event.${String(property(event, "type"))}`, event, context);
  }
}
