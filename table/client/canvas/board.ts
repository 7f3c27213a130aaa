import morphdom from "morphdom";
import { asData, asText } from "../../shared/json.ts";
import { closest, getDragEventData, h } from "../apps/html.ts";
import { Actor, fromCompendium } from "../documents/actors.ts";
import { observers } from "../documents/database.ts";
import { isGameMaster } from "../documents/registry.ts";
import { viewedScene, type Point } from "../documents/scenes.ts";
import { Hooks } from "../game/hooks.ts";
import { fromUuid } from "../game/uuid.ts";
import { detached } from "../strict.ts";
import { camera, pan, placeables, pointAt } from "./canvas.ts";
import { overTokens } from "./graphics.ts";
import { ground } from "./ground.ts";
import { piece } from "./piece.ts";
import { controlled, isBlind, type Token } from "./token.ts";

async function placeToken(dragData: unknown, at: Point): Promise<void> {
  const [scene, dropped] = [viewedScene(), isGameMaster() && (await fromUuid(asText(asData(dragData)["uuid"])))];
  if (!scene || !(dropped instanceof Actor)) return;
  const actor = dropped.pack ? await Actor.create(fromCompendium(dropped)) : dropped;
  if (!(actor instanceof Actor)) return;
  const token = await actor.getTokenDocument(scene.grid.getTopLeftPoint(at));
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** The right button drags the map, and the wheel magnifies it. T targets the token under the pointer. */
function followControls(board: HTMLElement): void {
  board.oncontextmenu = (event) => event.preventDefault();
  board.onwheel = ({ deltaY }) => pan({ scale: camera.scale * (deltaY < 0 ? 1.1 : 1 / 1.1) });
  board.onpointermove = ({ buttons, movementX, movementY }) => {
    if (buttons === 2) pan({ x: camera.x - movementX / camera.scale, y: camera.y - movementY / camera.scale });
  };
  board.onpointerdown = (event) => {
    if (event.button === 0 && !closest(event, ".token, .door")) for (const token of controlled) token.release();
  };
  addEventListener("keydown", (event) => {
    if (event.code !== "KeyT" || closest(event, "input, textarea, [contenteditable]")) return;
    const id = board.querySelector<HTMLElement>(".token:hover")?.dataset["tokenId"];
    const token = placeables().find(({ document }) => document.id === id);
    token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  });
  board.ondragover = (event) => event.preventDefault();
  board.ondrop = (event) => {
    event.preventDefault();
    detached(placeToken(getDragEventData(event), pointAt(event)));
  };
}

/** Redraws in place, so that a click or a drag that is under way keeps its token. */
function drawTokens(layer: HTMLElement): void {
  const pieces = placeables()
    .filter(({ visible }) => visible)
    .map(piece);
  morphdom(layer, h("div", {}, ...pieces), {
    childrenOnly: true,
    getNodeKey: (node) => (node instanceof HTMLElement ? node.dataset["tokenId"] : undefined),
    // A kept element keeps its listeners, and a tool may have become another tool.
    onBeforeElUpdated(kept, fresh) {
      if (kept.parentElement?.matches(".token-tools")) kept.onclick = fresh.onclick;
      return true;
    },
  });
}

/** The map, which fills the window behind everything else. */
export function board(): HTMLElement {
  const [floor, tokens] = [h("div", { className: "floor" }), h("div")];
  const stage = h("div", { className: "stage" }, floor, tokens, overTokens);
  const element = h("main", { id: "board", ariaLabel: "Map" }, stage);
  const aim = (): void => {
    const { x, y, scale } = camera;
    stage.style.transform = `scale(${scale}) translate(${-x}px, ${-y}px)`;
  };
  const drawFloor = (): void => floor.replaceChildren(...ground(viewedScene()));
  const draw = (): void => {
    element.classList.toggle("unlit", isBlind());
    drawTokens(tokens);
  };
  observers.push(({ type, action }) => {
    const irrelevant = ["ChatMessage", "Setting"].includes(type) || (type.startsWith("Combat") && action === "update");
    if (!irrelevant) draw();
    if (type === "Scene" || type === "Wall") drawFloor();
  });
  for (const hook of ["canvasReady", "controlToken", "targetToken"]) Hooks.on(hook, draw);
  Hooks.on("canvasReady", drawFloor);
  Hooks.on("refreshToken", ({ document: { id, x, y } }: Token) => {
    const figure = tokens.querySelector<HTMLElement>(`[data-token-id="${id}"]`);
    if (figure) Object.assign(figure.style, { left: `${x}px`, top: `${y}px` });
  });
  Hooks.on("canvasPan", aim);
  followControls(element);
  drawFloor();
  draw();
  aim();
  return element;
}
