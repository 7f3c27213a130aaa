import { SIDES, type Fighter } from "../fighter.ts";
import type { Types } from "../ruleset.ts";
import type { BattleMap, MapToken } from "./map.ts";

const SIZE = 100;

/** How many spaces each side has behind it and beside it. */
const MARGIN = 60;

/**
 * A bare map of 5 ft squares, on which each side stands in a line. The first two lines face each other this many feet
 * apart, to the nearest square. A third and a fourth stand as far beyond their ends.
 */
export function openField(fighters: readonly Fighter<Types>[], feet: number): BattleMap {
  const gap = Math.max(1, Math.round(feet / 5));
  const lines = SIDES.map((side) => fighters.filter(({ disposition }) => disposition === side));
  const longest = Math.max(...lines.map(({ length }) => length));
  const tokens: Record<string, MapToken> = {};
  for (const [index, line] of lines.entries())
    for (const [place, { id }] of line.entries()) {
      const [column, row] = [(index % 2) * gap, (index < 2 ? 0 : longest - 1 + gap) + place];
      const indent = Math.floor((longest - line.length) / 2);
      const spaces = [{ x: SIZE / 2, y: SIZE / 2 }];
      tokens[id] = { uuid: id, spot: [column * SIZE, (row + indent) * SIZE, 0], spaces, size: 1 };
    }
  const [near, far] = [-MARGIN * SIZE, (gap + 2 * longest + MARGIN) * SIZE];
  return {
    grid: { shape: "square", size: SIZE, feet: 5, distance: 5, units: "ft", diagonals: "one" },
    bounds: { left: near, top: near, right: far, bottom: far },
    walls: [],
    tokens,
  };
}
