import { neighbours } from "../../../rules/core/ground/grid.ts";
import type { BattleMap, Point } from "../../../rules/core/ground/map.ts";
import { stopsMovement } from "../../../rules/core/ground/walls.ts";

/** A token on the map, by its middle in pixels and its width in spaces. */
export interface Standing extends Point {
  size: number;
  /** To the newcomers. A token that is not in the fight is only in the way. */
  is: "friend" | "foe" | "bystander";
}

export type Floor = Pick<BattleMap, "grid" | "bounds" | "walls">;

/** How many spaces from every foe newcomers would rather stand, if they have no friends to join. */
const DISTANCE = 5;

/** A search of a huge map gives up after this many spaces. */
const MOST_SEARCHED = 5000;

function isInside({ left, top, right, bottom }: Floor["bounds"], { x, y }: Point): boolean {
  return x > left && x < right && y > top && y < bottom;
}

/** The middles of the spaces that can be walked to from `start`, nearest first. */
function reachable({ grid, bounds, walls }: Floor, start: Point): Point[] {
  const offsets = neighbours(grid.shape === "none" ? { ...grid, shape: "square" } : grid);
  const nearestFirst = offsets.toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const keyOf = ({ x, y }: Point): string =>
    [x - start.x, y - start.y].map((far) => Math.round((far * 4) / grid.size) || 0).join();
  const found = new Map([[keyOf(start), start]]);
  for (const from of found.values()) {
    if (found.size >= MOST_SEARCHED) break;
    for (const offset of nearestFirst) {
      const to = { x: from.x + offset.x, y: from.y + offset.y };
      if (!found.has(keyOf(to)) && isInside(bounds, to) && !stopsMovement(walls, from, to)) found.set(keyOf(to), to);
    }
  }
  return [...found.values()];
}

/**
 * Finds room for `count` tokens that are `size` spaces wide: beside their friends, or else some way from their foes, and
 * never beyond a wall. `start` is the middle of the space to search from. It gives the middle of each token's top left
 * space, and fewer than were asked for if there is no more room.
 */
export function freeSpaces(floor: Floor, tokens: Standing[], start: Point, size: number, count: number): Point[] {
  const { grid, bounds, walls } = floor;
  const across = (Math.ceil(size) - 1) * grid.size;
  const middleOf = ({ x, y }: Point): Point => ({ x: x + across / 2, y: y + across / 2 });
  /** The empty spaces between a newcomer and a token. Rows of hexes are closer than squares, hence the slack in `fits`. */
  const gap = (space: Point, other: Omit<Standing, "is">): number => {
    const { x, y } = middleOf(space);
    return (
      Math.max(Math.abs(x - other.x), Math.abs(y - other.y)) / grid.size - (Math.ceil(size) + Math.ceil(other.size)) / 2
    );
  };
  const foes = tokens.filter(({ is }) => is === "foe");
  const taken: Omit<Standing, "is">[] = [...tokens];
  const fits = (space: Point): boolean => {
    const corners = [0, across].flatMap((dx) => [0, across].map((dy) => ({ x: space.x + dx, y: space.y + dy })));
    return (
      taken.every((other) => gap(space, other) > -0.2) &&
      corners.every((corner) => isInside(bounds, corner) && !stopsMovement(walls, space, corner))
    );
  };
  const isClearBy = (least: number) => (space: Point) => foes.every((foe) => gap(space, foe) >= least - 0.3);
  const alone = !tokens.some(({ is }) => is === "friend");
  const origin =
    (alone && reachable(floor, start).find((space) => isClearBy(DISTANCE - 1)(space) && fits(space))) || start;
  const spaces = reachable(floor, origin);
  const chosen: Point[] = [];
  for (const space of [...spaces.filter(isClearBy(1)), ...spaces]) {
    if (chosen.length === count) break;
    if (!fits(space)) continue;
    chosen.push(space);
    taken.push({ ...middleOf(space), size });
  }
  return chosen;
}
