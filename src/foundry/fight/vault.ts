import * as v from "valibot";
import { parseJson } from "../lib/json.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import type { Draft } from "../views/ask.ts";
import type { Vault } from "./sealing.ts";

const Kept = v.object({ answer: v.string(), salt: v.string(), at: v.number() });

/** Long enough for a fight that is picked up again some game nights later. */
const KEEP_MS = 90 * 24 * 60 * 60 * 1000;

const PREFIX = `${SYSTEM_ID}.sealed.`;
const DRAFT_PREFIX = `${SYSTEM_ID}.draft.`;

/** Sealed answers in this browser's own storage, where they outlast a reload. */
export const BROWSER_VAULT: Vault = {
  keep: (hash, secret) => localStorage.setItem(PREFIX + hash, JSON.stringify({ ...secret, at: Date.now() })),
  recall(hash) {
    const kept = parseJson(Kept, localStorage.getItem(PREFIX + hash));
    return kept && { answer: kept.answer, salt: kept.salt };
  },
  forget: (hash) => localStorage.removeItem(PREFIX + hash),
};

const KeptDraft = v.object({ draft: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])) });

/** A user's half-filled prompts, by row. They are as secret as sealed answers, so they too stay in this browser. */
export class KeptDrafts {
  readonly #prefix: string;

  constructor(user: string) {
    this.#prefix = `${DRAFT_PREFIX}${user}.`;
  }

  keep(row: string, draft: Draft): void {
    try {
      localStorage.setItem(this.#prefix + row, JSON.stringify({ draft }));
    } catch {
      // With no room the draft lasts until a reload. Sealing it will tell the user that the storage is full.
    }
  }

  recall(row: string): Draft | undefined {
    return parseJson(KeptDraft, localStorage.getItem(this.#prefix + row))?.draft;
  }

  forgetAllBut(rows: ReadonlySet<string>): void {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(this.#prefix) && !rows.has(key.slice(this.#prefix.length))) localStorage.removeItem(key);
  }
}

export function forgetStale(): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const at = parseJson(Kept, localStorage.getItem(key))?.at ?? 0;
    if (Date.now() - at > KEEP_MS) localStorage.removeItem(key);
  }
}
