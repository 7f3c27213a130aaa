export const DANGERS = ["slight", "lesser", "serious", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

/** The hero against whom every foe is rated, one on one. */
export const YARDSTICK = "Shieldmaiden";

/** `wins` bounds the foe's share of decided duels, in every ruleset. A test holds the bestiary to it. */
export const RATINGS: Record<Danger, { wins: [number, number]; words: string }> = {
  slight: { wins: [0, 0.2], words: "Alone, it rarely beats" },
  lesser: { wins: [0, 0.45], words: "Alone, it usually loses to" },
  serious: { wins: [0.15, 0.85], words: "Alone, it has a real chance against" },
  deadly: { wins: [0.5, 1], words: "Alone, it usually beats" },
};

export function dangerNote(danger: Danger): string {
  return `<p><strong>Danger: ${danger}.</strong> ${RATINGS[danger].words} a seasoned hero such as the ${YARDSTICK}.</p>`;
}
