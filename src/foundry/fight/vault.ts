import * as v from "valibot";
import { parseJson } from "../lib/json.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import type { Vault } from "./sealing.ts";

const Kept = v.object({ answer: v.string(), salt: v.string(), at: v.number() });

/** Long enough for a fight that is picked up again some game nights later. */
const KEEP_MS = 90 * 24 * 60 * 60 * 1000;

const PREFIX = `${SYSTEM_ID}.sealed.`;

/** Sealed answers in this browser's own storage, where they outlast a reload. */
export const BROWSER_VAULT: Vault = {
  keep: (hash, secret) => localStorage.setItem(PREFIX + hash, JSON.stringify({ ...secret, at: Date.now() })),
  recall(hash) {
    const kept = parseJson(Kept, localStorage.getItem(PREFIX + hash));
    return kept && { answer: kept.answer, salt: kept.salt };
  },
  forget: (hash) => localStorage.removeItem(PREFIX + hash),
};

export function forgetStale(): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const at = parseJson(Kept, localStorage.getItem(key))?.at ?? 0;
    if (Date.now() - at > KEEP_MS) localStorage.removeItem(key);
  }
}
