import { hasModifiers, modifierTo, tellModifiers, type Means } from "../core/magic/modifiers.ts";
import type { ModifierTarget } from "../core/magic/terms.ts";
import { fighterOf } from "../core/scene.ts";
import { meleeWeapon, weaponsInHand } from "./battlefield.ts";
import type { Pool, Stance } from "./events.ts";
import { BRAWLING, damageBonus } from "./fighter.ts";
import type { Scene, Weapon } from "./types.ts";

/** What modifiers do to a roll. A point is a die, as a rank is, since a point on the highest die would be worth two ranks. */

/** A pool, what it is being rolled for, and the modifiers that have been counted in it. */
export type Effort = Pool & { stance: Stance; weapon: string | null; counted?: ModifierTarget[] };

export function targetOf(stance: Stance): ModifierTarget {
  if (stance === "guard" || stance === "evade" || stance === "block") return "defence";
  return stance === "contest" || stance === "breakAway" || stance === "hinder" ? "checks" : "attack";
}

/** A guard is made with the weapon in hand whatever its skill, and a punch with the fighter's fists if they are an item. */
export function meansOf(scene: Scene, { fighter, stance, skill, weapon }: Effort): Means {
  if (weapon !== null) return { weapon, skill };
  if (stance === "guard") return { weapon: meleeWeapon(scene, fighter)?.id, skill };
  const punches = skill === BRAWLING && targetOf(stance) === "attack";
  const fists = punches ? weaponsInHand(scene, fighter).find(({ stats }) => stats.kind === "fists") : undefined;
  return { weapon: fists?.id, skill };
}

/** The same pool with one more kind of modifier counted. What would take its last die comes off the highest instead. */
export function withModifier(scene: Scene, pool: Effort, target: ModifierTarget): Effort {
  const fighter = fighterOf(scene, pool.fighter);
  if (!hasModifiers(fighter) || pool.counted?.includes(target)) return pool;
  const { added: before = 0, ...plain } = pool;
  const [counted, means, base] = [[...(pool.counted ?? []), target], meansOf(scene, pool), pool.count - before];
  const wanted = counted.reduce((total, each) => total + modifierTo(fighter, each, means), base);
  const count = Math.max(1, wanted);
  const adjustments = pool.adjustments.filter(({ reason }) => reason !== "noDiceLeft");
  if (wanted < count) adjustments.push({ reason: "noDiceLeft", value: wanted - count });
  return { ...plain, count, adjustments, counted, ...(count === base ? {} : { added: count - base }) };
}

export function tellCounted(scene: Scene, pool: Effort): void {
  for (const target of pool.counted ?? []) tellModifiers(scene, pool.fighter, target, meansOf(scene, pool));
}

function weaponOf(scene: Scene, { fighter, weapon }: Effort): Weapon | null {
  return fighterOf(scene, fighter).items.weapon.find(({ id }) => id === weapon) ?? null;
}

export function isPiercing(scene: Scene, attack: Effort): boolean {
  return weaponOf(scene, attack)?.stats.pierces === true;
}

/** What is added to the damage die of this attack. */
export function bonusOf(scene: Scene, attack: Effort): number {
  const fighter = fighterOf(scene, attack.fighter);
  const weapon = weaponOf(scene, attack);
  return damageBonus(weapon, attack.stance === "shoot") + modifierTo(fighter, "damage", meansOf(scene, attack));
}
