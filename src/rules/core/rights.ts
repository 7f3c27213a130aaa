import type { Scene, Types } from "./ruleset.ts";

/** The least that someone must be to make a ruling. A GM may do whatever a fighter's owner may. */
export type Who = "owner" | "gm" | "nobody";

/** Who may make a ruling while a fight is running, and who may make it at any other time. */
export interface Right {
  inFight: Who;
  outside: Who;
  /** The ruling only rolls dice and tells the result, as a check does. */
  mereRoll?: true;
}

/** One row of a table of rights: the right for one type of ruling. */
export interface Row<T extends Types, Ruling> extends Right {
  /** The right that takes the row's place for this particular ruling, or null if the row stands. */
  except?(ruling: Ruling, scene: Scene<T>): Right | null;
  /** The fighter whose owner counts, where that is not the ruling's `fighter`. */
  about?(ruling: Ruling): string;
}

/** A row for every type of ruling, so that the compiler asks for one when a type is added. */
export type Rights<T extends Types, Ruling extends { type: string } = T["ruling"]> = {
  readonly [Type in Ruling["type"]]: Row<T, Ruling & { type: Type }>;
};

export const OWNER_ALWAYS: Right = { inFight: "owner", outside: "owner" };
export const MERE_ROLL: Right = { ...OWNER_ALWAYS, mereRoll: true };
export const GM_ALWAYS: Right = { inFight: "gm", outside: "gm" };
/** For what would cost a fighter their turn in a fight, so that only the GM can give it for free. */
export const GM_IN_FIGHT: Right = { inFight: "gm", outside: "owner" };
/** For what takes too long for a fight, or is done through the fight's own prompts. */
export const NEVER_IN_FIGHT: Right = { inFight: "nobody", outside: "owner" };

/** An owner may always put a hindrance such as prone on their own fighter. In a fight, only the GM lifts one. */
export function rightToHinder(liftsOne: boolean): Right {
  return liftsOne ? GM_IN_FIGHT : OWNER_ALWAYS;
}
