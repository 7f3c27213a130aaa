import { throughWalls } from "../../lib/compat.ts";
import { t } from "../../lib/words.ts";

/**
 * The scene in view, or else a plain new one that everyone can see all of. It is not shown until it has its tokens. It is
 * small, so that an archer who keeps their distance does not walk off the screen.
 */
export async function sampleScene(): Promise<Scene> {
  const plain = { name: t("welcome.scene"), width: 1400, height: 800, padding: 0, tokenVision: false };
  const scene = canvas.scene ?? game.scenes.active ?? (await Scene.create(plain));
  if (!scene) throw new Error("A scene could not be created");
  return scene;
}

/**
 * Puts an actor's token so many spaces across and down from the middle of the scene, or on the first free space below
 * that. A token from the last sample is brought back there. Those that are `leaving` are in nobody's way.
 */
export async function placeToken(
  scene: Scene,
  actor: Actor,
  [across, down]: readonly [number, number],
  leaving: ReadonlySet<TokenDocument>,
): Promise<TokenDocument> {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const squareAt = (row: number): { x: number; y: number } =>
    scene.grid.getTopLeftPoint({
      x: sceneX + sceneWidth / 2 + (across + 0.5) * size,
      y: sceneY + sceneHeight / 2 + (row + 0.5) * size,
    });
  const isTaken = (at: { x: number; y: number }): boolean =>
    scene.tokens.some((token) => {
      const { x, y, width, height } = token._source;
      const [across, down] = [at.x + size / 2 - x, at.y + size / 2 - y];
      return !leaving.has(token) && across >= 0 && across < width * size && down >= 0 && down < height * size;
    });
  let row = down;
  while (isTaken(squareAt(row))) row++;
  const known = scene.tokens.find(({ actorId }) => actorId === actor.id);
  if (known) {
    await known.update(squareAt(row), throughWalls([known.id ?? ""]));
    return known;
  }
  const shown = { name: actor.name, displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS };
  const model = await actor.getTokenDocument({ ...squareAt(row), ...shown });
  const [token] = (await scene.createEmbeddedDocuments("Token", [model.toObject()])) ?? [];
  if (!token) throw new Error(`A token for ${actor.name} could not be created`);
  return token;
}
