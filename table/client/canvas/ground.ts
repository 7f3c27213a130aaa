import { h, svg } from "../apps/html.ts";
import { isGameMaster } from "../documents/registry.ts";
import { wallsOf, type Scene } from "../documents/scenes.ts";
import { DOOR_STATES, DOOR_TYPES, type WallDocument } from "../documents/walls.ts";
import { detached } from "../strict.ts";

/** One tile of hexes, which repeats. A grid of columns is a grid of rows on its side. */
function hexes({ grid }: Scene): SVGElement {
  const { size, columns } = grid;
  const side = size / Math.sqrt(3);
  const first = grid.getCenterPoint({ i: 0, j: 0 });
  const outline = `M0 ${-side / 2}V${side / 2}l${size / 2} ${side / 2}v${side}m0 ${-side}l${size / 2} ${-side / 2}v${-side}`;
  const foot = `M0 ${2.5 * side}l${size / 2} ${-side / 2}l${size / 2} ${side / 2}v${side / 2}M0 ${2.5 * side}v${side / 2}`;
  const patternTransform = `translate(${first.x} ${first.y}) ${columns ? "matrix(0 1 1 0 0 0)" : ""} translate(${-size / 2} 0)`;
  const tile = { id: "spaces", width: size, height: 3 * side, patternUnits: "userSpaceOnUse", patternTransform };
  return svg("pattern", tile, svg("path", { d: outline + foot }));
}

function squares({ grid: { size } }: Scene): SVGElement {
  const tile = { id: "spaces", width: size, height: size, patternUnits: "userSpaceOnUse" };
  return svg("pattern", tile, svg("path", { d: `M0 0h${size}v${size}H0z` }));
}

function line(wall: WallDocument): SVGElement {
  const [x1, y1, x2, y2] = wall.c;
  const kind = wall.isOpen ? "open" : wall.door ? "shut" : wall.sight === 0 ? "clear" : "";
  return svg("line", { class: `wall ${kind}`, x1, y1, x2, y2 });
}

/** A click opens or shuts a door that is not locked. */
function doorControl(wall: WallDocument): HTMLElement {
  const [x1, y1, x2, y2] = wall.c;
  const locked = wall.ds === DOOR_STATES.LOCKED;
  const ariaLabel = locked ? "Locked door" : wall.isOpen ? "Shut the door" : "Open the door";
  const onclick = (): void => detached(wall.update({ ds: wall.isOpen ? DOOR_STATES.CLOSED : DOOR_STATES.OPEN }));
  const button = h("button", { className: "door", ariaLabel, title: ariaLabel, disabled: locked, onclick });
  button.classList.toggle("open", wall.isOpen);
  Object.assign(button.style, { left: `${(x1 + x2) / 2}px`, top: `${(y1 + y2) / 2}px` });
  return button;
}

/** The floor with its grid, the walls, which only a GM sees, and the doors that are no secret. */
export function ground(scene: Scene | undefined): Element[] {
  if (!scene) return [];
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const { isGridless, isHexagonal } = scene.grid;
  const floor = { x, y, width, height };
  const grid = isGridless
    ? []
    : [(isHexagonal ? hexes : squares)(scene), svg("rect", { ...floor, fill: "url(#spaces)" })];
  const walls = wallsOf(scene);
  const doors = walls.filter(({ door }) => door === DOOR_TYPES.DOOR || (door === DOOR_TYPES.SECRET && isGameMaster()));
  const drawn = [svg("rect", { ...floor, class: "ground" }), ...grid, ...(isGameMaster() ? walls.map(line) : [])];
  return [svg("svg", { "aria-hidden": "true" }, ...drawn), ...doors.map(doorControl)];
}
