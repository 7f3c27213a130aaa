import type { Scene, Types } from "../ruleset.ts";
import { emit, isRunning, noteHurt, rosterEntryOf, setPresence } from "../scene.ts";
import { endEffects } from "./effects.ts";

/**
 * A ruleset calls this just before it lets any harm that has got past armour count against a fighter, and does no harm if
 * the answer is false. Harm wakes a sleeper. In a practice match it is only a touch, and whoever is touched yields.
 */
export function mayHarm(scene: Scene<Types>, id: string): boolean {
  endEffects(scene, id, ({ asleep }) => asleep);
  if (!isPractice(scene)) return true;
  noteHurt(scene);
  emit(scene, { type: "touched", fighter: id });
  if (rosterEntryOf(scene, id).presence === "present") setPresence(scene, id, "surrendered");
  return false;
}

/** In a practice match nothing lasting is done to a fighter or to their gear. */
export function isPractice(scene: Scene<Types>): boolean {
  return scene.fight.practice && isRunning(scene);
}
