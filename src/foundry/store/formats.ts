export type Stored = Record<string, unknown>;

/**
 * Brings data from the format before `to` up to `to`, in place. An `actor` or `item` may be partial, as that of an
 * unlinked token or of an unfinished step is, so a step must guard every access and fill in no defaults.
 */
export interface Migration extends Partial<Record<"actor" | "item" | "fight" | "story", (data: Stored) => void>> {
  to: number;
}

export const FIRST_FORMAT = 1;

/** In order. To change what a world stores, add a step here and a saved world of the new format to the tests. */
export const MIGRATIONS: readonly Migration[] = [];
