import type { Point, Wall } from "./map.ts";

/** Above 0 on one side of the line from `a` to `b`, below 0 on the other, and 0 on the line. */
export function sideOfWall(a: Point, b: Point, point: Point): number {
  return (a.y - point.y) * (b.x - point.x) - (a.x - point.x) * (b.y - point.y);
}

/** A line that only touches a wall's end meets it, so that nobody slips or strikes round the post of a door. */
function meets({ a, b, openSide }: Wall, from: Point, to: Point): boolean {
  const start = Math.sign(sideOfWall(a, b, from));
  if (start === 0 || start === openSide || start === Math.sign(sideOfWall(a, b, to))) return false;
  return sideOfWall(from, to, a) * sideOfWall(from, to, b) <= 0;
}

export function stopsMovement(walls: readonly Wall[], from: Point, to: Point): boolean {
  return walls.some((wall) => wall.stopsMovement && meets(wall, from, to));
}

export function stopsSight(walls: readonly Wall[], from: Point, to: Point): boolean {
  const met = walls.filter((wall) => wall.stopsSight !== "never" && meets(wall, from, to));
  if (met.some((wall) => wall.stopsSight === "always")) return true;
  // Two limited walls that are met at the corner which they share are met only once.
  const shares = met.map(({ a, b }) => sideOfWall(a, b, from) / (sideOfWall(a, b, from) - sideOfWall(a, b, to)));
  return Math.max(...shares) - Math.min(...shares) > 1e-9;
}
