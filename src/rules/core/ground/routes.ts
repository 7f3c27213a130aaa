import { best } from "../values.ts";
import { feetBetween, isWithinHeight, middleOf, overlap, reaches, spacesOf, type Body } from "./bodies.ts";
import { length, neighbours, pixels, snap } from "./grid.ts";
import type { BattleMap, Grid, Point, Spot } from "./map.ts";
import { stopsMovement } from "./walls.ts";

/** Straight moves on a map. There is no path-finding, and only a flier changes height. */

/** Someone who is about to move, and who else is in the way. */
export interface Mover {
  map: BattleMap;
  body: Body;
  /** Nobody ends a move on the space of one of these. */
  others: Body[];
  /** Those of the others who are foes on their feet. Nobody passes through them either. */
  foes: Body[];
  /** The dead, whom one steps on only for want of another space. */
  dead: Body[];
  /** A flier passes over foes. */
  flies: boolean;
}

/** Why a spot can't be walked to, however much movement there is. */
export type Obstacle = "offTheMap" | "wallBetween" | "spaceTaken" | "foeInTheWay";

/** Distances that are not whole numbers may be out by this much. */
export const SLACK = 1e-6;

export function feetWalked(grid: Grid, from: Spot, to: Spot): number {
  return length(grid, to[0] - from[0], to[1] - from[1], Math.abs(to[2] - from[2]) / grid.distance) * grid.feet;
}

/** The spot that is the nearest whole number of spaces to this offset, so that a token on the grid stays on it. */
function shifted({ map, body: { spot } }: Mover, dx: number, dy: number): Spot {
  const { x, y } = snap(map.grid, dx, dy);
  return [Math.round(spot[0] + x) || 0, Math.round(spot[1] + y) || 0, spot[2]];
}

/** The spot that puts the mover's middle on a point. */
export function spotAt(mover: Mover, { x, y }: Point): Spot {
  const middle = middleOf(mover.body);
  return shifted(mover, x - middle.x, y - middle.y);
}

export function isOnMap({ bounds }: BattleMap, body: Body): boolean {
  const { left, right, top, bottom } = bounds;
  const { token, spot } = body;
  return token.spaces.every(
    ({ x, y }) => spot[0] + x > left && spot[0] + x < right && spot[1] + y > top && spot[1] + y < bottom,
  );
}

/** Every space of a big token must get through, and it may not end astride a wall. */
function meetsWall({ map: { walls }, body }: Mover, there: Body): boolean {
  if (walls.length === 0) return false;
  const [from, to] = [spacesOf(body), spacesOf(there)];
  return to.some(
    (space, index) => stopsMovement(walls, from[index] ?? space, space) || stopsMovement(walls, to[0] ?? space, space),
  );
}

/** Whether the mover's middle would pass over the foe. Slipping past a corner is allowed, and so is leaving their space. */
function passesThrough({ map: { grid }, body }: Mover, there: Body, foe: Body): boolean {
  const from = middleOf(body);
  const middle = middleOf(foe);
  const dx = there.spot[0] - body.spot[0];
  const dy = there.spot[1] - body.spot[1];
  const share = ((middle.x - from.x) * dx + (middle.y - from.y) * dy) / (dx * dx + dy * dy);
  if (!(share > 0 && share < 1) || !isWithinHeight(grid, body, foe)) return false;
  // On squares a foe fills their corners too, or a slanting line would get past someone who holds a doorway.
  const breadth = grid.shape === "square" ? (Math.abs(dx) + Math.abs(dy)) / pixels(dx, dy) : 1;
  const clearance = pixels(from.x + dx * share - middle.x, from.y + dy * share - middle.y);
  return clearance < (breadth * foe.token.size * grid.size) / 2 - SLACK;
}

export function obstacleTo(mover: Mover, spot: Spot): Obstacle | null {
  const { map, body, others, foes } = mover;
  const there = { token: body.token, spot };
  if (!isOnMap(map, there) && isOnMap(map, body)) return "offTheMap";
  if (meetsWall(mover, there)) return "wallBetween";
  if (others.some((other) => overlap(map.grid, there, other))) return "spaceTaken";
  return !mover.flies && foes.some((foe) => passesThrough(mover, there, foe)) ? "foeInTheWay" : null;
}

/** Without a grid, the ring round a foe is tried at this many points. */
const BEARINGS = 16;

/** The spots that touch the target. */
function spotsBeside(mover: Mover, target: Body): Spot[] {
  const { map, body } = mover;
  if (map.grid.shape === "none") {
    const [from, to] = [middleOf(body), middleOf(target)];
    const radius = ((body.token.size + target.token.size) * map.grid.size) / 2 + 1;
    const facing = Math.atan2(from.y - to.y, from.x - to.x);
    return Array.from({ length: BEARINGS }, (_, index) => {
      const angle = facing + (2 * Math.PI * index) / BEARINGS;
      return spotAt(mover, { x: to.x + radius * Math.cos(angle), y: to.y + radius * Math.sin(angle) });
    });
  }
  const around = neighbours(map.grid);
  if (body.token.spaces.length === 1 && target.token.spaces.length === 1) {
    const from = middleOf(body);
    const to = middleOf(target);
    return around.map((step) => shifted(mover, to.x + step.x - from.x, to.y + step.y - from.y));
  }
  const [spots, own] = [new Map<number, Spot>(), spacesOf(body)];
  for (const space of spacesOf(target))
    for (const step of around)
      for (const { x, y } of own) {
        const spot = shifted(mover, space.x + step.x - x, space.y + step.y - y);
        spots.set(spot[0] * 2 ** 22 + spot[1], spot);
      }
  return [...spots.values()];
}

export type Approach = { spot: Spot; feet: number } | "otherHeight" | "wallBetween" | "noRoom";

/** The nearest free spot in reach of the target that a straight line leads to, or why there is none. It may be beyond `feet`. */
export function approach(mover: Mover, target: Body, feet: number): Approach {
  const { map, body, dead } = mover;
  if (!isWithinHeight(map.grid, body, target)) return "otherHeight";
  const directness = (spot: Spot): number => pixels(spot[0] - body.spot[0], spot[1] - body.spot[1]);
  const nearestFirst = spotsBeside(mover, target)
    .map((spot) => ({ spot, feet: feetWalked(map.grid, body.spot, spot) }))
    .sort((a, b) => a.feet - b.feet || directness(a.spot) - directness(b.spot));
  let found: Approach = "wallBetween";
  for (const each of nearestFirst) {
    if (typeof found === "object" && each.feet > feet + SLACK) break;
    const there = { token: body.token, spot: each.spot };
    if (!reaches(map, there, target) || overlap(map.grid, there, target)) continue;
    const obstacle = obstacleTo(mover, each.spot);
    if (!obstacle && !dead.some((corpse) => overlap(map.grid, there, corpse))) return each;
    if (typeof found === "object") continue;
    if (!obstacle) found = each;
    else if (obstacle === "spaceTaken" || obstacle === "foeInTheWay") found = "noRoom";
  }
  return found;
}

/** The free spot on or beside the line to `goal` that comes nearest to it within `feet`. Null if none is any nearer. */
export function towards(mover: Mover, goal: Point, feet: number): Spot | null {
  const { map, body } = mover;
  const { grid } = map;
  const from = middleOf(body);
  const [dx, dy] = [goal.x - from.x, goal.y - from.y];
  const whole = pixels(dx, dy);
  const left = (spot: Spot): number => pixels(dx - (spot[0] - body.spot[0]), dy - (spot[1] - body.spot[1]));
  const around = [{ x: 0, y: 0 }, ...neighbours(grid)];
  // A diagonal line covers more pixels than its cost suggests.
  const longest = (feet / grid.feet) * grid.size * (grid.shape === "square" ? Math.SQRT2 : 1) - 1;
  for (let along = Math.min(whole, longest); along > 0; along -= grid.size / 2) {
    let spot: Spot | null = null;
    let least = whole - 1;
    for (const { x, y } of around) {
      const each = shifted(mover, (dx * along) / whole + x, (dy * along) / whole + y);
      if (left(each) >= least || feetWalked(grid, body.spot, each) > feet + SLACK || obstacleTo(mover, each)) continue;
      spot = each;
      least = left(each);
    }
    if (spot) return spot;
  }
  return null;
}

/** The spot straight above or below that brings a flier to the target's height, or as near to it as `feet` allow. */
export function climb(mover: Mover, target: Body, feet: number): Spot | null {
  const { map, body } = mover;
  const step = Math.sign(target.spot[2] - body.spot[2]) * map.grid.distance;
  let { spot } = body;
  for (let left = feet; left + SLACK >= map.grid.feet; left -= map.grid.feet) {
    if (isWithinHeight(map.grid, { token: body.token, spot }, target)) break;
    spot = [spot[0], spot[1], spot[2] + step];
  }
  return obstacleTo(mover, spot) ? null : spot;
}

/** The turns from straight away that are tried, in eighths of a circle. */
const SWERVES = [0, 1, -1, 2, -2];

/** The spot within `feet` that is furthest from the nearest foe. Null if none is any further. */
export function away(mover: Mover, feet: number): Spot | null {
  const { map, body, foes } = mover;
  const room = (spot: Spot): number =>
    Math.min(...foes.map((foe) => feetBetween(map.grid, { token: body.token, spot }, foe)));
  const nearest = best(foes, (foe) => -feetBetween(map.grid, body, foe));
  if (!nearest) return null;
  const [from, threat] = [middleOf(body), middleOf(nearest)];
  const far = 2 * (feet / map.grid.feet) * map.grid.size;
  const spots = SWERVES.flatMap((swerve) => {
    const angle = Math.atan2(from.y - threat.y, from.x - threat.x) + (swerve * Math.PI) / 4;
    const spot = towards(mover, { x: from.x + far * Math.cos(angle), y: from.y + far * Math.sin(angle) }, feet);
    return spot ? [spot] : [];
  });
  const spot = best(spots, room);
  return spot && room(spot) > room(body.spot) ? spot : null;
}
