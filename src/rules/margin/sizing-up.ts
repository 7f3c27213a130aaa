import { isSpread } from "../core/ground/distance.ts";
import { modifierTo } from "../core/magic/modifiers.ts";
import { fighterOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Action, ActionOf } from "./answers.ts";
import { protectingArmor, protection } from "./armor.ts";
import { attackPool, damageBonus, meansOf } from "./attack.ts";
import { inReach } from "./battlefield.ts";
import { LARGEST_DIE, totalOf } from "./checks.ts";
import { agilityAlone, canParry, dodgePool, parryPool } from "./defence.ts";
import type { Pool } from "./events.ts";
import { checkWeapon, weaponStats } from "./hands.ts";
import { planCharge } from "./moves.ts";
import { checkMissile } from "./shots.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";

/** The lead at which two attacks at a penalty do about as much to the unarmoured as one with a bonus. */
const LEAD_FOR_ALL_OUT = 3;

function middleOf(size: number): number {
  if (size === 0) return 0;
  return size / 2 + (size > LARGEST_DIE ? 1 : 0.5);
}

/** The total of a middling roll. The exact average is too slow for a forecast. */
export function typical(pool: Pool): number {
  return totalOf(pool, middleOf(pool.die), middleOf(pool.plus?.die ?? 0));
}

export function averageDamage({ damage }: Weapon["stats"]): number {
  return (damage.count * (damage.sides + 1)) / 2;
}

/** What modifiers make a weapon worth, in points of damage. */
function enchantment(fighter: Fighter, weapon: string): number {
  return fighter.powers ? modifierTo(fighter, "attack", meansOf(fighter, weapon)) + damageBonus(fighter, weapon) : 0;
}

function hardestReady(fighter: Fighter, weapons: readonly Weapon[]): string | null {
  const ready = weapons.filter(({ id, equipped }) => equipped && !checkWeapon(fighter, id));
  return best(ready, ({ id, stats }) => averageDamage(stats) + enchantment(fighter, id))?.id ?? null;
}

/** The ready weapon that does the most damage. Null means fists. */
export function likelyWeapon(fighter: Fighter): string | null {
  return hardestReady(fighter, fighter.items.weapon);
}

/** The same among missile weapons. Null if none is ready. */
export function readyMissile(fighter: Fighter): string | null {
  return hardestReady(
    fighter,
    fighter.items.weapon.filter(({ stats }) => stats.kind === "missile"),
  );
}

/** The likely weapon for where the foe is: steel for one in reach, and a missile for one whom no charge would reach. */
export function weaponAgainst(scene: Scene, id: string, foe: string): string | null {
  const fighter = fighterOf(scene, id);
  const [likely, missile] = [likelyWeapon(fighter), readyMissile(fighter)];
  if (missile === null || !isSpread(scene)) return likely;
  const steel = hardestReady(
    fighter,
    fighter.items.weapon.filter(({ stats }) => stats.kind !== "missile"),
  );
  if (inReach(scene, id, foe) || checkMissile(scene, id, foe, missile)) return steel ?? likely;
  return planCharge(scene, id, foe).shortfall ? missile : likely;
}

export function armorBonus(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  return protection(fighter, protectingArmor(fighter, scene.options));
}

export interface Guard {
  action: Action;
  /** What it adds to Agility alone, for each attack expected. */
  gain: number;
}

/** The Dodge or Parry that does the most against so many attacks, of which a Parry meets only one. */
export function bestGuard(scene: Scene, id: string, attacks: number, missile: boolean): Guard {
  const fighter = fighterOf(scene, id);
  const bare = typical(agilityAlone(scene, id, 0));
  let guard: Guard = { action: { action: "dodge" }, gain: typical(dodgePool(scene, id, false)) - bare };
  for (const { id: item, equipped } of [...fighter.items.shield, ...fighter.items.weapon]) {
    if (!equipped || !canParry(fighter, item, missile)) continue;
    const gain = (typical(parryPool(scene, id, item)) - bare) / attacks;
    if (gain > guard.gain) guard = { action: { action: "parry", item }, gain };
  }
  return guard;
}

/** Armour of this bonus with no check penalty could keep two people behind their guards for ever. */
const DEADLOCK = { bonus: 4, afterRound: 20 };

/** People keep their guards up against people, since armour that is worth much also hampers. */
function mayDropGuard(scene: Scene, fighter: Fighter, foe: Fighter): boolean {
  if (fighter.creature || foe.creature || foe.items.armor.some(({ natural }) => natural)) return true;
  if (scene.fight.round <= DEADLOCK.afterRound) return false;
  const suit = protectingArmor(foe, scene.options);
  return suit !== null && suit.stats.penalty === 0 && suit.stats.bonus >= DEADLOCK.bonus;
}

/** The most damage past armour that is too little to fight on for. */
const SCRATCH = 2;

/** Whether the target's armour stops nearly all of this weapon's damage, so that only a wide margin will do. */
export function glancesOff(scene: Scene, id: string, { target, weapon }: ActionOf<"attack">): boolean {
  const fighter = fighterOf(scene, id);
  if (!mayDropGuard(scene, fighter, fighterOf(scene, target))) return false;
  const { damage, pierces } = weaponStats(fighter, weapon);
  const armor = pierces ? 0 : armorBonus(scene, target);
  return armor > 0 && damage.count * damage.sides + damageBonus(fighter, weapon) - armor <= SCRATCH;
}

/** Whether to go all-out rather than be precise. Armour calls for a wider margin, and so for precision. */
export function outclasses(scene: Scene, id: string, { target, weapon }: ActionOf<"attack">): boolean {
  const attack = typical(attackPool(scene, id, { weapon, style: "single", twoWeapons: false, target }));
  return attack - typical(dodgePool(scene, target, false)) >= LEAD_FOR_ALL_OUT + armorBonus(scene, target);
}
