import type { Damage } from "../../rules/core/creatures/conversion.ts";

/** What the parser makes of a paste. Every repetition in its regular expressions has a bound, so that none can be slow. */

export const PASTE_LIMITS = { characters: 200_000, monsters: 500, statLine: 1500 } as const;

export interface ReadAttack {
  name: string | null;
  count: number;
  damage: Damage | null;
  /** Attacks with the same option are made together, and an "or" starts the next. */
  option: number;
  /** Cairn's `d8+d8`, which is one attack that rolls `count` dice and keeps the higher. */
  keepsHigher: boolean;
  /** The rest of what is said of it, such as "poison". */
  notes: string[];
  /** In feet, if a distance is given. */
  range: number | null;
}

/** One monster. A figure that the text does not give is null. */
export interface StatLine {
  name: string | null;
  /** The number in front of its name. */
  appearing: number;
  /** Whether it is in the manner of Cairn, where hit points are few and everyone attacks once a round. */
  isCairn: boolean;
  hitDice: number | null;
  /** The plus or minus after its Hit Dice. */
  hitDicePlus: number;
  hitPoints: number | null;
  /** Ascending. */
  armorClass: number | null;
  /** What the text says of its armour, such as "leather + shield". */
  armorWords: string;
  morale: number | null;
  attacks: ReadAttack[];
  /** In feet for one move. */
  speed: number | null;
  flies: boolean;
  /** How far each is from an ordinary person's, on the scale of a modifier from -3 to 3. */
  abilities: Partial<Record<"strength" | "agility" | "will", number>>;
  /** Whatever may bear on a fight and is in none of the above. */
  unread: string[];
  /** Its part of the paste, from its name to the next monster's. */
  original: string;
}

export type Cause =
  | "tooLarge"
  | "tooMany"
  | "noMonster"
  | "tooLong"
  | "bracket"
  | "garbled"
  | "twice"
  | "unreadable"
  | "ambiguous"
  | "outOfRange"
  | "armorSum"
  | "noHitDice"
  | "attackCount";

export interface Problem {
  cause: Cause;
  /** The words at fault, or the limit that was passed. */
  figure: string;
  /** Null if it is the whole paste that can't be read. */
  monster: { name: string | null; line: number; original: string } | null;
}

export interface Reading {
  monsters: StatLine[];
  problems: Problem[];
}

/** Thrown while one monster is being read. It never leaves the parser. */
export class Unreadable extends Error {
  readonly why: Cause;

  constructor(why: Cause, figure: string) {
    super(figure);
    this.why = why;
  }
}
