import { expect } from "../fixtures.ts";
import type { Seat } from "../seat.ts";

export const [MASTER, HOTHEAD] = ["Katana Master", "Hothead"];

/** The faces of a roll with this many successes at any TN. */
export function scoring(successes: number, dice: number) {
  return Array.from({ length: dice }, (_, index) => (index < successes ? 10 : 1));
}

/** A location die that lands where it was aimed. */
export const TRUE = 5;

export function wager(pool: number, reserve?: number) {
  return { "From the pool": pool, ...(reserve === undefined ? {} : { "From the reserve": reserve }) };
}

/** Sets every field of an NPC's attack, since its tactics have filled them in as they saw fit. */
export async function swing(seat: Seat, zone: string, pool: number, reserve?: number) {
  await seat.prompt.press("Attack", "Swing");
  return seat.prompt.set({ Location: zone, ...wager(pool, reserve) });
}

export async function bid(seat: Seat, dice: number) {
  await seat.prompt.set({ Bid: dice });
  await seat.prompt.press("Seal the bid");
}

/** Expects the pool and reserve that the tracker shows, as numbers and as dice. */
export async function expectDice(seat: Seat, name: string, pool: number, reserve: number) {
  const row = seat.combatant(name);
  await expect(row.locator(".bbb-pool b")).toHaveText([`${pool}`, `${reserve}`]);
  await expect(row.locator(".bbb-held")).toHaveCount(pool + reserve);
}
