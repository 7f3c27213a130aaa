import type { Presence, RosterEntry } from "./fight.ts";
import type { Fighter, Side } from "./fighter.ts";
import type { Entry, Scene, Types } from "./ruleset.ts";

export function fighterOf<T extends Types>(scene: Scene<T>, id: string): Fighter<T> {
  const fighter = scene.fighters[id];
  if (!fighter) throw new Error(`No fighter "${id}" in this scene`);
  return fighter;
}

export function rosterEntryOf<T extends Types>(scene: Scene<T>, id: string): RosterEntry {
  const seat = scene.fight.roster[id];
  if (!seat) throw new Error(`No seat for fighter "${id}"`);
  return seat;
}

/** A ruleset's own record of where one fighter stands in the fight. */
export function footingOf<Footing>(
  scene: { fight: { state: { footings: Record<string, Footing> } } },
  id: string,
): Footing {
  const footing = scene.fight.state.footings[id];
  if (!footing) throw new Error(`No footing for fighter "${id}"`);
  return footing;
}

export function isRunning<T extends Types>(scene: Scene<T>): boolean {
  return scene.fight.stage === "running";
}

export function isOnRoster<T extends Types>(scene: Scene<T>, id: string): boolean {
  return Object.hasOwn(scene.fight.roster, id);
}

export function everyone<T extends Types>(scene: Scene<T>): string[] {
  return Object.keys(scene.fight.roster);
}

export function sideOf<T extends Types>(scene: Scene<T>, id: string): Side {
  return rosterEntryOf(scene, id).side;
}

export function areFoes<T extends Types>(scene: Scene<T>, a: string, b: string): boolean {
  return sideOf(scene, a) !== sideOf(scene, b);
}

/** Whether this fighter knows that the other is there. Someone hidden is known only to their own side. */
export function knowsOf<T extends Types>(scene: Scene<T>, id: string, other: string): boolean {
  return !fighterOf(scene, other).hidden || !areFoes(scene, id, other);
}

/** Alive and still on the field, though perhaps not on their feet. */
export function isPresent<T extends Types>(scene: Scene<T>, id: string): boolean {
  if (scene.fight.roster[id]?.presence !== "present") return false;
  const fighter = fighterOf(scene, id);
  return fighter.life === "alive" && !fighter.sidelined;
}

/** Off stage, and yet to arrive. */
export function isWaiting<T extends Types>(scene: Scene<T>, id: string): boolean {
  return rosterEntryOf(scene, id).presence === "waiting";
}

export function emit<T extends Types>(scene: Scene<T>, event: Entry<T>["event"]): void {
  scene.log.push({ card: scene.fight.card, event });
}

/** Starts a chat card. Events go to it, across steps, until another is opened. */
export function openCard<T extends Types>(scene: Scene<T>): void {
  scene.fight.card = ++scene.fight.cards;
}

export function noteHurt<T extends Types>(scene: Scene<T>): void {
  scene.fight.lastHurt = scene.fight.round;
}

/** The GM's modifier to this fighter's next roll. A ruleset adds it to its odds, and spends it when it rolls. */
export function nextRollModifier<T extends Types>(scene: Scene<T>, id: string): number {
  return rosterEntryOf(scene, id).edge;
}

export function spendNextRollModifier<T extends Types>(scene: Scene<T>, id: string): void {
  rosterEntryOf(scene, id).edge = 0;
}

export function setPresence<T extends Types>(
  scene: Scene<T>,
  id: string,
  presence: Exclude<Presence, "waiting">,
): void {
  rosterEntryOf(scene, id).presence = presence;
  emit(scene, { type: "presence", fighter: id, presence });
}

/** An NPC dies at once. A player character's death waits for the GM, unless the GM has `confirmed` it already. */
export function kill<T extends Types>(scene: Scene<T>, id: string, confirmed = false): void {
  const fighter = fighterOf(scene, id);
  if (fighter.life !== "alive") return;
  fighter.life = fighter.pc && !confirmed ? "doomed" : "dead";
  emit(scene, { type: "life", fighter: id, life: fighter.life });
}
