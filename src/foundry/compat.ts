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

/** For hooks that the types don't know, or describe too narrowly. */
export function callHook(hook: string, ...args: unknown[]): void {
  const hooks: { callAll(hook: string, ...args: unknown[]): boolean } = Hooks;
  hooks.callAll(hook, ...args);
}

/** Asks, and then reloads every connected browser. A setting's `requiresReload` does this only from core's own form. */
export async function offerReload(): Promise<void> {
  const { SettingsConfig } = foundry.applications.settings;
  await Reflect.apply(Reflect.get(SettingsConfig, "reloadConfirm"), SettingsConfig, [{ world: true }]);
}

/** A new world's sidebar is folded away. */
export function showSidebar(tab: "chat" | "combat"): void {
  ui.sidebar.changeTab(tab, "primary");
  ui.sidebar.expand();
}
