import type { Grid, Point } from "./map.ts";

/**
 * Arithmetic on a grid. It works on offsets between spaces and never on the spaces themselves, so it need not know where
 * a map's grid begins, or which of its rows are indented.
 */

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The length of an offset in pixels. `Math.hypot` takes many times as long, to guard against sizes that no map has. */
export function pixels(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** An offset in hexes, along a row and across rows. A grid of columns is the same grid on its side. */
function toHexes({ shape, size }: Grid, dx: number, dy: number): [along: number, across: number] {
  const r = (shape === "hexRows" ? dy : dx) / (size * ROW_HEIGHT);
  const q = (shape === "hexRows" ? dx : dy) / size - r / 2;
  const [along, across, third] = [Math.round(q), Math.round(r), Math.round(q + r)];
  const [alongError, acrossError] = [Math.abs(along - q), Math.abs(across - r)];
  if (Math.abs(third - q - r) >= Math.max(alongError, acrossError)) return [along, across];
  return alongError > acrossError ? [third - across, across] : [along, third - along];
}

function fromHexes({ shape, size }: Grid, along: number, across: number): Point {
  const [first, second] = [(along + across / 2) * size, across * ROW_HEIGHT * size];
  return shape === "hexRows" ? { x: first, y: second } : { x: second, y: first };
}

/** The nearest offset that is a whole number of spaces. */
export function snap(grid: Grid, dx: number, dy: number): Point {
  const { shape, size } = grid;
  if (shape === "none") return { x: dx, y: dy };
  if (shape === "square") return { x: Math.round(dx / size) * size, y: Math.round(dy / size) * size };
  return fromHexes(grid, ...toHexes(grid, dx, dy));
}

const NEIGHBOURS = new WeakMap<Grid, readonly Point[]>();

/** The offsets of the spaces next to any space. Without a grid, these are eight points half a space away. */
export function neighbours(grid: Grid): readonly Point[] {
  let ring = NEIGHBOURS.get(grid);
  if (!ring) NEIGHBOURS.set(grid, (ring = ringOf(grid)));
  return ring;
}

function ringOf({ shape, size }: Grid): Point[] {
  const count = shape === "square" || shape === "none" ? 8 : 6;
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    if (shape === "square") return { x: Math.round(x) * size, y: Math.round(y) * size };
    if (shape === "none") return { x: (x * size) / 2, y: (y * size) / 2 };
    return shape === "hexRows" ? { x: x * size, y: y * size } : { x: y * size, y: x * size };
  });
}

/** How many steps an offset is on level ground, with a diagonal step as one. */
export function steps(grid: Grid, dx: number, dy: number): number {
  const { shape, size } = grid;
  if (shape === "none") return pixels(dx, dy) / size;
  if (shape === "square") return Math.round(Math.max(Math.abs(dx), Math.abs(dy)) / size);
  const [along, across] = toHexes(grid, dx, dy);
  return Math.max(Math.abs(along), Math.abs(across), Math.abs(along + across));
}

/** How many spaces an offset counts as, by the map's rule for diagonals. `up` is in spaces. */
export function length(grid: Grid, dx: number, dy: number, up: number): number {
  const { shape, size, diagonals } = grid;
  if (shape === "none") return Math.hypot(dx / size, dy / size, up);
  const first = shape === "square" ? Math.round(Math.abs(dx) / size) : steps(grid, dx, dy);
  const second = shape === "square" ? Math.round(Math.abs(dy) / size) : 0;
  const third = Math.round(up);
  const most = Math.max(first, second, third);
  const least = Math.min(first, second, third);
  const middle = first + second + third - most - least;
  switch (diagonals) {
    case "one":
      return most;
    case "exact":
      return most + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * least;
    case "oneAndHalf":
      return most + middle / 2 + least / 4;
    case "two":
      return most + middle + least;
    case "oneThenTwo":
      return most + Math.floor(middle / 2 + least / 4);
    case "twoThenOne":
      return most + Math.ceil(middle / 2 + least / 4);
  }
}
