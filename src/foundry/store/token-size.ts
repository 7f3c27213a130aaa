import { bySize, TOKEN_WIDTHS } from "../../rules/core/creatures/creature.ts";
import { property } from "../lib/property.ts";
import { actorBasics, isFighter } from "./fighters.ts";

export function tokenSizeOf(actor: Actor): { width: number; height: number } {
  const width = bySize(actorBasics(actor), TOKEN_WIDTHS);
  return { width, height: width };
}

/** Whether an update gives an actor a new size and, unlike an import, does not say how wide its token is. */
export function isResizing(actor: Actor, { system, prototypeToken }: Actor.UpdateData): boolean {
  const size = property(property(system, "creature"), "size");
  if (size === undefined || !isFighter(actor) || property(prototypeToken, "width") !== undefined) return false;
  return size !== actorBasics(actor).creature.size;
}

/** Gives an actor whose size has changed a prototype and tokens to match. A token that has a size of its own keeps it. */
export async function fitTokens(actor: Actor): Promise<void> {
  if (!actor.token) await actor.update({ prototypeToken: tokenSizeOf(actor) });
  if (actor.pack) return;
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
  const { size } = actorBasics(actor).creature;
  for (const token of actor.token ? [actor.token] : placed)
    if (token.isOwner && isFighter(token.actor) && actorBasics(token.actor).creature.size === size)
      await token.update(tokenSizeOf(actor));
}
