import type { Fighter, Item, Power } from "../fighter.ts";
import type { Types } from "../ruleset.ts";
import type { Impact, Use } from "./terms.ts";

/** A power is an item's modifiers and use. What can change about the item, such as how many are left, is in the item. */

export function powerOf({ powers }: Fighter<Types>, item: string): Power | undefined {
  return powers?.find(({ id }) => id === item);
}

function itemOf({ items, extras }: Fighter<Types>, { id, type }: Power): Item<unknown> | undefined {
  return items[type].find((item) => item.id === id) ?? extras?.find((item) => item.id === id);
}

/** Arms and armour work while they are in hand or worn, and anything else while there is some of it. */
export function isWorking(fighter: Fighter<Types>, power: Power): boolean {
  const item = itemOf(fighter, power);
  if (!item) return false;
  if (power.type === "weapon" || power.type === "armor" || power.type === "shield") return item.equipped;
  return item.quantity > 0 || !(item.consumable || power.type === "gear");
}

/** How many more times a power can be used, going by what is left of the item and by its limit between rests. */
export function usesLeft(fighter: Fighter<Types>, power: Power): number {
  const item = itemOf(fighter, power);
  if (!item || !isWorking(fighter, power)) return 0;
  const { perRest } = power.use;
  const stock = item.consumable && power.type !== "weapon" ? item.quantity : Infinity;
  return Math.max(0, Math.min(stock, perRest > 0 ? perRest - (item.used ?? 0) : Infinity));
}

export function spendUse(fighter: Fighter<Types>, power: Power): void {
  const item = itemOf(fighter, power);
  if (item?.consumable && power.type !== "weapon") item.quantity--;
  if (item && power.use.perRest > 0) item.used = (item.used ?? 0) + 1;
}

/** The items that a rest would give uses back to. */
export function tiredItems(fighter: Fighter<Types>): Item<unknown>[] {
  return (fighter.powers ?? []).flatMap((power) => itemOf(fighter, power) ?? []).filter(({ used = 0 }) => used > 0);
}

/** The power of this item, if it is used with an action. Such an item is never put to the GM. */
export function actionPowerOf(fighter: Fighter<Types>, item: string): Power | undefined {
  const power = powerOf(fighter, item);
  return power?.use.when === "action" ? power : undefined;
}

/** The powers that this fighter could use with an action now. */
export function usablePowers(fighter: Fighter<Types>): Power[] {
  return fighter.powers?.filter((power) => power.use.when === "action" && usesLeft(fighter, power) > 0) ?? [];
}

export function impactOf({ name, img, use }: { name: string; img: string; use: Use }): Impact {
  const { resist, resistWith, harder, success, failure } = use;
  return { name, img, resist, resistWith, harder, success, failure };
}
