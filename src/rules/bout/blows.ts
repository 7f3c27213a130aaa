import type { Rolling } from "../core/dice.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { afterHit } from "../core/magic/uses.ts";
import { emit, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import type { Blow } from "./answers.ts";
import { meansOfAttack } from "./attacks.ts";
import { outcomeOf, throwDice } from "./checks.ts";
import type { Defence } from "./defences.ts";
import type { Defended, Outcome } from "./events.ts";
import { isUp, woundLevels } from "./fighter.ts";
import { MAGIC } from "./magic.ts";
import { takeDistance } from "./reach.ts";
import { isOutsideInitiative, isShot, type Attack } from "./state.ts";
import { armorShare, canWound, prevail, reachOfAttack } from "./techniques.ts";
import type { Scene } from "./types.ts";
import { land } from "./wounds.ts";

export function* throwDefence(id: string, defence: Defence | null): Rolling<Defended | null> {
  if (!defence) return null;
  const { tn, faces, successes } = yield* throwDice(id, defence, "defence");
  return { fighter: id, tn, faces, successes, guard: defence.guard };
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
  const { fighter, target, manoeuvre, zone, bonus, boost, type } = attack;
  const thrown = yield* throwDice(fighter, attack, isShot(attack) ? "shot" : "attack");
  const defended = yield* throwDefence(target, defence);
  const against = defended?.successes ?? 0;
  const outcome = outcomeOf(thrown.successes, against);
  const event = { type: "blow", attack: thrown, target, defence: defended, outcome } as const;
  emit(scene, isShot(attack) ? { ...event, shot: true } : event);
  footingOf(scene, target).unaware = false;
  if (outcome === "stopped") describe(scene, target, defence?.effect);
  if (outcome !== "hit") return { outcome, damage: 0 };

  if (!isOutsideInitiative(attack)) takeDistance(scene, fighter, target, reachOfAttack(attack));
  describe(scene, fighter, manoeuvre?.effect);
  if (attack.technique) prevail(scene, attack, thrown.successes - against);
  if (!canWound(attack)) return { outcome, damage: 0 };
  const blow = { successes: thrown.successes, zone, bonus, boost, type, pulled: false };
  return { outcome, damage: yield* deal(scene, attack, blow, against) };
}

/** Whether someone is in the fight, if only asleep. */
function isUnfelled(scene: Scene, id: string): boolean {
  return isPresent(scene, id) && isUp(fighterOf(scene, id));
}

/** Lands a blow, with any use that it sets off, and returns the levels of wound dealt in all. */
function* deal(scene: Scene, attack: Attack, blow: Blow, defence: number): Rolling<number> {
  const { fighter, target, weapon } = attack;
  const { powers, effects } = fighterOf(scene, fighter);
  if (!powers && !effects) return yield* land(scene, target, fighter, blow, defence, armorShare(attack));
  tellModifiers(scene, fighter, "damage", meansOfAttack(scene, attack));
  const victim = fighterOf(scene, target);
  const [wasUp, before] = [isUnfelled(scene, target), woundLevels(victim)];
  const wounded = (yield* land(scene, target, fighter, blow, defence, armorShare(attack))) > 0;
  yield* afterHit(MAGIC, scene, fighter, weapon, target, { wounded, felled: wasUp && !isUnfelled(scene, target) });
  return Math.max(0, woundLevels(victim) - before);
}
