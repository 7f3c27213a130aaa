import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { cardId } from "./card-data.ts";
import { peekFight } from "./foundry-world.ts";

/** Everything that the self-check makes is flagged, so that even an interrupted run can be swept up. */
export const SCRATCH = { flags: { [SYSTEM_ID]: { selfCheck: true } } };

export function isScratch({ flags }: { flags: object }): boolean {
  return property(property(flags, SYSTEM_ID), "selfCheck") === true;
}

export async function sweep(): Promise<void> {
  for (const combat of game.combats.filter(isScratch)) {
    const stored = peekFight(combat);
    await combat.delete();
    for (let card = 0; stored && card <= stored.fight.cards; card++)
      await game.messages.get(cardId(stored, card))?.delete();
  }
  for (const scene of game.scenes.filter(isScratch)) await scene.delete();
  for (const actor of game.actors.filter(isScratch)) await actor.delete();
}
