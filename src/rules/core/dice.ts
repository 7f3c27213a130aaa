export interface DiceRequest {
  count: number;
  sides: number;
  /** A lot only settles an order. It is no part of the drama, so no card shows it. */
  lot: boolean;
  /** Whose dice they are. Null for the dice of a blow, such as its damage, which belong to whoever landed it. */
  fighter: string | null;
}

/** A rule in progress: it yields each request for dice and is handed the faces. */
export type Rolling<T = void> = Generator<DiceRequest, T, number[]>;

export function* roll(count: number, sides: number, fighter: string | null = null): Rolling<number[]> {
  return count > 0 ? yield { count, sides, lot: false, fighter } : [];
}

export function* rollOne(sides: number, fighter: string | null = null): Rolling<number> {
  return (yield { count: 1, sides, lot: false, fighter })[0] ?? 0;
}

/** Draws a number for breaking ties, from a range wide enough that two seldom match. */
export function* drawLot(): Rolling<number> {
  return sum(yield { count: 1, sides: 10_000, lot: true, fighter: null });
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

/** Runs a rule on dice that take time, as Foundry's do. */
export async function runWithAsync<T>(rule: Rolling<T>, dice: (request: DiceRequest) => Promise<number[]>): Promise<T> {
  let next = rule.next();
  while (!next.done) next = rule.next(await dice(next.value));
  return next.value;
}
