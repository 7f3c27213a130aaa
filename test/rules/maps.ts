/** Maps for tests of the rules. A space is 100 px and 5 ft, and positions are given in columns and rows. */

export const SHAPES = ["square", "hexRows", "hexColumns", "none"];

const ROW = Math.sqrt(3) / 2;

/** The middle of a space, in pixels. On hexes, each row is half a space further along than the one before. */
export function pointOf(column, row, shape = "square") {
  if (shape === "hexRows") return { x: 50 + 100 * (column + row / 2), y: 50 + 100 * ROW * row };
  if (shape === "hexColumns") return { x: 50 + 100 * ROW * column, y: 50 + 100 * (row + column / 2) };
  return { x: 50 + 100 * column, y: 50 + 100 * row };
}

function spacesOf(size, shape) {
  if (shape === "none") return [{ x: 50 * size, y: 50 * size }];
  const cells = Array.from({ length: size * size }, (_, index) => [index % size, Math.floor(index / size)]);
  // A big token on hexes is a triangle of them.
  return cells.filter(([a, b]) => shape === "square" || a + b < size).map(([a, b]) => pointOf(a, b, shape));
}

export function spotOf([column, row, elevation = 0], shape = "square") {
  const { x, y } = pointOf(column, row, shape);
  return [Math.round(x - 50), Math.round(y - 50), elevation];
}

/** A wall between two corners of squares. `wall(3, 0, 3, 4)` runs down the left side of column 3, past rows 0 to 3. */
export function wall(x1, y1, x2, y2, more = {}) {
  const [a, b] = [
    { x: x1 * 100, y: y1 * 100 },
    { x: x2 * 100, y: y2 * 100 },
  ];
  return { a, b, stopsMovement: true, stopsSight: "always", openSide: 0, ...more };
}

/** `at` gives each fighter's `[column, row, elevation, size]`, of which the last two may be left out. */
export function mapOf(at, { walls = [], shape = "square", grid = {} } = {}) {
  const tokens = Object.entries(at).map(([id, place]) => {
    const size = place[3] ?? 1;
    return [id, { uuid: `Token.${id}`, spot: spotOf(place, shape), spaces: spacesOf(size, shape), size }];
  });
  return {
    grid: { shape, size: 100, feet: 5, distance: 5, units: "ft", diagonals: "one", ...grid },
    bounds: { left: -4000, top: -4000, right: 8000, bottom: 8000 },
    walls,
    tokens: Object.fromEntries(tokens),
  };
}

/** The column and row of a fighter on a square map. */
export function cellOf({ scene }, id) {
  const [x, y] = scene.fight.ground.spots[id];
  return [x / 100, y / 100];
}

/** The ruling by which the referee follows a token that has been dragged to a square. */
export function dragging(fighter, cell, byPlayer = true) {
  return { type: "dragged", drags: [{ fighter, spot: spotOf(cell), byPlayer }] };
}

/** The ruling that puts a fight in places: `inPlaces({ Floor: ["ada"], Balcony: ["bo"] }, ["Floor", "Balcony"])`. */
export function inPlaces(byPlace, ...shotsOnly) {
  const at = Object.entries(byPlace).flatMap(([place, ids]) => ids.map((id) => [id, place]));
  return { type: "ground", way: "places", places: Object.keys(byPlace), shotsOnly, at: Object.fromEntries(at) };
}
