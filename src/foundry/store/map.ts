import * as v from "valibot";
import {
  feetPerSpace,
  isSameSpot,
  Spot,
  type BattleMap,
  type Diagonals,
  type Grid,
  type MapToken,
  type Point,
} from "../../rules/core/ground/map.ts";
import { levelOf, throughWalls } from "../lib/compat.ts";
import { property } from "../lib/property.ts";
import type { Roles } from "./roles.ts";
import { wallsOf } from "./walls.ts";
import type { Stamp, TokenMove } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

/** A fight's map is read from documents and never from the canvas, since the referee may be looking at another scene. */

/** By the numbers that a scene stores for its kind of grid, and that core's setting stores for diagonals. */
const SHAPES: readonly Grid["shape"][] = ["none", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"];
const DIAGONALS: readonly Diagonals[] = ["one", "exact", "oneAndHalf", "two", "oneThenTwo", "twoThenOne", "two"];

export function gridOf({ grid }: Scene): Grid {
  const { type, size, distance, units } = grid;
  const shape = SHAPES[type];
  if (!shape || !(size > 0 && distance > 0)) throw new Error("The scene has a grid of an unknown kind");
  const diagonals = DIAGONALS[Number(property(grid, "diagonals"))] ?? "one";
  return { shape, size, distance, units, feet: feetPerSpace(distance, units), diagonals };
}

/** A token's own `x` and `y` lag behind while it is seen to move. Its source has where it will stop. */
function spotOf({ _source: { x, y, elevation } }: TokenDocument): Spot {
  return [Math.round(x), Math.round(y), elevation];
}

function spacesOf(token: TokenDocument, { grid }: Scene): Point[] {
  const { x, y, width, height } = token._source;
  // On v14 a tall token fills each space once for every layer of its height.
  const offsets = token.getOccupiedGridSpaceOffsets({ x, y, width, height });
  const spaces = new Map(offsets.map(({ i, j }) => [`${i},${j}`, grid.getCenterPoint({ i, j })]));
  if (spaces.size === 0) return [{ x: (width * grid.size) / 2, y: (height * grid.size) / 2 }];
  return [...spaces.values()].map((middle) => ({ x: middle.x - x, y: middle.y - y }));
}

/** The scene without its margin, unless someone is standing in the margin already. */
function boundsOf({ dimensions }: Scene, tokens: MapToken[]): BattleMap["bounds"] {
  const { sceneX: left, sceneY: top, sceneWidth, sceneHeight, width, height } = dimensions;
  const [right, bottom] = [left + sceneWidth, top + sceneHeight];
  const isInside = ({ spot: [x, y], spaces }: MapToken): boolean =>
    spaces.every((space) => x + space.x >= left && x + space.x <= right && y + space.y >= top && y + space.y <= bottom);
  return tokens.every(isInside) ? { left, top, right, bottom } : { left: 0, top: 0, right: width, bottom: height };
}

/** The largest group of things that share a key. A tie goes to the earliest, so every browser finds the same one. */
function most<T>(things: T[], keyOf: (thing: T) => unknown): T[] {
  return [...Map.groupBy(things, keyOf).values()].toSorted((a, b) => b.length - a.length)[0] ?? [];
}

function readMap(roles: Roles): BattleMap | undefined {
  const placed = [...roles].flatMap(([id, { combatant }]) => {
    const token = combatant?.token;
    return token && v.is(Spot, spotOf(token)) ? [{ id, token }] : [];
  });
  const here = most(placed, ({ token }) => token.parent);
  const [usual] = most(here, ({ token }) => levelOf(token));
  const scene = usual?.token.parent;
  if (!scene) return undefined;
  const tokens = Object.fromEntries(
    here.map(({ id, token }): [string, MapToken] => {
      const size = Math.max(token._source.width, token._source.height);
      return [id, { uuid: token.uuid, spot: spotOf(token), spaces: spacesOf(token, scene), size }];
    }),
  );
  const walls = wallsOf(scene, levelOf(usual.token));
  return { grid: gridOf(scene), bounds: boundsOf(scene, Object.values(tokens)), walls, tokens };
}

let lastFailure = "";

/** The map that most of these fighters' tokens are on. If it can't be read, the fight goes on without one. */
export function mapOf(roles: Roles): BattleMap | undefined {
  try {
    return readMap(roles);
  } catch (error) {
    if (String(error) !== lastFailure) console.warn("Blow by Blow could not read the map:", error);
    lastFailure = String(error);
    return undefined;
  }
}

export function tokenAt(uuid: string | undefined): TokenDocument | undefined {
  const found: unknown = uuid && fromUuidSync(uuid, { strict: false });
  return found instanceof TokenDocument ? found : undefined;
}

/** The rules have kept clear of walls already, by a way that may turn a corner, so core is told not to test for them. */
export async function moveTokens(moves: TokenMove[], stamp: Stamp | null, guard: () => void): Promise<void> {
  // Two fighters may share a token, and one batch can't name it twice.
  const due = [...new Map(moves.map((move) => [move.uuid, move])).values()].flatMap(({ uuid, from, to }) => {
    const token = tokenAt(uuid);
    return token && isSameSpot(spotOf(token), from) ? [{ uuid, id: token.id ?? "", scene: token.parent, to }] : [];
  });
  for (const [scene, batch] of Map.groupBy(due, (move) => move.scene)) {
    await toExisting(batch, guard, async (left) => {
      const changes = left.map(({ id, to: [x, y, elevation] }) => ({ _id: id, x, y, elevation }));
      const options = { ...throughWalls(left.map(({ id }) => id)), ...stamped(stamp) };
      await scene?.updateEmbeddedDocuments("Token", changes, options);
    });
  }
}
