import { callHook } from "../../lib/compat.ts";
import { property } from "../../lib/property.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import type { CardData } from "../../store/card-data.ts";
import { flaggedOn } from "../../store/card-source.ts";
import { tokenOf } from "../../store/roles.ts";
import { actorAt } from "../../store/sheets.ts";

function combatantOf(fighter: string): Combatant | undefined {
  return game.combats.contents.flatMap(({ combatants }) => combatants.get(fighter) ?? [])[0];
}

/** In a fight a fighter goes by their combatant's id, and otherwise by their actor's UUID. */
function actorOf(fighter: string): Actor | null {
  return fighter.includes(".") ? actorAt(fighter) : (combatantOf(fighter)?.actor ?? null);
}

function tokenFor(fighter: string): TokenDocument | null {
  const actor = actorOf(fighter);
  return combatantOf(fighter)?.token ?? (actor && tokenOf({ actor }));
}

/** Tells macros and modules of a card's latest step. */
export function callEventHooks(message: ChatMessage, { ruleset, steps }: CardData): void {
  const context = { ruleset, message, actorOf, tokenOf: tokenFor, ...flaggedOn(message) };
  const step = steps.at(-1);
  if (step?.undone) return callHook(`${SYSTEM_ID}.undo`, context);
  for (const event of structuredClone(step?.events ?? [])) {
    callHook(`${SYSTEM_ID}.event`, event, context);
    callHook(`${SYSTEM_ID}.event.${String(property(event, "type"))}`, event, context);
  }
}
