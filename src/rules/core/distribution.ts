/** The exact chance of each whole number. */
export type Distribution = ReadonlyMap<number, number>;

export function certain(value: number): Distribution {
  return new Map([[value, 1]]);
}

export function die(sides: number): Distribution {
  return highest(1, sides);
}

/** The highest face among `count` dice. */
export function highest(count: number, sides: number): Distribution {
  const chances = new Map<number, number>();
  for (let face = 1; face <= sides; face++) {
    chances.set(face, (face ** count - (face - 1) ** count) / sides ** count);
  }
  return chances;
}

/** The distribution of `join(a, b)` for independent `a` and `b`. */
export function combine(
  first: Distribution,
  second: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  const chances = new Map<number, number>();
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of second) {
      const value = join(a, b);
      chances.set(value, (chances.get(value) ?? 0) + chanceOfA * chanceOfB);
    }
  }
  return chances;
}

export function shift(distribution: Distribution, by: number): Distribution {
  return by === 0 ? distribution : combine(distribution, certain(by), (a, b) => a + b);
}

export function difference(first: Distribution, second: Distribution): Distribution {
  return combine(first, second, (a, b) => a - b);
}

export function chance(distribution: Distribution, holds: (value: number) => boolean): number {
  let total = 0;
  for (const [value, each] of distribution) if (holds(value)) total += each;
  return total;
}

export type ContestOdds = Record<"win" | "tie" | "lose", number>;

export function contestOdds(mine: Distribution, theirs: Distribution): ContestOdds {
  const odds = { win: 0, tie: 0, lose: 0 };
  for (const [a, chanceOfA] of mine)
    for (const [b, chanceOfB] of theirs) {
      if (a > b) odds.win += chanceOfA * chanceOfB;
      else if (a < b) odds.lose += chanceOfA * chanceOfB;
      else odds.tie += chanceOfA * chanceOfB;
    }
  return odds;
}
