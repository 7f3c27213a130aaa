export interface Point {
  x: number;
  y: number;
}

/** A space's row and column. */
export interface Offset {
  i: number;
  j: number;
}

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 } as const;

/** From point to point of a hex, for each pixel from side to side. */
const TALL = 2 / Math.sqrt(3);

/** A scene's grid. Hexes in columns are worked out as hexes in rows, with the map on its side. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly #diagonals: () => number;

  constructor(stored: Pick<Grid, "type" | "size" | "distance" | "units">, diagonals: () => number) {
    this.type = stored.type;
    this.size = stored.size;
    this.distance = stored.distance;
    this.units = stored.units;
    this.#diagonals = diagonals;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isHexagonal(): boolean {
    return this.type > GRID_TYPES.SQUARE;
  }

  get columns(): boolean {
    return this.type >= GRID_TYPES.HEXODDQ;
  }

  get diagonals(): number | undefined {
    return this.isGridless ? undefined : this.#diagonals();
  }

  #turned({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  #hexCentre(row: number, along: number): Point {
    const indented = Math.abs(row % 2) !== this.type % 2;
    return { x: (along + (indented ? 0 : 0.5)) * this.size, y: (0.75 * row + 0.5) * TALL * this.size };
  }

  getOffset(point: Point): Offset {
    const size = this.isGridless ? 1 : this.size;
    if (!this.isHexagonal) return { i: Math.floor(point.y / size), j: Math.floor(point.x / size) };
    const { x, y } = this.#turned(point);
    const upper = Math.floor((y / (TALL * size) - 0.5) / 0.75);
    const nearestIn = (row: number): { row: number; along: number; away: number } => {
      const along = Math.round((x - this.#hexCentre(row, 0).x) / size) || 0;
      const centre = this.#hexCentre(row, along);
      return { row, along, away: Math.hypot(centre.x - x, centre.y - y) };
    };
    const [above, below] = [nearestIn(upper), nearestIn(upper + 1)];
    const { row, along } = above.away <= below.away ? above : below;
    return this.columns ? { i: along, j: row } : { i: row, j: along };
  }

  /** Without a grid, every point is its own middle. */
  getCenterPoint(at: Offset | Point): Point {
    const { i, j } = "i" in at ? at : this.getOffset(at);
    if (this.isGridless) return { x: j, y: i };
    if (!this.isHexagonal) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    return this.#turned(this.columns ? this.#hexCentre(j, i) : this.#hexCentre(i, j));
  }

  getTopLeftPoint(at: Offset | Point): Point {
    const [{ x, y }, box] = [this.getCenterPoint(at), this.box(1, 1)];
    return this.isGridless ? { x, y } : { x: x - box.x / 2, y: y - box.y / 2 };
  }

  /** The table's own: the pixels across and down a token of this many spaces. */
  box(width: number, height: number): Point {
    if (!this.isHexagonal) return { x: width * this.size, y: height * this.size };
    const across = Math.max(width, height);
    return this.#turned({ x: across * this.size, y: (0.75 * across + 0.25) * TALL * this.size });
  }

  /** The table's own: the middles of the spaces that such a token fills, from its corner. Big hex tokens are round. */
  footprint(width: number, height: number): Point[] {
    const { size } = this;
    const upTo = (count: number): number[] => Array.from({ length: Math.ceil(count) }, (_, index) => index);
    if (Math.max(width, height) <= 1) return [{ x: this.box(width, height).x / 2, y: this.box(width, height).y / 2 }];
    if (!this.isHexagonal)
      return upTo(height).flatMap((i) => upTo(width).map((j) => ({ x: (j + 0.5) * size, y: (i + 0.5) * size })));
    const across = Math.ceil(Math.max(width, height));
    return upTo(across).flatMap((row) => {
      const short = Math.abs(row - Math.floor((across - 1) / 2));
      return upTo(across - short).map((along) =>
        this.#turned({ x: (along + 0.5 + short / 2) * size, y: (0.75 * row + 0.5) * TALL * size }),
      );
    });
  }
}
