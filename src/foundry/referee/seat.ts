import { SYSTEM_ID, TAB_ID } from "../system.ts";
import { inBackground } from "../words.ts";

/** Thrown before a write by a tab that has lost the seat. Its successor finishes the step. */
export class Deposed extends Error {}

export function refereeTab(): string {
  return game.settings.get(SYSTEM_ID, "referee");
}

export function isReferee(): boolean {
  return game.user.isActiveGM && refereeTab() === TAB_ID;
}

export function requireSeat(): void {
  if (!isReferee()) throw new Deposed();
}

export async function claimSeat(): Promise<void> {
  if (game.user.isActiveGM && !isReferee()) await game.settings.set(SYSTEM_ID, "referee", TAB_ID);
}

let wasActiveGm = false;

/** Claims the seat when this tab's user has just become the active GM, as on loading. */
export function followActiveGm(): void {
  if (!wasActiveGm) inBackground(claimSeat());
  wasActiveGm = game.user.isActiveGM;
}
