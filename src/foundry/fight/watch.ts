import { loadView } from "../rulesets/index.ts";
import { inBackground } from "../words.ts";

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
  for (const document of ["Combat", "Combatant", "Actor", "Item", "Token", "Setting"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${document}`, soon);
  }
  Hooks.on("userConnected", soon);
  Hooks.on("canvasReady", soon);
  Hooks.once("ready", soon);
}
