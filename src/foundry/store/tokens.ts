import { Queue } from "../lib/queue.ts";
import { isFighter } from "./fighters.ts";
import { peekFight } from "./foundry-world.ts";
import { renumber, stemOf } from "./numbering.ts";
import { appearanceOf } from "./roles.ts";
import { markOn } from "./stand-ins.ts";

/** Fighters and tokens find each other, whichever comes first. */

/** Two tokens placed together must not both take the same fighter. */
const queue = new Queue();

function isUnfinished(combat: Combat): boolean {
  return peekFight(combat)?.fight.stage !== "over";
}

/**
 * Gives a token to a fighter who has none, and is its actor or a stand-in for it. Says whether there was one. An old
 * encounter that nobody ended must not take it, so only the active ones are asked.
 */
export function takeOverFighter(
  token: TokenDocument,
  combats: Combat[] = game.combats.filter(({ id, active }) => active || id === game.combat?.id),
): Promise<boolean> {
  const { actorId, actorLink } = token;
  const fits = (each: Combatant): boolean =>
    !each.tokenId && (each.actorId === actorId || (!actorLink && markOn(each.actor)?.of === actorId));
  return queue.run(async () => {
    const [fighter] = combats
      .filter((combat) => isUnfinished(combat) && [null, token.parent?.id].includes(combat._source.scene))
      .flatMap(({ combatants }) => combatants.filter(fits));
    if (!fighter?.actor || !actorId) return false;
    const known = appearanceOf({ actor: fighter.actor, combatant: fighter });
    // A name that the GM gave to the token stays.
    const name = stemOf(token.name) === stemOf(known.name) ? known.name : token.name;
    // Their wounds are on the fighter's actor, so the token must stand for that actor and not for a copy.
    if (!actorLink) await token.update({ actorId: fighter.actorId, actorLink: true, name });
    await fighter.update({ tokenId: token.id, sceneId: token.parent?.id ?? null, name: "" });
    return true;
  });
}

/** Someone with a name at the table, and the document that holds that name. */
interface Named {
  name: string;
  hidden: boolean;
  hero: boolean;
  holder: TokenDocument | Combatant;
}

/** A hero keeps their name, and the hidden are numbered last, so that no gap in the numbers tells of them. */
async function tellApart(all: Named[], reserved: string[] = []): Promise<void> {
  const order = all.toSorted((a, b) => Number(b.hero) - Number(a.hero) || Number(a.hidden) - Number(b.hidden));
  for (const [parent, renamed] of Map.groupBy(renumber(order, reserved), ([{ holder }]) => holder.parent)) {
    const changes = renamed.map(([{ holder }, name]) => ({ _id: holder.id ?? "", name }));
    if (parent instanceof Scene) await parent.updateEmbeddedDocuments("Token", changes);
    else await parent?.updateEmbeddedDocuments("Combatant", changes);
  }
}

/** Linked tokens of one actor are the same person, until they fight side by side. */
function namedOn({ tokens }: Scene): Named[] {
  const people = Map.groupBy(tokens.contents, ({ id, actorId, actorLink }) => (actorLink ? actorId : id));
  return [...people.values()].flatMap(([token]) => {
    const actor = game.actors.get(token?.actorId ?? "");
    return token && isFighter(actor)
      ? [{ name: token.name, hidden: token.hidden, hero: actor.type === "character", holder: token }]
      : [];
  });
}

function namedIn(combat: Combat): Named[] {
  return combat.combatants.contents.flatMap((combatant) => {
    const { actor } = combatant;
    const holder = (!combatant._source.name && combatant.token) || combatant;
    return isFighter(actor)
      ? [{ ...appearanceOf({ actor, combatant }), hero: actor.type === "character", holder }]
      : [];
  });
}

/** Numbers the fighters who share a name, on the scene in view and in each encounter, so that the map agrees with our lists. */
export function numberNamesakes(): Promise<void> {
  return queue.run(async () => {
    if (canvas.scene) await tellApart(namedOn(canvas.scene));
    const onMap = canvas.scene?.tokens.contents.map(({ name }) => name);
    for (const combat of game.combats.contents) {
      const fighters = namedIn(combat);
      if (renumber(fighters).length > 0 && isUnfinished(combat)) await tellApart(fighters, onMap);
    }
  });
}

/** A token of this actor, on the scene in view, that is not in the encounter yet. A copied scene's tokens keep their ids. */
export function idleToken(actor: Actor, combat: Combat): TokenDocument | undefined {
  return canvas.scene?.tokens.find(
    (token) => token.actorId === actor.id && !combat.combatants.some((combatant) => combatant.token === token),
  );
}

export function combatantFor({ id, actorId, parent, hidden }: TokenDocument): Combatant.CreateData {
  return { actorId, tokenId: id, sceneId: parent?.id ?? null, hidden };
}
