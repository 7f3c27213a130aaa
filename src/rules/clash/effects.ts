import type { Rolling } from "../core/dice.ts";
import { isPractice, mayHarm } from "../core/magic/harm.ts";
import { emit, fighterOf, footingOf, kill, noteHurt } from "../core/scene.ts";
import { without } from "../core/values.ts";
import type { Effect } from "./answers.ts";
import { engage, exposedWeapon, meleeWeapon } from "./battlefield.ts";
import { heal, rollDamage, takeDamage } from "./damage.ts";
import { checksMorale, isUp } from "./fighter.ts";
import { damageToFell } from "./size.ts";
import type { Scene } from "./types.ts";

export function needsWeapon(effect: string): effect is "bind" | "sunder" | "disarm" {
  return effect === "bind" || effect === "sunder" || effect === "disarm";
}

/** Does something to a fighter. `bonus` is added to the damage of a hit. */
export function* inflict(scene: Scene, effect: Effect, id: string, by: string | null, bonus = 0): Rolling {
  if (fighterOf(scene, id).life !== "alive") return;
  if (needsWeapon(effect)) return takeWeapon(scene, effect === "sunder" && isPractice(scene) ? "disarm" : effect, id);
  switch (effect) {
    case "nothing":
      return;
    case "hit":
      return yield* rollDamage(scene, id, by, bonus);
    case "wound":
      return yield* takeDamage(scene, id, 1);
    case "down":
      if (isUp(fighterOf(scene, id))) yield* takeDamage(scene, id, damageToFell(fighterOf(scene, id)));
      return;
    case "kill":
      if (!mayHarm(scene, id)) return;
      noteHurt(scene);
      return kill(scene, id);
    case "heal":
      return heal(scene, id);
    case "trip":
      footingOf(scene, id).prone = true;
      return emit(scene, { type: "stunt", stunt: effect, fighter: id, weapon: null });
    case "grapple":
      if (by === null || by === id) return;
      footingOf(scene, id).heldBy = by;
      engage(scene, by, id);
      return emit(scene, { type: "stunt", stunt: effect, fighter: id, weapon: null });
  }
}

function takeWeapon(scene: Scene, stunt: "bind" | "sunder" | "disarm", id: string): void {
  const weapon = exposedWeapon(scene, id, stunt);
  if (!weapon) return emit(scene, { type: "stunt", stunt, fighter: id, weapon: null });
  const footing = footingOf(scene, id);
  if (stunt === "bind") footing.stuck.push(weapon.id);
  else if (stunt === "disarm") footing.dropped.push(weapon.id);
  else {
    weapon.stats.destroyed = true;
    footing.stuck = without(footing.stuck, weapon.id);
    footing.dropped = without(footing.dropped, weapon.id);
  }
  emit(scene, { type: "stunt", stunt, fighter: id, weapon: weapon.id });
  const disarmed = stunt !== "bind" && !meleeWeapon(scene, id);
  if (disarmed && checksMorale(fighterOf(scene, id)) && scene.fight.stage === "running") {
    scene.fight.state.matters.push({ kind: "nerve", fighter: id });
  }
}
