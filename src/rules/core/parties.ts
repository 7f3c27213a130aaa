import type { Scene, Types } from "./ruleset.ts";
import { areFoes, fighterOf, isPresent, isOnRoster } from "./scene.ts";
import { refuse, type Refusal } from "./values.ts";

/** Why a ruling can't be about this fighter, if it can't. Most rulings need someone who is alive. */
export function checkSubject<T extends Types>(scene: Scene<T>, id: string, mayBeDead = false): Refusal | null {
  if (!isOnRoster(scene, id)) return refuse("noSuchFighter");
  return mayBeDead || fighterOf(scene, id).life === "alive" ? null : refuse("dead");
}

/** Why this fighter can't attack that one, if they can't. */
export function checkFoe<T extends Types>(scene: Scene<T>, id: string, target: string): Refusal | null {
  if (!isPresent(scene, target)) return refuse("targetGone");
  return areFoes(scene, id, target) ? null : refuse("notAFoe");
}

/** Why this fighter can't contest that one, if they can't. Anyone else in the scene will do, friend or foe. */
export function checkOpponent<T extends Types>(scene: Scene<T>, id: string, other: string): Refusal | null {
  if (!isOnRoster(scene, other)) return refuse("noSuchFighter");
  return other === id ? refuse("ownFoe") : null;
}
