import type { Rolling } from "../core/dice.ts";
import { emit, footingOf } from "../core/scene.ts";
import { poolOf, skilled, throwDice } from "./checks.ts";
import type { Pool } from "./events.ts";
import { useUp } from "./hands.ts";
import type { Fighter, Scene, Spell } from "./types.ts";

export function spellOf(fighter: Fighter, id: string): Spell | undefined {
  return fighter.items.spell.find((spell) => spell.id === id);
}

export function castingPool(scene: Scene, id: string, { stats }: Spell, modifier = 0): Pool {
  return poolOf(scene, id, skilled(stats.attribute, stats.skill), modifier);
}

/** How much harder a spell is for the damage that its caster has taken this round. */
export function disturbance(scene: Scene, id: string): number {
  return scene.fight.stage === "running" ? footingOf(scene, id).hurt : 0;
}

export function* cast(scene: Scene, id: string, spell: Spell, difficulty: number, modifier: number): Rolling<boolean> {
  const thrown = yield* throwDice(scene, castingPool(scene, id, spell, modifier));
  const disturbed = disturbance(scene, id);
  const success = thrown.total >= difficulty + disturbed;
  useUp(spell);
  emit(scene, { type: "cast", spell: spell.id, throw: thrown, difficulty, disturbed, success });
  return success;
}
