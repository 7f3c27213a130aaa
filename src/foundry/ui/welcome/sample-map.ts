import { t } from "../../lib/words.ts";

/** The scene in view, or else a plain new one that everyone can see all of. It is not shown until it has its tokens. */
export async function sampleScene(): Promise<Scene> {
  const plain = { name: t("welcome.scene"), width: 2000, height: 1400, padding: 0, tokenVision: false };
  const scene = canvas.scene ?? game.scenes.active ?? (await Scene.create(plain));
  if (!scene) throw new Error("A scene could not be created");
  return scene;
}

/** Places a token so many squares across and down from the middle of the scene, or on the first free square below that. */
export async function placeToken(
  scene: Scene,
  actor: Actor,
  [across, down]: readonly [number, number],
): Promise<TokenDocument> {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const squareAt = (row: number): { x: number; y: number } =>
    scene.grid.getTopLeftPoint({
      x: sceneX + sceneWidth / 2 + (across + 0.5) * size,
      y: sceneY + sceneHeight / 2 + (row + 0.5) * size,
    });
  const isTaken = (at: { x: number; y: number }): boolean =>
    scene.tokens.some(
      ({ x, y, width, height }) => at.x >= x && at.x < x + width * size && at.y >= y && at.y < y + height * size,
    );
  let row = down;
  while (isTaken(squareAt(row))) row++;
  const shown = { name: actor.name, displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS };
  const model = await actor.getTokenDocument({ ...squareAt(row), ...shown });
  const [token] = (await scene.createEmbeddedDocuments("Token", [model.toObject()])) ?? [];
  if (!token) throw new Error(`A token for ${actor.name} could not be created`);
  return token;
}
