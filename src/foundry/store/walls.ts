import type { Wall } from "../../rules/core/ground/map.ts";
import { isOnLevel } from "../lib/compat.ts";
import { same } from "../lib/diff.ts";

/** The numbers that a wall stores. They are the same on v13 and v14, but the constants that name them are not. */
const [NONE, LIMITED, NORMAL] = [0, 10, 20];
const [OPEN, LEFT, RIGHT] = [1, 1, 2];

/** A window, which sight passes from some distances only, is taken to let every shot through. */
function sightOf({ sight, threshold }: WallDocument): Wall["stopsSight"] {
  const kind = Number(sight);
  if (kind === NONE || (kind > NORMAL && threshold.sight)) return "never";
  return kind === LIMITED ? "limited" : "always";
}

function readWall(wall: WallDocument): Wall[] {
  const [ax, ay, bx, by] = wall.c;
  const [stopsMovement, stopsSight, side] = [Number(wall.move) !== NONE, sightOf(wall), Number(wall.dir)];
  const isOpen = Number(wall.door) !== NONE && Number(wall.ds) === OPEN;
  if (isOpen || (!stopsMovement && stopsSight === "never")) return [];
  const openSide = side === LEFT ? -1 : side === RIGHT ? 1 : 0;
  return [{ a: { x: ax, y: ay }, b: { x: bx, y: by }, stopsMovement, stopsSight, openSide }];
}

const kept = new WeakMap<Scene, { level: unknown; walls: readonly Wall[]; fresh: boolean }>();

/** Call this when a scene's walls may have changed. */
export function forgetWalls(scene: Scene): void {
  const known = kept.get(scene);
  if (known) known.fresh = false;
}

/** The walls on one level of a scene. It is the same array until one of them changes in a way that matters to a fight. */
export function wallsOf(scene: Scene, level: unknown): readonly Wall[] {
  const known = kept.get(scene);
  if (known?.fresh && known.level === level) return known.walls;
  const read = scene.walls.filter((wall) => isOnLevel(wall, level)).flatMap(readWall);
  const walls = known && same(known.walls, read) ? known.walls : read;
  kept.set(scene, { level, walls, fresh: true });
  return walls;
}
