import { roll, type Rolling } from "../core/dice.ts";
import { coverOf } from "../core/ground/distance.ts";
import { isPractice, mayHarm } from "../core/magic/harm.ts";
import { hasModifiers, modifierTo, tellModifiers, type Means } from "../core/magic/modifiers.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { takeNext } from "../core/stacks.ts";
import type { Technique } from "./answers.ts";
import { fightingPool, skilled, throwDice, type OpenPool } from "./checks.ts";
import { lose, startBleed, takeDamage, type Rolled } from "./damage.ts";
import { defend, takeDefence } from "./defence.ts";
import type { Band } from "./events.ts";
import { isUp } from "./fighter.ts";
import { weaponOf, weaponStats } from "./hands.ts";
import { drop, somethingHorrible } from "./injuries.ts";
import type { Hit, Swing } from "./state.ts";
import type { Fighter, Scene } from "./types.ts";

export const PRECISE_BONUS = 2;
export const ALL_OUT_PENALTY = -2;
export const TWO_WEAPON_PENALTY = -4;

/** An attack outside a fight has no `target` yet, and so takes no account of cover. */
export function attackPool(scene: Scene, id: string, made: Technique & { target?: string }, modifier = 0): OpenPool {
  const { weapon, style, twoWeapons, target } = made;
  const fighter = fighterOf(scene, id);
  const { kind, skill } = weaponStats(fighter, weapon);
  const attribute = kind === "missile" ? "agility" : fighter.stats.attackWith;
  const pool = fightingPool(scene, id, skilled(attribute, skill), modifier, "attack", weapon);
  if (style === "precise") pool.adjustments.push({ reason: "precise", value: PRECISE_BONUS });
  if (style === "allOut") pool.adjustments.push({ reason: "allOut", value: ALL_OUT_PENALTY });
  if (twoWeapons) pool.adjustments.push({ reason: "twoWeapons", value: TWO_WEAPON_PENALTY });
  const cover = kind === "missile" && target !== undefined ? coverOf(scene, target) : 0;
  if (cover > 0) pool.adjustments.push({ reason: "cover", value: -cover });
  return pool;
}

export function meansOf(fighter: Fighter, weapon: string | null): Means {
  return { weapon, skill: weaponStats(fighter, weapon).skill };
}

/** What modifiers add to this weapon's damage. */
export function damageBonus(fighter: Fighter, weapon: string | null): number {
  return hasModifiers(fighter) ? modifierTo(fighter, "damage", meansOf(fighter, weapon)) : 0;
}

export function* rollDamage(scene: Scene, id: string, weapon: string | null): Rolling<Rolled> {
  const fighter = fighterOf(scene, id);
  const { count, sides } = weaponStats(fighter, weapon).damage;
  const rolled = { sides, faces: yield* roll(count, sides, id, "damage"), plus: damageBonus(fighter, weapon) };
  if (hasModifiers(fighter)) tellModifiers(scene, id, "damage", meansOf(fighter, weapon));
  return rolled;
}

/** A missile weapon that is used up, as a javelin is, leaves the hand with each attack. */
export function letFly(scene: Scene, id: string, item: string | null): void {
  const weapon = weaponOf(fighterOf(scene, id), item);
  if (weapon?.consumable && weapon.stats.kind === "missile" && !takeNext(scene, id, weapon)) drop(scene, id, weapon);
}

/** Null for a miss. */
export function* attack(scene: Scene, id: string, swing: Swing, modifier: number): Rolling<Hit | null> {
  const { target, weapon, style, twoWeapons } = swing;
  const { kind, pierces } = weaponStats(fighterOf(scene, id), weapon);
  const thrown = yield* throwDice(
    scene,
    attackPool(scene, id, swing, modifier),
    kind === "missile" ? "shot" : "attack",
  );
  emit(scene, { type: "attack", throw: thrown, target, weapon, style, twoWeapons });
  const defence = takeDefence(scene, target, kind === "missile");
  const defenceModifier = footingOf(scene, target).play?.declaration.defenceModifier ?? 0;
  const band = yield* defend(scene, target, defence, thrown.total, defenceModifier);
  if (band === "miss") return null;
  const wasUp = isUp(fighterOf(scene, target));
  const wounded = yield* land(scene, target, id, band, yield* rollDamage(scene, id, weapon), pierces);
  return { by: id, weapon, wounded, wasUp };
}

/** The margin decides what the damage does. Returns whether any of it got past armour. */
export function* land(
  scene: Scene,
  id: string,
  by: string | null,
  band: Exclude<Band, "miss">,
  damage: Rolled,
  pierces = false,
): Rolling<boolean> {
  const deep = band === "bleed" || band === "horrible";
  const wounded = takeDamage(scene, id, damage, band === "stun" ? "stun" : "wounds", deep || pierces) > 0;
  if (!deep) return wounded;
  // A deep wound bleeds even if modifiers have taken all of its damage away.
  const counts = wounded ? !isPractice(scene) : mayHarm(scene, id);
  const fighter = fighterOf(scene, id);
  if (!counts || fighter.life !== "alive") return true;
  if (fighter.creature?.mook) {
    if (!wounded) lose(scene, id, 1, "wounds");
    return true;
  }
  startBleed(scene, id);
  if (band === "horrible") yield* somethingHorrible(scene, id, by, { sides: damage.sides, faces: damage.faces });
  return true;
}
