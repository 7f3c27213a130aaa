/** A value that the person asking must correct. */
export class BadArgument extends Error {}

export interface Arguments {
  /** The text given for a flag, or its fallback. */
  text(flag: string): string;
  whole(flag: string, min: number, max: number): number;
}

/** The question that a ruleset can answer from a terminal: the exact odds of one exchange. */
export interface OddsQuery {
  /** Each flag with a line of help. One with no fallback is required. */
  flags: Readonly<Record<string, { help: string; fallback?: string }>>;
  odds(given: Arguments): Record<string, number>;
}
