import { property } from "./property.ts";
import { SYSTEM_ID } from "./system.ts";

/** Every difference between Foundry v13 and v14 is in this file, with the calls that the v13 types don't describe. */

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Who this user wants to see their rolls, by v13's roll mode or v14's message mode. */
export function rollMode(): "public" | "gm" | "blind" | "self" {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  const mode = settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode");
  return (["gm", "blind", "self"] as const).find((each) => mode === each || mode === `${each}roll`) ?? "public";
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

export function isListening(): boolean {
  return game.socket.listeners(CHANNEL).length > 0;
}

/** Calls a method that the types don't know, or keep to themselves. */
function invoke(target: unknown, method: string, ...args: unknown[]): unknown {
  const found = property(target, method);
  if (typeof found !== "function") throw new Error(`Foundry has no method "${method}" here`);
  return Reflect.apply(found, target, args);
}

export function onHook(hook: string, listener: (...args: unknown[]) => unknown): void {
  invoke(Hooks, "on", hook, listener);
}

/** For hooks that the types don't know, or describe too narrowly. */
export function callHook(hook: string, ...args: unknown[]): void {
  const hooks: { callAll(hook: string, ...args: unknown[]): boolean } = Hooks;
  hooks.callAll(hook, ...args);
}

/** Asks, and then reloads every connected browser. A setting's `requiresReload` does this only from core's own form. */
export async function offerReload(): Promise<void> {
  await invoke(foundry.applications.settings.SettingsConfig, "reloadConfirm", { world: true });
}

/** The sidebar is folded whenever the page loads. */
export function showChat(): void {
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
}

interface ChatLog {
  element: HTMLElement;
  isAtBottom: boolean;
  scrollBottom(): unknown;
  /** Raises a pop-up for a message, if the log is out of view. */
  notify(message: ChatMessage): void;
  redraw(message: ChatMessage): unknown;
}

export function chatLog(): ChatLog {
  return {
    element: ui.chat.element,
    isAtBottom: property(ui.chat, "isAtBottom") === true,
    scrollBottom: () => invoke(ui.chat, "scrollBottom"),
    redraw: (message) => invoke(ui.chat, "updateMessage", message),
    notify: (message) => void invoke(ui.chat, "notify", message, { newMessage: false }),
  };
}

/** The tracker's own window, if it is open. */
export function trackerPopout(): foundry.applications.api.ApplicationV2.Any | null {
  const popout = property(ui.combat, "popout");
  return popout instanceof foundry.applications.api.ApplicationV2 && popout.rendered ? popout : null;
}

export async function popOutTracker(position: { left: number; top: number; width: number }): Promise<void> {
  await invoke(ui.combat, "renderPopout");
  trackerPopout()?.setPosition(position);
}

/** Has this user's tracker show an encounter, or the usual one again. */
export async function viewInTracker(combat: Combat | null): Promise<void> {
  await invoke(ui.combat, "render", { combat, force: true });
}

export function playStartSound(combat: Combat): void {
  invoke(combat, "_playCombatSound", "startEncounter");
}

/** On v14, some effects end when a fight starts. Core's own `startCombat` would see to them. */
export async function expireEffectsAtStart(combat: Combat): Promise<void> {
  if (game.release.generation >= 14)
    await invoke(property(ActiveEffect, "registry"), "refresh", "combatStart", { combat });
}

/** What an effect that has no duration needs for its icon to be drawn. On v13 it needs nothing. */
export function alwaysShown(): { showIcon?: unknown } {
  if (game.release.generation < 14) return {};
  return { showIcon: property(property(CONST, "ACTIVE_EFFECT_SHOW_ICON"), "ALWAYS") };
}

/** The part of an Active Effect's data that adds these amounts. v14 names a change's kind, and keeps changes in `system`. */
export function addingChanges(changes: { key: string; amount: number }[], generation: number): object {
  const ADD_MODE = 2;
  if (generation < 14)
    return { changes: changes.map(({ key, amount }) => ({ key, mode: ADD_MODE, value: String(amount) })) };
  return {
    system: { changes: changes.map(({ key, amount }) => ({ key, type: "add", value: amount, phase: "initial" })) },
  };
}

/** Writes an actor's Active Effects, whose data the types know only in v13's shape. */
export async function changeEffects(
  actor: Actor,
  action: "create" | "update" | "delete",
  entries: unknown[],
  options: object,
): Promise<void> {
  await invoke(actor, `${action}EmbeddedDocuments`, "ActiveEffect", entries, options);
}

/** An item's effects stay on the item, as they always do on v14. A copy on its owner would count a second time. */
export function keepEffectsOnItems(): void {
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** A module may put a sheet of the older kind in place of core's, whose `render` takes its arguments differently. */
export async function openJournal({ sheet }: JournalEntry, page: { pageId?: string }): Promise<void> {
  const current = sheet instanceof foundry.applications.api.ApplicationV2;
  await invoke(sheet, "render", ...(current ? [{ force: true, ...page }] : [true, page]));
}

/** The id of the level of its scene that a token is on. There are no levels on v13. */
export function levelOf({ _source }: TokenDocument): unknown {
  return property(_source, "level");
}

/** The part of a new token's data that puts it on the level that `levelOf` gave. */
export function onLevel(level: unknown): object {
  return level ? { level } : {};
}

/** A wall that names no levels is on them all. */
export function isOnLevel({ _source }: WallDocument, level: unknown): boolean {
  const levels = property(_source, "levels");
  return !level || !Array.isArray(levels) || levels.length === 0 || levels.includes(level);
}

/** The options of an update that moves these tokens whatever is in their way. v13 wants them for each token. */
export function throughWalls(ids: string[]): object {
  const free = (): object => ({ constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false });
  return game.release.generation >= 14 ? free() : { movement: Object.fromEntries(ids.map((id) => [id, free()])) };
}
