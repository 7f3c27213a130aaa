import { fighterOf, footingOf } from "../core/scene.ts";
import type { CardOf } from "./answers.ts";
import { exposedWeapon, meleeWeapon } from "./battlefield.ts";
import { armorClass, damageBonus, isMelee } from "./fighter.ts";
import { furtherAttacks } from "./further-attacks.ts";
import type { Scene } from "./types.ts";

/** With this much more armour than the weapon has bonus, a won contest is better spent on the foe's weapon. */
const WORTH_SUNDERING = 2;

/**
 * A sunder in place of a blow, where that is better. It is kept for single combat. A hero's weapon is a loss that outlasts
 * the fight, so nobody is the first to try it when either of the two is a player character.
 */
export function sunderFor(scene: Scene, id: string, { target, weapon }: CardOf<"melee">): CardOf<"stunt"> | null {
  const [fighter, foe, theirs] = [fighterOf(scene, id), fighterOf(scene, target), footingOf(scene, target)];
  if (!theirs.wentForWeapon) {
    if (fighter.pc || foe.pc || weapon === null) return null;
    if (armorClass(foe) - damageBonus(meleeWeapon(scene, id), false) < WORTH_SUNDERING) return null;
  }
  const isSingle = [...footingOf(scene, id).engaged, ...theirs.engaged].every((each) => each === id || each === target);
  const exposed = exposedWeapon(scene, target, "sunder");
  if (!isSingle || !exposed || !isMelee(exposed) || furtherAttacks(scene, id) > 0) return null;
  return { action: "stunt", stunt: "sunder", target, weapon, note: "", modifier: 0 };
}
