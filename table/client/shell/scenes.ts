import { h } from "../apps/html.ts";
import { observers } from "../documents/database.ts";
import { isGameMaster } from "../documents/registry.ts";
import { Scene, scenes, viewedScene } from "../documents/scenes.ts";
import { Hooks } from "../game/hooks.ts";
import { detached } from "../strict.ts";

function whenScenesChange(draw: () => void): void {
  observers.push(({ type }) => type === "Scene" && draw());
  Hooks.on("canvasReady", draw);
  draw();
}

/** The first scene of a world becomes the active one. */
function createScene(): Promise<unknown> {
  return Scene.create({ name: `Scene ${scenes().length + 1}`, active: scenes().length === 0 });
}

export function sceneDirectory(): HTMLElement {
  const list = h("ul", { className: "directory" });
  const row = (scene: Scene): HTMLElement =>
    h(
      "li",
      {},
      h("button", { className: "entry", onclick: () => detached(scene.view()) }, scene.name),
      !scene.active &&
        h("button", { ariaLabel: `Activate ${scene.name}`, onclick: () => detached(scene.activate()) }, "Activate"),
    );
  if (!isGameMaster()) return h("section", {}, "Scenes are the GM's.");
  whenScenesChange(() => list.replaceChildren(...scenes().map(row)));
  return h("section", {}, h("button", { onclick: () => detached(createScene()) }, "Create Scene"), list);
}

/** Stands where Foundry has its scene controls and navigation, and takes as much room. */
export function sceneControls(): HTMLElement {
  const name = h("b");
  whenScenesChange(() => name.replaceChildren(viewedScene()?.name ?? "No scene"));
  const help = [
    ["Click", "select"],
    ["Drag", "move"],
    ["T", "target"],
    ["Double click", "sheet"],
    ["Right click", "bars, icons"],
    ["Right drag", "pan"],
    ["Wheel", "zoom"],
  ].flatMap(([gesture, effect]) => [h("dt", {}, gesture), h("dd", {}, effect)]);
  return h(
    "div",
    { id: "ui-left" },
    h("dl", { id: "scene-controls" }, ...help),
    h("nav", { id: "scene-navigation" }, name),
  );
}
