import { SYSTEM_ID } from "./system.ts";

/** Every difference between Foundry v13 and v14, and every call that the v13 types don't describe, is in this file. */

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Who should see a roll from this user, by v13's roll mode or v14's message mode. */
export function chosenAudience(): Audience {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  const mode = settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode");
  if (mode === "gm" || mode === "gmroll") return { whisper: gmIds(), blind: false };
  if (mode === "blind" || mode === "blindroll") return { whisper: gmIds(), blind: true };
  if (mode === "self" || mode === "selfroll") return { whisper: [game.user.id], blind: false };
  return { whisper: [], blind: false };
}

const CHANNEL = `system.${SYSTEM_ID}`;

/** `recipients` may be ignored by v13's server, so a payload must also say whom it is for. */
export function emitTo(userId: string, payload: object): void {
  game.socket.emit(CHANNEL, payload, { recipients: [userId] });
}

/** The sender's id is added by the server, and can't be forged. */
export function onSocket(listener: (payload: unknown, senderId: string) => void): void {
  game.socket.on(CHANNEL, listener);
}

/** Animates dice added to a card that already exists. Dice So Nice finds those of a new card by itself. */
export function showLateDice(rolls: string[]): void {
  const dice3d: unknown = Reflect.get(game, "dice3d");
  const show: unknown = dice3d instanceof Object && Reflect.get(dice3d, "showForRoll");
  if (typeof show !== "function") return;
  for (const roll of rolls) Reflect.apply(show, dice3d, [Roll.fromData(JSON.parse(roll)), game.user, true]);
}
