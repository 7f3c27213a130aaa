import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { without } from "./values.ts";

/** Every ruleset's state has the turn order, and a footing for each fighter: its record of where they stand in the fight. */
interface WithFootings<Footing> extends Types {
  state: { order: string[]; footings: Record<string, Footing> };
}

/**
 * A ruleset's `join` and `leave`, which keep its footings and turn order in step with the roster. `forget` removes any
 * other mention of a fighter who has gone.
 */
export function keepingFootings<Footing, T extends WithFootings<Footing>>(
  newFooting: () => Footing,
  forget?: (scene: Scene<T>, gone: string) => void,
): Pick<Ruleset<T>, "join" | "leave"> {
  return {
    join(scene, id) {
      scene.fight.state.footings[id] = newFooting();
    },
    leave(scene, id) {
      const { state } = scene.fight;
      delete state.footings[id];
      state.order = without(state.order, id);
      forget?.(scene, id);
    },
  };
}
