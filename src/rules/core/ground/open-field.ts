import { bySize, TOKEN_WIDTHS } from "../creatures/creature.ts";
import { SIDES, type Fighter } from "../fighter.ts";
import type { Types } from "../ruleset.ts";
import type { BattleMap, MapToken } from "./map.ts";

const SIZE = 100;

/** How many spaces each side has behind it and beside it. */
const MARGIN = 60;

function widthOf(fighter: Fighter<Types>): number {
  return Math.ceil(bySize(fighter, TOKEN_WIDTHS));
}

function lengthOf(line: readonly Fighter<Types>[]): number {
  return line.reduce((sum, fighter) => sum + widthOf(fighter), 0);
}

/**
 * A bare map of 5 ft squares, on which each side stands in a line. The first two lines face each other this many feet
 * apart, to the nearest square. A third and a fourth stand as far beyond their ends.
 */
export function openField(fighters: readonly Fighter<Types>[], feet: number): BattleMap {
  const gap = Math.max(1, Math.round(feet / 5));
  const lines = SIDES.map((side) => fighters.filter(({ disposition }) => disposition === side));
  const longest = Math.max(...lines.map(lengthOf));
  const tokens: Record<string, MapToken> = {};
  for (const [index, line] of lines.entries())
    for (const [place, fighter] of line.entries()) {
      const [{ id }, size] = [fighter, widthOf(fighter)];
      const column = index % 2 === 0 ? 1 - size : gap;
      const row = (index < 2 ? 0 : longest - 1 + gap) + lengthOf(line.slice(0, place));
      const indent = Math.floor((longest - lengthOf(line)) / 2);
      const middles = Array.from({ length: size }, (_, step) => (step + 0.5) * SIZE);
      const spaces = middles.flatMap((x) => middles.map((y) => ({ x, y })));
      tokens[id] = { uuid: id, spot: [column * SIZE, (row + indent) * SIZE, 0], spaces, size };
    }
  const [near, far] = [-MARGIN * SIZE, (gap + 2 * longest + MARGIN) * SIZE];
  return {
    grid: { shape: "square", size: SIZE, feet: 5, distance: 5, units: "ft", diagonals: "one" },
    bounds: { left: near, top: near, right: far, bottom: far },
    walls: [],
    tokens,
  };
}
