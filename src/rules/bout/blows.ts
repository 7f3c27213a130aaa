import { rollOne, type Rolling } from "../core/dice.ts";
import { emit, footingOf, setPresence } from "../core/scene.ts";
import type { Blow } from "./answers.ts";
import { outcomeOf, throwDice } from "./checks.ts";
import type { Defence } from "./defences.ts";
import type { Defended, Outcome } from "./events.ts";
import { takeDistance } from "./reach.ts";
import { DIE } from "./sheet.ts";
import { isShot, type Attack } from "./state.ts";
import type { Scene } from "./types.ts";
import { takeDamage } from "./wounds.ts";
import { locationOf } from "./zones.ts";

export function* throwDefence(id: string, defence: Defence | null): Rolling<Defended | null> {
  if (!defence) return null;
  const { tn, faces, successes } = yield* throwDice(id, defence);
  return { fighter: id, tn, faces, successes, guard: defence.guard };
}

/** Rolls where a hit lands, and returns the level of the wound dealt. */
export function* land(scene: Scene, id: string, blow: Blow, defence: number): Rolling<number> {
  const die = yield* rollOne(DIE);
  const zone = locationOf(blow.zone, die);
  emit(scene, { type: "located", fighter: id, aimed: blow.zone, die, zone });
  return takeDamage(scene, id, { ...blow, zone }, defence);
}

export function describe(scene: Scene, fighter: string, text: string | undefined): void {
  if (text) emit(scene, { type: "told", fighter, text });
}

/** Rolls an attack against its defence, if it has one. What that does to initiative is the caller's affair. */
export function* resolveBlow(
  scene: Scene,
  attack: Attack,
  defence: Defence | null,
): Rolling<{ outcome: Outcome; damage: number }> {
  const { fighter, target, manoeuvre, zone, bonus, type } = attack;
  const thrown = yield* throwDice(fighter, attack);
  const defended = yield* throwDefence(target, defence);
  const against = defended?.successes ?? 0;
  const outcome = outcomeOf(thrown.successes, against);
  const event = { type: "blow", attack: thrown, target, defence: defended, outcome } as const;
  emit(scene, isShot(attack) ? { ...event, shot: true } : event);
  footingOf(scene, target).unaware = false;
  if (outcome === "stopped") describe(scene, target, defence?.effect);
  if (outcome !== "hit") return { outcome, damage: 0 };

  if (!isShot(attack)) takeDistance(scene, fighter, target);
  describe(scene, fighter, manoeuvre?.effect);
  if (manoeuvre && !manoeuvre.wounds) return { outcome, damage: 0 };
  const pulled = scene.fight.state.practice;
  const damage = yield* land(scene, target, { successes: thrown.successes, zone, bonus, type, pulled }, against);
  // Whoever is touched in practice yields, which decides a duel and thins out a melee.
  if (pulled) setPresence(scene, target, "surrendered");
  return { outcome, damage };
}
