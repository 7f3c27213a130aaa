import type { Blocks, Fighter, ItemType } from "./fighter.ts";

/** What a character carries, counted in slots. */

export const USUAL_SLOTS = 10;
export const MOST_BULK = 2;
export const MOST_COIN = 9_999_999;

/** The types of item that are things, and so have a bulk and a price and can change hands. */
export const THINGS: readonly ItemType[] = ["weapon", "armor", "shield", "gear"];

/** What a ruleset says about carrying, where it differs from the usual. */
export interface Carrying<B extends Blocks> {
  /** Whether a weapon is part of its wielder, as claws are. */
  isNatural(weapon: B["items"]["weapon"]): boolean;
  limit?(stats: B["stats"]): number;
  /** The slots that harm fills. */
  burdens?(stats: B["stats"]): number;
  /** For a ruleset that counts armour in its own way, whatever bulk the item gives. */
  armorBulk?(armor: B["items"]["armor"]): number;
}

export interface Load {
  /** The slots that their things fill, and how many of those are not worn armour. */
  readonly slots: number;
  readonly unworn: number;
  readonly limit: number;
  /** Whether the GM has turned the limit on. */
  readonly slows: boolean;
}

/** The slots that one of an item fills. An item that gives no bulk has what is usual for its kind. */
export function bulkOf(type: ItemType, { bulk, consumable }: { bulk: number | null; consumable: boolean }): number {
  if (!THINGS.includes(type)) return 0;
  return bulk ?? (type === "armor" ? 2 : type === "gear" && consumable ? 0 : 1);
}

/** What a fighter's speed is multiplied by for what they carry. */
export function paceUnderLoad({ load }: Fighter<Blocks>, burdens = 0): number {
  return load?.slows && load.slots + burdens > load.limit ? 0.5 : 1;
}
