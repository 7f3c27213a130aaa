import { observers } from "../documents/database.ts";
import { inView, scenes, tokensOf, viewedScene, type Point, type Scene } from "../documents/scenes.ts";
import { targets } from "../documents/users.ts";
import { Hooks } from "../game/hooks.ts";
import { strict } from "../strict.ts";
import { interfaceGroup, tearDown } from "./graphics.ts";
import { controlled, Token } from "./token.ts";

/** The point of the scene that is at the middle of the window, and how much the scene is magnified. */
export const camera = { x: 0, y: 0, scale: 1 };

export function placeables(): Token[] {
  return [...inView.objects.values()].filter((token) => token instanceof Token);
}

export function pan(to: Partial<typeof camera>): void {
  Object.assign(camera, to);
  camera.scale = Math.min(3, Math.max(0.15, camera.scale));
  Hooks.callAll("canvasPan", canvas, { ...camera });
}

/** The point of the scene under the pointer. */
export function pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { x, y, scale } = camera;
  return { x: x + (clientX - innerWidth / 2) / scale, y: y + (clientY - innerHeight / 2) / scale };
}

/** Keeps one object for each token of the scene in view. */
function syncTokens(): void {
  const tokens = tokensOf(viewedScene());
  for (const token of placeables().filter(({ document }) => !tokens.includes(document))) {
    inView.objects.delete(token.document);
    Object.assign(token.document, token.document.settled);
    controlled.delete(token);
    targets.delete(token);
  }
  for (const token of tokens) if (!inView.objects.has(token)) inView.objects.set(token, new Token(token));
  for (const token of placeables()) token.refresh();
}

/** A scene opens with all of it in the window, as in Foundry. */
function show(scene: Scene | undefined): void {
  if ((scene?.id ?? null) === inView.sceneId) return;
  inView.sceneId = scene?.id ?? null;
  tearDown();
  syncTokens();
  const { width = 1, height = 1 } = scene?.dimensions ?? {};
  pan({ x: width / 2, y: height / 2, scale: Math.min(innerWidth / width, innerHeight / height) });
  Hooks.callAll("canvasReady", canvas);
}

export function startCanvas(): void {
  const showActive = (): void => show(scenes().find(({ active }) => active));
  inView.show = show;
  observers.push(() => (inView.sceneId && !viewedScene() ? showActive() : syncTokens()));
  observers.push(({ type }) => {
    if (type === "Token" || type === "Scene")
      for (const token of placeables()) Hooks.callAll("refreshToken", token, {});
  });
  showActive();
}

export const canvas = strict("canvas", {
  get ready() {
    return viewedScene() !== undefined;
  },
  get scene() {
    return viewedScene() ?? null;
  },
  get stage() {
    return { pivot: { x: camera.x, y: camera.y }, scale: { x: camera.scale, y: camera.scale } };
  },
  get tokens() {
    return strict("canvas.tokens", { controlled: [...controlled], placeables: placeables() });
  },
  interface: interfaceGroup,
  canvasCoordinatesFromClient: ({ x, y }: Point): Point => pointAt({ clientX: x, clientY: y }),
  animatePan: async (to: Partial<typeof camera>): Promise<void> => pan(to),
});
