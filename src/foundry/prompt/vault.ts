import * as v from "valibot";
import { parseJson } from "../data/json.ts";
import type { Opening } from "../referee/hash.ts";
import { SYSTEM_ID } from "../system.ts";

/** All that a world stores reaches every browser, so a sealed answer is kept here, in this browser alone. */

const Kept = v.object({ answer: v.string(), salt: v.string(), at: v.number() });

/** Long enough for a fight that is picked up again some game nights later. */
const KEEP_MS = 90 * 24 * 60 * 60 * 1000;

const PREFIX = `${SYSTEM_ID}.sealed.`;

export function keep(hash: string, opening: Opening): void {
  localStorage.setItem(PREFIX + hash, JSON.stringify({ ...opening, at: Date.now() }));
}

export function recall(hash: string): Opening | null {
  const kept = parseJson(Kept, localStorage.getItem(PREFIX + hash));
  return kept && { answer: kept.answer, salt: kept.salt };
}

export function forget(hash: string): void {
  localStorage.removeItem(PREFIX + hash);
}

export function forgetStale(): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const at = parseJson(Kept, localStorage.getItem(key))?.at ?? 0;
    if (Date.now() - at > KEEP_MS) localStorage.removeItem(key);
  }
}
