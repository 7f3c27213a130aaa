import { length, steps } from "./grid.ts";
import type { BattleMap, Grid, MapToken, Point, Spot } from "./map.ts";
import { stopsMovement, stopsSight } from "./walls.ts";

/** How far a weapon reaches, in feet. On a map it always reaches the next space, however wide that is. */
export const REACH = 5;

/** A token at a spot, which need not be the spot where it stands now. */
export interface Body {
  token: MapToken;
  spot: Spot;
}

export function spacesOf({ token, spot: [x, y] }: Body): Point[] {
  return token.spaces.map((space) => ({ x: x + space.x, y: y + space.y }));
}

export function middleOf({ token: { spaces }, spot }: Body): Point {
  let x = 0;
  let y = 0;
  for (const space of spaces) {
    x += space.x;
    y += space.y;
  }
  return { x: spot[0] + x / spaces.length, y: spot[1] + y / spaces.length };
}

/** How many spaces the feet of the higher body are above the top space of the lower. */
function rise(grid: Grid, a: Body, b: Body): number {
  const above = (a.spot[2] - b.spot[2]) / grid.distance;
  return Math.max(0, Math.abs(above) - Math.max(0, (above > 0 ? b : a).token.size - 1));
}

/** The least that `measure` gives for the offset between any space of one body and any space of the other. */
function least(grid: Grid, a: Body, b: Body, up: number, measure: typeof length): number {
  const dx = b.spot[0] - a.spot[0];
  const dy = b.spot[1] - a.spot[1];
  let found = Infinity;
  for (const from of a.token.spaces)
    for (const to of b.token.spaces) found = Math.min(found, measure(grid, dx + to.x - from.x, dy + to.y - from.y, up));
  return found;
}

/** The steps between two bodies on level ground. Bodies that touch are 1 apart, with a grid or without. */
function stepsBetween(grid: Grid, a: Body, b: Body): number {
  const apart = least(grid, a, b, 0, steps);
  return grid.shape === "none" ? apart + 1 - (a.token.size + b.token.size) / 2 : apart;
}

/** From edge to edge, counted as games do, so that neighbours are one space apart. */
export function feetBetween(grid: Grid, a: Body, b: Body): number {
  const up = rise(grid, a, b);
  if (grid.shape === "none") return Math.hypot(Math.max(0, stepsBetween(grid, a, b)), up) * grid.feet;
  return least(grid, a, b, up, length) * grid.feet;
}

/** Steps are whole on a grid. Without one, the extra half lets a foe stand where a diagonal neighbour would. */
function reachInSteps({ feet }: Grid): number {
  return Math.max(1, Math.floor(REACH / feet)) + 0.5;
}

export function isWithinHeight(grid: Grid, a: Body, b: Body): boolean {
  return rise(grid, a, b) < reachInSteps(grid);
}

export function overlap(grid: Grid, a: Body, b: Body): boolean {
  return stepsBetween(grid, a, b) < 0.98 && rise(grid, a, b) < 0.5;
}

/** Whether two bodies are near enough for a blow, with no wall between them. A one-way wall counts from either side. */
export function reaches({ grid, walls }: BattleMap, a: Body, b: Body): boolean {
  const most = reachInSteps(grid);
  if (stepsBetween(grid, a, b) >= most || !isWithinHeight(grid, a, b)) return false;
  if (walls.length === 0) return true;
  const isNear = (from: Point, to: Point): boolean =>
    grid.shape === "none" || steps(grid, to.x - from.x, to.y - from.y) < most;
  const isOpen = (from: Point, to: Point): boolean =>
    !stopsMovement(walls, from, to) && !stopsMovement(walls, to, from);
  return spacesOf(a).some((from) => spacesOf(b).some((to) => isNear(from, to) && isOpen(from, to)));
}

/** It is enough to see the middle of one of `b`'s spaces, or a point halfway from there to a corner. */
export function sees({ grid, walls }: BattleMap, a: Body, b: Body): boolean {
  if (walls.length === 0) return true;
  const aside = [-grid.size / 4, grid.size / 4];
  const parts = spacesOf(b).flatMap((space) => [
    space,
    ...aside.flatMap((dx) => aside.map((dy) => ({ x: space.x + dx, y: space.y + dy }))),
  ]);
  return spacesOf(a).some((from) => parts.some((to) => !stopsSight(walls, from, to)));
}
