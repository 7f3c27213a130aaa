import { h, svg } from "../apps/html.ts";
import type { Grid, Point } from "../documents/grid.ts";
import { cssColour, overTokens } from "./graphics.ts";
import type { Token } from "./token.ts";

/** A place for the token's corner. Those that it has `passed` are where it has been in this turn. */
interface Waypoint extends Point {
  elevation: number;
  stage: "passed" | "planned";
  measurement: { cost: number };
}

const USER_COLOUR = 0x8a6fd6;

/** Every diagonal counts as one space here, whatever the world's rule. */
function spacesBetween(grid: Grid, from: Point, to: Point): number {
  const [dx, dy] = [Math.abs(to.x - from.x) / grid.size, Math.abs(to.y - from.y) / grid.size];
  if (grid.isGridless) return Math.hypot(dx, dy);
  if (!grid.isHexagonal) return Math.round(Math.max(dx, dy));
  const [along, rows] = grid.columns ? [dy, dx / Math.sqrt(0.75)] : [dx, dy / Math.sqrt(0.75)];
  return Math.round(Math.max(rows, along + rows / 2));
}

/** What shows while a token is dragged. A system changes how it looks through the three methods that Foundry has for that. */
export class TokenRuler {
  readonly token: Token;
  readonly #element = h("div", { className: "ruler" });

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: Waypoint): { width: number; color: number } {
    return { width: 4, color: USER_COLOUR };
  }

  _getGridHighlightStyle(_waypoint: Waypoint, _offset: object): { color: number; alpha: number } {
    return { color: USER_COLOUR, alpha: 0.5 };
  }

  /** The first waypoint has no label. */
  _getWaypointLabelContext(waypoint: Waypoint, _state: object): { cost: { total: string; units: string } } | undefined {
    const total = String(Math.round(waypoint.measurement.cost * 100) / 100);
    return waypoint.stage === "passed" ? undefined : { cost: { total, units: this.token.grid.units } };
  }

  /** The table's own. */
  show(to: Point): void {
    const { document, grid } = this.token;
    const [from, { elevation }] = [document.settled, document];
    const at = (point: Point, stage: Waypoint["stage"] = "planned"): Waypoint => {
      return { ...point, elevation, stage, measurement: { cost: spacesBetween(grid, from, point) * grid.distance } };
    };
    const count = grid.isGridless ? 0 : spacesBetween(grid, from, to);
    const spaces = Array.from({ length: count }, (_, index) => {
      const share = (index + 1) / count;
      const corner = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      const waypoint = at(document.getSnappedPosition(corner));
      const { x, y } = document.getCenterPoint(waypoint);
      const { color, alpha } = this._getGridHighlightStyle(waypoint, grid.getOffset({ x, y }));
      return svg("circle", { cx: x, cy: y, r: grid.size * 0.4, fill: cssColour(color), opacity: alpha });
    });
    const [start, end] = [document.getCenterPoint(from), document.getCenterPoint(to)];
    const { width, color } = this._getSegmentStyle(at(to));
    const ends = { x1: start.x, y1: start.y, x2: end.x, y2: end.y };
    const line = svg("line", { ...ends, stroke: cssColour(color), "stroke-width": width });
    const state = {};
    const [, context] = [at(from, "passed"), at(to)].map((each) => this._getWaypointLabelContext(each, state));
    const label = h("span", { className: "waypoint-label" }, `${context?.cost.total} ${context?.cost.units}`);
    Object.assign(label.style, { left: `${end.x}px`, top: `${end.y + this.token.h / 2}px` });
    this.#element.replaceChildren(svg("svg", {}, ...spaces, line), label);
    overTokens.append(this.#element);
  }

  hide(): void {
    this.#element.remove();
  }
}
