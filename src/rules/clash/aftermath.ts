import type { Rolling } from "../core/dice.ts";
import { tidy } from "./battlefield.ts";
import { beginExtraAction } from "./extra-actions.ts";
import { rollGroupMorale } from "./morale.ts";
import type { Scene } from "./types.ts";

/** Once the GM has settled whatever still needs it, groups take stock, and then any extra action begins. */
export function* aftermath(scene: Scene): Rolling {
  if (scene.fight.state.matters.length > 0) tidy(scene);
  if (scene.fight.state.matters.length === 0) yield* rollGroupMorale(scene, false);
  beginExtraAction(scene);
}
