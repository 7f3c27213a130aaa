import type { Item } from "./fighter.ts";
import type { Scene, Types } from "./ruleset.ts";

/**
 * A stack of weapons is thrown one by one. The fight keeps the count and the sheet is left alone, so whatever was thrown is
 * gathered up when the fight ends. The last one to be thrown is a dropped weapon, which each ruleset has a way to get back.
 */

function keyOf(id: string, weapon: Item<unknown>): string {
  return `${id} ${weapon.id}`;
}

/** How many of a stack are left, counting the one that is in hand or was thrown last. */
export function leftOf({ fight }: Scene<Types>, id: string, weapon: Item<unknown>): number {
  return weapon.quantity - (fight.thrown?.[keyOf(id, weapon)] ?? 0);
}

/** Takes the next of a stack in hand in place of one that has been thrown, and says whether there was one. */
export function takeNext(scene: Scene<Types>, id: string, weapon: Item<unknown>): boolean {
  const left = leftOf(scene, id, weapon) - 1;
  if (left < 1) return false;
  (scene.fight.thrown ??= {})[keyOf(id, weapon)] = weapon.quantity - left;
  return true;
}
