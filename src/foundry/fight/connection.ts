import type { Refusal } from "../../rules/core/values.ts";
import { REAL_CLOCK } from "../lib/clock.ts";
import { emitTo, onSocket } from "../lib/compat.ts";
import { randomHex } from "../lib/hash.ts";
import { TAB_ID } from "../lib/tab.ts";
import { explain, report, warn } from "../lib/words.ts";
import { activeManifest, activeView } from "../rulesets/index.ts";
import { FOUNDRY_WORLD } from "../store/foundry-world.ts";
import { parseLease } from "../store/lease.ts";
import { Channel, type Tab } from "./channel.ts";
import { Client } from "./client.ts";
import type { Request } from "./protocol.ts";
import { Sealer } from "./sealing.ts";
import { Snapshots, type OpenPrompt } from "./snapshot.ts";
import { BROWSER_VAULT } from "./vault.ts";

/** This tab's own channel, client, snapshots and sealer, joined up to Foundry. */

export const THIS_TAB: Tab = { id: TAB_ID, clock: REAL_CLOCK, randomHex, report };

/** Mixed into every choice that this tab makes for an NPC. */
export const NPC_SEED = Math.random();

let line: { channel: Channel; client: Client } | undefined;
let rules: { snapshots: Snapshots; sealer: Sealer } | undefined;

/** The first call starts listening to the socket. Whatever arrives before the game is ready is sent again by its sender. */
export function connection(): { channel: Channel; client: Client } {
  if (line) return line;
  const listen: typeof onSocket = (listener) => onSocket((...heard) => game.ready && listener(...heard));
  const channel = new Channel(FOUNDRY_WORLD, { emit: emitTo, listen }, THIS_TAB);
  return (line = { channel, client: new Client(FOUNDRY_WORLD, channel, THIS_TAB) });
}

/** These need the ruleset to have been loaded. */
export function fights(): { snapshots: Snapshots; sealer: Sealer } {
  if (rules) return rules;
  const snapshots = new Snapshots(FOUNDRY_WORLD, activeView().rules);
  return (rules = {
    snapshots,
    sealer: new Sealer(FOUNDRY_WORLD, snapshots, connection().client, BROWSER_VAULT, THIS_TAB),
  });
}

/** Whether this tab is the referee, and so the one to do what must be done only once. */
export function isReferee(): boolean {
  return game.user.isActiveGM && parseLease(FOUNDRY_WORLD.lease()).tab === TAB_ID;
}

function explained(refusal: Refusal | null): boolean {
  if (refusal) warn(explain(refusal, activeManifest().id));
  return !refusal;
}

/** Resolves to whether the request was granted, and tells the user why if it was not. */
export async function askReferee(combat: string, request: Request): Promise<boolean> {
  return explained(await connection().client.request(combat, request));
}

/** The same for sealing answers. */
export async function sealAnswers(combat: string, answers: { open: OpenPrompt; answer: unknown }[]): Promise<boolean> {
  return explained(await fights().sealer.seal(combat, answers));
}
