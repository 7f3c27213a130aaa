import { SYSTEM_ID } from "../lib/system.ts";
import { inBackground } from "../lib/words.ts";
import { loadView } from "../rulesets/index.ts";
import { forgetWalls } from "./walls.ts";

/** What a fight reads of a token and of a scene. */
const WHO = ["name", "texture", "hidden", "disposition", "actorId", "actorLink", "delta"];
const TOKEN_FIELDS = [...WHO, "x", "y", "elevation", "width", "height", "shape", "level"];
const SCENE_FIELDS = ["grid", "width", "height", "padding", "walls", "tokens"];

function anyCombatant(test: (combatant: Combatant) => boolean): boolean {
  return game.combats.some(({ combatants }) => combatants.some(test));
}

/** Calls back, once for each burst, whenever anything that a fight depends on may have changed. */
export function watchFights(listener: () => void): void {
  let due = false;
  const soon = (): void => {
    if (due || !game.ready) return;
    due = true;
    // Not a timer: browsers slow those down in a background tab, where the referee may well be.
    loadView().then(
      () => {
        due = false;
        inBackground((async () => listener())());
      },
      // The user has been told of a failed load, and offered a reload.
      () => (due = false),
    );
  };
  for (const document of ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Setting"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${document}`, soon);
  }
  const ifFighting = ({ id }: TokenDocument): void => {
    if (anyCombatant(({ tokenId }) => tokenId === id)) soon();
  };
  Hooks.on("createToken", ifFighting);
  Hooks.on("deleteToken", ifFighting);
  Hooks.on("updateToken", (token, changed) => {
    if (TOKEN_FIELDS.some((key) => key in changed)) ifFighting(token);
  });
  const ifFoughtOn = (scene: Scene | null): void => {
    if (scene) forgetWalls(scene);
    if (anyCombatant(({ sceneId }) => sceneId === scene?.id)) soon();
  };
  for (const hook of ["createWall", "updateWall", "deleteWall"] as const)
    Hooks.on(hook, ({ parent }: WallDocument) => ifFoughtOn(parent));
  Hooks.on("updateScene", (scene, changed) => {
    if (SCENE_FIELDS.some((key) => key in changed)) ifFoughtOn(scene);
  });
  Hooks.on("deleteScene", ifFoughtOn);
  Hooks.on("updateWorldTime", soon);
  Hooks.on("userConnected", soon);
  Hooks.on("updateUser", (_user, changed) => {
    if (SYSTEM_ID in (changed.flags ?? {})) soon();
  });
  Hooks.on("canvasReady", soon);
  Hooks.once("ready", soon);
}
