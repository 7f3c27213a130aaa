import type { Fighter } from "./fighter.ts";
import { isAsleep } from "./magic/effects.ts";
import type { Scene, Types } from "./ruleset.ts";
import { everyone } from "./scene.ts";

interface Standing<T extends Types> {
  /** Whether a fighter is alive, awake, on the field and fit to act, though perhaps prone. */
  isStanding(scene: Scene<T>, id: string): boolean;
  /** Everyone who is standing, in roster order. */
  standing(scene: Scene<T>): string[];
}

/** Who is standing, going by the same test of fitness that the ruleset gives as its `able`. */
export function standingBy<T extends Types>(able: (fighter: Fighter<T>) => boolean): Standing<T> {
  // A forecast asks this more than anything else, so the commonest no comes first.
  const isStanding = (scene: Scene<T>, id: string): boolean => {
    const fighter = scene.fighters[id];
    if (fighter?.life !== "alive" || fighter.sidelined || !able(fighter) || isAsleep(fighter)) return false;
    return scene.fight.roster[id]?.presence === "present";
  };
  return { isStanding, standing: (scene) => everyone(scene).filter((id) => isStanding(scene, id)) };
}
