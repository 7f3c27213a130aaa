import type { Fighter } from "./fighter.ts";
import { isAsleep } from "./magic/effects.ts";
import type { Scene, Types } from "./ruleset.ts";
import { sideOf } from "./scene.ts";

interface Standing<T extends Types> {
  /** Whether a fighter is alive, awake, on the field and fit to act, though perhaps prone. */
  isStanding(scene: Scene<T>, id: string): boolean;
  /** Everyone who is standing, in roster order. */
  standing(scene: Scene<T>): string[];
  /** Those of them who are this fighter's foes, and not hidden. */
  knownFoes(scene: Scene<T>, id: string): string[];
  /** How many of them are on this fighter's side. */
  strengthOf(scene: Scene<T>, id: string): number;
}

/** Who is standing, going by the same test of fitness that the ruleset gives as its `able`. */
export function standingBy<T extends Types>(able: (fighter: Fighter<T>) => boolean): Standing<T> {
  const isFit = (fighter: Fighter<T> | undefined): boolean =>
    fighter?.life === "alive" && !fighter.sidelined && able(fighter) && !isAsleep(fighter);
  // A forecast asks these more than anything else, and `for...in` reads a record several times as fast as a key does.
  return {
    isStanding: (scene, id) => isFit(scene.fighters[id]) && scene.fight.roster[id]?.presence === "present",
    standing({ fight: { roster }, fighters }) {
      const ids: string[] = [];
      for (const id in roster) if (roster[id]?.presence === "present" && isFit(fighters[id])) ids.push(id);
      return ids;
    },
    knownFoes(scene, id) {
      const { roster } = scene.fight;
      const side = sideOf(scene, id);
      const ids: string[] = [];
      for (const other in roster) {
        const entry = roster[other];
        const fighter = entry?.side !== side && entry?.presence === "present" ? scene.fighters[other] : undefined;
        if (isFit(fighter) && !fighter?.hidden) ids.push(other);
      }
      return ids;
    },
    strengthOf(scene, id) {
      const { roster } = scene.fight;
      const side = sideOf(scene, id);
      let count = 0;
      for (const other in roster)
        if (roster[other]?.side === side && roster[other].presence === "present" && isFit(scene.fighters[other]))
          count++;
      return count;
    },
  };
}
