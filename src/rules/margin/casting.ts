import type { Rolling } from "../core/dice.ts";
import { emit, footingOf } from "../core/scene.ts";
import { poolOf, skilled, throwDice, USUAL_DIFFICULTY, type OpenPool } from "./checks.ts";
import { FIGURES } from "./figures.ts";
import { useUp } from "./hands.ts";
import type { Fighter, Scene, Spell } from "./types.ts";

/** What a spell is cast with, and how hard it is. */
export type Casting = Pick<Spell, "id" | "stats">;

export function spellOf(fighter: Fighter, id: string): Spell | undefined {
  return fighter.items.spell.find((spell) => spell.id === id);
}

/** A spell that has a use is never put to the GM, so whatever figures it lacks are the usual ones. */
export function castingOf(fighter: Fighter, id: string): Casting {
  const stats = spellOf(fighter, id)?.stats ?? FIGURES.initial.items.spell;
  return { id, stats: { ...stats, difficulty: stats.difficulty || USUAL_DIFFICULTY } };
}

export function castingPool(scene: Scene, id: string, { stats }: Casting, modifier = 0): OpenPool {
  return poolOf(scene, id, skilled(stats.attribute, stats.skill), modifier);
}

/** How much harder a spell is for the damage that its caster has taken this round. */
export function disturbance(scene: Scene, id: string): number {
  return scene.fight.stage === "running" ? footingOf(scene, id).hurt : 0;
}

export function* rollToCast(
  scene: Scene,
  id: string,
  spell: Casting,
  difficulty: number,
  modifier: number,
): Rolling<boolean> {
  const thrown = yield* throwDice(scene, castingPool(scene, id, spell, modifier), "cast");
  const disturbed = disturbance(scene, id);
  const success = thrown.total >= difficulty + disturbed;
  emit(scene, { type: "cast", spell: spell.id, throw: thrown, difficulty, disturbed, success });
  return success;
}

/** Casts a spell whose outcome is for the GM to say. */
export function cast(scene: Scene, id: string, spell: Spell, difficulty: number, modifier: number): Rolling<boolean> {
  useUp(spell);
  return rollToCast(scene, id, spell, difficulty, modifier);
}
