import { Queue } from "../lib/queue.ts";
import { peekFight } from "./foundry-world.ts";

/** Fighters and tokens find each other, whichever comes first. */

/** Two tokens placed together must not both take the same fighter. */
const queue = new Queue();

/** Gives a token to a fighter of the same actor who has none, and says whether there was one. */
export function takeOverFighter(token: TokenDocument, combats: Combat[] = game.combats.contents): Promise<boolean> {
  return queue.run(async () => {
    const waiting = combats
      .filter((combat) => peekFight(combat)?.fight.stage !== "over")
      .flatMap(({ combatants }) => combatants.filter(({ actorId, tokenId }) => !tokenId && actorId === token.actorId));
    const [fighter] = waiting;
    if (!fighter || !token.actorId) return false;
    // Their wounds are on the actor itself, so the token must stand for that actor and not for a copy.
    if (!token.actorLink) await token.update({ actorLink: true, name: fighter.name ?? token.name });
    await fighter.update({ tokenId: token.id, sceneId: token.parent?.id ?? null });
    return true;
  });
}

/** A token of this actor, on the scene in view, that is not in the encounter yet. */
export function idleToken(actor: Actor, combat: Combat): TokenDocument | undefined {
  return canvas.scene?.tokens.find(
    ({ id, actorId }) => actorId === actor.id && !combat.combatants.some(({ tokenId }) => tokenId === id),
  );
}

export function combatantFor({ id, actorId, parent, hidden }: TokenDocument): Combatant.CreateData {
  return { actorId, tokenId: id, sceneId: parent?.id ?? null, hidden };
}
