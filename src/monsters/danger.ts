import type { Words } from "./words.ts";

export const DANGERS = ["slight", "lesser", "serious", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

/** The hero against whom every foe is rated, one on one. */
export const YARDSTICK = "Shieldmaiden";

/**
 * `wins` bounds a compendium foe's share of decided duels, in every ruleset, and a test holds the bestiary to it. A foe
 * that is rated under one ruleset has the last rating whose `from` its share reaches.
 */
export const RATINGS: Record<Danger, { wins: [number, number]; from: number }> = {
  slight: { wins: [0, 0.2], from: 0 },
  lesser: { wins: [0, 0.45], from: 0.15 },
  serious: { wins: [0.15, 0.85], from: 0.35 },
  deadly: { wins: [0.5, 1], from: 0.65 },
};

export function dangerOf(share: number): Danger {
  return DANGERS.findLast((danger) => share >= RATINGS[danger].from) ?? "slight";
}

export function describeDanger(danger: Danger, t: Words): string {
  return t(`danger.${danger}.hint`, { hero: YARDSTICK });
}
