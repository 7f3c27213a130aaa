import type { Point } from "../../../rules/core/ground/map.ts";
import { levelOf, onLevel } from "../../lib/compat.ts";
import { t, warn } from "../../lib/words.ts";
import { gridOf } from "../../store/map.ts";
import { wallsOf } from "../../store/walls.ts";
import { freeSpaces, type Standing } from "./free-spaces.ts";

function tokensIn(combat: Combat | null): TokenDocument[] {
  return combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
}

/** The scene that most of an encounter's tokens are on, or for an empty one the scene in view. Null if it has no map. */
export function sceneFor(combat: Combat | null): Scene | null {
  if (!combat || combat.combatants.size === 0)
    return game.scenes.get(combat?._source.scene ?? "") ?? canvas.scene ?? null;
  const [most] = [...Map.groupBy(tokensIn(combat), ({ parent }) => parent)].toSorted(
    ([, a], [, b]) => b.length - a.length,
  );
  return most?.[0] ?? null;
}

/** Where `count` more tokens of an actor can stand, as parts of a token's data. Null, and a warning, if there is no room. */
export function roomFor(
  scene: Scene,
  combat: Combat | null,
  { prototypeToken }: Actor,
  count: number,
): object[] | null {
  const { grid } = scene;
  const { sceneX: left, sceneY: top, sceneWidth, sceneHeight } = scene.dimensions;
  const fighting = tokensIn(combat).filter(({ parent }) => parent === scene);
  const isFriend = ({ disposition }: TokenDocument): boolean => disposition === prototypeToken.disposition;
  const anchor = fighting.findLast(isFriend) ?? fighting[0];
  const level = anchor && levelOf(anchor);
  const tokens = scene.tokens.contents.map((token): Standing => {
    const { x, y, width, height } = token._source;
    const is = !fighting.includes(token) ? "bystander" : isFriend(token) ? "friend" : "foe";
    return { x: x + (width * grid.size) / 2, y: y + (height * grid.size) / 2, size: Math.max(width, height), is };
  });
  const near: Point = anchor
    ? { x: anchor._source.x + grid.size / 2, y: anchor._source.y + grid.size / 2 }
    : { x: left + sceneWidth / 2, y: top + sceneHeight / 2 };
  const floor = {
    grid: gridOf(scene),
    bounds: { left, top, right: left + sceneWidth, bottom: top + sceneHeight },
    walls: wallsOf(scene, level),
  };
  const size = Math.max(prototypeToken.width ?? 1, prototypeToken.height ?? 1);
  const spaces = freeSpaces(floor, tokens, grid.getCenterPoint(near), size, count);
  if (spaces.length < count) {
    warn(t("tracker.noRoom", { count: spaces.length }));
    return null;
  }
  return spaces.map((space) => {
    const { x, y } =
      floor.grid.shape === "none"
        ? { x: space.x - grid.size / 2, y: space.y - grid.size / 2 }
        : grid.getTopLeftPoint(space);
    return { x: Math.round(x), y: Math.round(y), ...onLevel(level) };
  });
}

export async function placeTokens(scene: Scene, actor: Actor, changes: object[]): Promise<TokenDocument[]> {
  const models = await Promise.all(changes.map((each) => actor.getTokenDocument(each)));
  return (
    (await scene.createEmbeddedDocuments(
      "Token",
      models.map((model) => model.toObject()),
    )) ?? []
  );
}
