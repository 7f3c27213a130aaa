import * as v from "valibot";

/** A battle map as plain data. Positions are in the map's own pixels, so that a token goes exactly where the rules say. */

const Coordinate = v.pipe(v.number(), v.minValue(-1_000_000), v.maxValue(1_000_000));

export const Point = v.object({ x: Coordinate, y: Coordinate });
export type Point = v.InferOutput<typeof Point>;

/** Where a token is: its top left corner in whole pixels, and its elevation in the map's units. */
export const Spot = v.strictTuple([Coordinate, Coordinate, Coordinate]);
export type Spot = v.InferOutput<typeof Spot>;

/** What a diagonal step costs. The two that alternate begin with one space and with two. */
export type Diagonals = "one" | "exact" | "oneAndHalf" | "two" | "oneThenTwo" | "twoThenOne";

export interface Grid {
  /** Hexes in rows have a point at the top, and hexes in columns have a flat side there. */
  shape: "square" | "hexRows" | "hexColumns" | "none";
  /** The pixels from the middle of one space to the middle of the next. */
  size: number;
  /** How far that is, in feet and in the map's units. */
  feet: number;
  distance: number;
  units: string;
  diagonals: Diagonals;
}

export interface Wall {
  a: Point;
  b: Point;
  stopsMovement: boolean;
  /** Sight passes one `limited` wall, such as the near side of a boulder, but not two. */
  stopsSight: "never" | "limited" | "always";
  /** A one-way wall stops nothing that starts on its open side: where `sideOfWall` has this sign. It is 0 for both ways. */
  openSide: -1 | 0 | 1;
}

export interface MapToken {
  /** How the host finds the token again. */
  uuid: string;
  spot: Spot;
  /** The middle of each space that it fills, measured from its corner. Without a grid, this is its own middle alone. */
  spaces: Point[];
  /** How many spaces across it is. It is taken to be as tall. */
  size: number;
}

export interface BattleMap {
  grid: Grid;
  /** Nobody is moved outside this. */
  bounds: { left: number; top: number; right: number; bottom: number };
  /** Open doors are left out. */
  walls: readonly Wall[];
  /** By fighter. Someone who has no token on this map has no entry. */
  tokens: Readonly<Record<string, MapToken>>;
}

export function isSameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1] && a?.[2] === b?.[2];
}

/** By the usual reckoning of games, in which a space of 5 ft is 1.5 m. */
const FEET_IN: readonly [name: RegExp, feet: number][] = [
  [/^(ft|feet|foot|['′])$/, 1],
  [/^(m|met(er|re)s?|mètres?|metros?|м)$/, 10 / 3],
  [/^(yds?|yards?)$/, 3],
];

/** How many feet one space of a map stands for. In any unit but feet, metres and yards, that is 5. */
export function feetPerSpace(distance: number, units: string): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  const feet = FEET_IN.find(([pattern]) => pattern.test(name))?.[1];
  return feet && distance > 0 ? Math.round(distance * feet * 1000) / 1000 : 5;
}
