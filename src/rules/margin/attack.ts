import { roll, type Rolling } from "../core/dice.ts";
import { coverOf } from "../core/ground/distance.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import type { DamageRoll, Technique } from "./answers.ts";
import { fightingPool, skilled, throwDice } from "./checks.ts";
import { startBleed, takeDamage } from "./damage.ts";
import { defend, takeDefence } from "./defence.ts";
import type { Band, Pool } from "./events.ts";
import { weaponStats } from "./hands.ts";
import { somethingHorrible } from "./injuries.ts";
import type { Damage } from "./sheet.ts";
import type { Swing } from "./state.ts";
import type { Scene } from "./types.ts";

export const PRECISE_BONUS = 2;
export const ALL_OUT_PENALTY = -2;
export const TWO_WEAPON_PENALTY = -4;

/** An attack outside a fight has no `target` yet, and so takes no account of cover. */
export function attackPool(scene: Scene, id: string, made: Technique & { target?: string }, modifier = 0): Pool {
  const { weapon, style, twoWeapons, target } = made;
  const fighter = fighterOf(scene, id);
  const { kind, skill } = weaponStats(fighter, weapon);
  const attribute = kind === "missile" ? "agility" : fighter.stats.attackWith;
  const pool = fightingPool(scene, id, skilled(attribute, skill), modifier);
  if (style === "precise") pool.adjustments.push({ reason: "precise", value: PRECISE_BONUS });
  if (style === "allOut") pool.adjustments.push({ reason: "allOut", value: ALL_OUT_PENALTY });
  if (twoWeapons) pool.adjustments.push({ reason: "twoWeapons", value: TWO_WEAPON_PENALTY });
  const cover = kind === "missile" && target !== undefined ? coverOf(scene, target) : 0;
  if (cover > 0) pool.adjustments.push({ reason: "cover", value: -cover });
  return pool;
}

export function* rollDamage({ count, sides }: Damage): Rolling<DamageRoll> {
  return { sides, faces: yield* roll(count, sides) };
}

export function* attack(scene: Scene, id: string, swing: Swing, modifier: number): Rolling {
  const { target, weapon, style, twoWeapons } = swing;
  const { kind, damage } = weaponStats(fighterOf(scene, id), weapon);
  const thrown = yield* throwDice(scene, attackPool(scene, id, swing, modifier));
  emit(scene, { type: "attack", throw: thrown, target, weapon, style, twoWeapons });
  const defence = takeDefence(scene, target, kind === "missile");
  const defenceModifier = footingOf(scene, target).play?.declaration.defenceModifier ?? 0;
  const band = yield* defend(scene, target, defence, thrown.total, defenceModifier);
  if (band !== "miss") yield* land(scene, target, band, yield* rollDamage(damage));
}

/** The margin decides what the damage does. */
export function* land(scene: Scene, id: string, band: Exclude<Band, "miss">, damage: DamageRoll): Rolling {
  const deep = band === "bleed" || band === "horrible";
  takeDamage(
    scene,
    id,
    { sides: damage.sides, faces: damage.faces, plus: 0 },
    band === "stun" ? "stun" : "wounds",
    deep,
  );
  if (!deep || fighterOf(scene, id).life !== "alive") return;
  startBleed(scene, id);
  if (band === "horrible") yield* somethingHorrible(scene, id, damage);
}
