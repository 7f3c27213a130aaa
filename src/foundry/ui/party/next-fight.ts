import { viewInTracker } from "../../lib/compat.ts";
import { peekFight } from "../../store/foundry-world.ts";
import { hasRoom } from "../../store/guards.ts";
import { combatantFor, idleToken } from "../../store/tokens.ts";
import { arrangeScreen } from "../screen/arrange.ts";

/** Puts the party, with any tokens that they have on the map in view, into an encounter that has yet to begin. */
export async function callToArms(party: Actor[]): Promise<void> {
  const waiting = game.combat && (peekFight(game.combat)?.fight.stage ?? "muster") === "muster" ? game.combat : null;
  const combat = waiting ?? (await Combat.create({}));
  if (!combat) return;
  const missing = party.filter((actor) => !combat.combatants.some(({ actorId }) => actorId === actor.id));
  if (!hasRoom(combat, missing.length)) return;
  const combatants = missing.map((actor) => {
    const token = idleToken(actor, combat);
    return token ? combatantFor(token) : { actorId: actor.id };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.activate();
  await viewInTracker(combat);
  arrangeScreen(combat);
}
