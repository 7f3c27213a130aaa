import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";

/**
 * A token that goes to another scene is made anew there, so an unlinked one's actor gets a new UUID. The fight's history
 * still holds the old one, and the combatant remembers it so that Undo finds them.
 */

function formerUuids({ flags }: Combatant): unknown[] {
  const uuids = property(property(flags, SYSTEM_ID), "formerly");
  return Array.isArray(uuids) ? uuids : [];
}

/** Adds the present UUID to an update that gives a combatant another token. The old token may be gone already. */
export function noteMove(combatant: Combatant, changes: Combatant.UpdateData): void {
  const { sceneId, tokenId, actorId } = combatant;
  if (!tokenId || ((changes.sceneId ?? sceneId) === sceneId && (changes.tokenId ?? tokenId) === tokenId)) return;
  const uuids = new Set([...formerUuids(combatant), `Scene.${sceneId}.Token.${tokenId}.Actor.${actorId}`]);
  foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.formerly`, [...uuids]);
}

/** The actor of the fighter who once had this UUID. */
export function movedFrom(uuid: string): Actor | null {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return combatants.find((combatant) => formerUuids(combatant).includes(uuid))?.token?.actor ?? null;
}
