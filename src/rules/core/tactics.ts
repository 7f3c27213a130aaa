export const TEMPERAMENTS = ["reckless", "steady", "cautious"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** A whole number from 0 up to, but not including, `below`. It is for varying choices, never for dice. */
export type Random = (below: number) => number;

/** How a fighter ends a fight, from best to worst. Only the worst that applies counts. */
export const FATES = ["unhurt", "hurt", "down", "maimed", "dead"] as const;
export type Fate = (typeof FATES)[number];
