import { checkShot, rangeOf } from "../core/ground/distance.ts";
import { fighterOf } from "../core/scene.ts";
import type { Refusal } from "../core/values.ts";
import type { ActionOf } from "./answers.ts";
import { spellOf } from "./casting.ts";
import { usableHands } from "./fighter.ts";
import { handsFor, weaponOf, weaponStats } from "./hands.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";

export function isMissile(fighter: Fighter, weapon: string | null): boolean {
  return weaponStats(fighter, weapon).kind === "missile";
}

/** The missile weapons that a fighter has the arms for, in hand or not. */
export function missilesOf(fighter: Fighter): Weapon[] {
  return fighter.items.weapon.filter(
    (each) => each.stats.kind === "missile" && !each.stats.broken && handsFor(each) <= usableHands(fighter),
  );
}

/** In feet, or 0 with nothing to shoot. */
export function greatestRange(scene: Scene, id: string): number {
  return Math.max(0, ...missilesOf(fighterOf(scene, id)).map((weapon) => rangeOf(weapon, "shot")));
}

/** Why this missile weapon can't hit the target from here, if it can't. */
export function checkMissile(scene: Scene, id: string, target: string, item: string | null): Refusal | null {
  const weapon = weaponOf(fighterOf(scene, id), item);
  return checkShot(scene, id, target, weapon && rangeOf(weapon, "shot"));
}

/** A spell with no range of its own carries as far as the caster can see. */
export function checkSpell(scene: Scene, id: string, { spell, target }: ActionOf<"cast">): Refusal | null {
  if (target === null) return null;
  return checkShot(scene, id, target, spellOf(fighterOf(scene, id), spell)?.range || Infinity);
}
