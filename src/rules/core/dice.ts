/** What dice can be for. Someone who rolls their own is told, in the words at `ownDice.for` in the language file. */
export const DICE_PURPOSES = [
  "initiative",
  "attack",
  "shot",
  "stunt",
  "presses",
  "brutal",
  "stray",
  "location",
  "damage",
  "exploded",
  "defence",
  "fightBack",
  "parry",
  "dodge",
  "unarmored",
  "dash",
  "check",
  "contest",
  "resist",
  "cast",
  "morale",
  "treat",
  "healing",
  "bleeding",
  "stayConscious",
  "dying",
  "luck",
] as const;
export type DicePurpose = (typeof DICE_PURPOSES)[number];

/** Dice that a fighter rolls. */
export interface FighterDice {
  count: number;
  sides: number;
  lot: false;
  /** Whose dice they are. Those of a blow or a spell belong to whoever dealt it, or to its target if nobody did. */
  fighter: string;
  purpose: DicePurpose;
  /** The next request is for more of the same handful, whatever these dice show. */
  more?: boolean;
}

/** A lot only settles an order. It is no part of the drama, so no card shows it and nobody is asked to roll it. */
interface Lot {
  count: number;
  sides: number;
  lot: true;
  fighter: null;
  purpose: "initiative";
}

export type DiceRequest = FighterDice | Lot;

/** A rule in progress: it yields each request for dice and is handed the faces. */
export type Rolling<T = void> = Generator<DiceRequest, T, number[]>;

export function* roll(count: number, sides: number, fighter: string, purpose: DicePurpose): Rolling<number[]> {
  return count > 0 ? yield { count, sides, lot: false, fighter, purpose } : [];
}

export function* rollOne(sides: number, fighter: string, purpose: DicePurpose): Rolling<number> {
  return (yield { count: 1, sides, lot: false, fighter, purpose })[0] ?? 0;
}

/** Draws a number for breaking ties, from a range wide enough that two seldom match. */
export function* drawLot(): Rolling<number> {
  return sum(yield { count: 1, sides: 10_000, lot: true, fighter: null, purpose: "initiative" });
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Runs a rule on dice that answer at once, as a simulation's or a test's do. */
export function runWith<T>(rule: Rolling<T>, dice: (request: DiceRequest) => number[]): T {
  let next = rule.next();
  while (!next.done) next = rule.next(dice(next.value));
  return next.value;
}
