import { isSpread } from "../core/ground/distance.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import type { Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import type { Action, ActionOf, Declaration } from "./answers.ts";
import { PRECISE_BONUS } from "./attack.ts";
import { inReach, strengthOf } from "./battlefield.ts";
import { woundsLeft } from "./fighter.ts";
import { furtherCount } from "./further-attacks.ts";
import { isMissile } from "./shots.ts";
import { armorBonus, bestGuard, glancesOff, likelyWeapon, outclasses, type Guard } from "./sizing-up.ts";
import type { Fighter, Scene } from "./types.ts";

/** The parts of an NPC's tactics that are the same whether or not positions count. */

export const DODGE: Action = { action: "dodge" };
export const CLOSE: Action = { action: "move", to: "close" };
export const RISE: Action = { action: "move", to: "rise" };

/** A fighter who is choosing their actions, and what they know. */
export interface Planner {
  scene: Scene;
  id: string;
  temperament: Temperament;
  random: Random;
  /** The foes who are standing and not hidden. */
  foes: readonly string[];
}

export function both(first: Action, second: Action, precise = false): Declaration {
  return { actions: [first, second], precise, modifier: 0, defenceModifier: 0 };
}

export function attackOn(target: string, weapon: string | null): ActionOf<"attack"> {
  return { action: "attack", target, weapon, offHand: null };
}

export function shoots(fighter: Fighter): boolean {
  return isMissile(fighter, likelyWeapon(fighter));
}

/** Someone in reach if there is anyone. The reckless take any of them, and the rest lean to the weakest. */
export function pickFoe(
  { scene, id, temperament, random }: Omit<Planner, "foes">,
  foes: readonly string[],
): string | undefined {
  if (foes.length === 1) return foes[0];
  const isAllNear = !isSpread(scene) && footingOf(scene, id).apart.length === 0;
  const near = isAllNear ? foes : foes.filter((foe) => inReach(scene, id, foe));
  const choices = near.length > 0 ? near : foes;
  if (choices.length === 0) return undefined;
  if (temperament === "reckless") return choices[random(choices.length)];
  // Declarations are sealed, so only chance keeps a whole side from spending its round on one foe.
  return best(choices, (foe) => random(20) - woundsLeft(fighterOf(scene, foe)) - armorBonus(scene, foe));
}

export function guardOf({ scene, id, foes }: Planner): Guard {
  const underFire = foes.every((foe) => shoots(fighterOf(scene, foe)));
  let attacks = foes.length;
  for (const foe of foes) attacks += furtherCount(fighterOf(scene, foe));
  return bestGuard(scene, id, Math.max(1, attacks / strengthOf(scene, id)), underFire);
}

/** Shares a creature's further attacks among the foes in its reach. With none there, they follow its first. */
export function shareOutAttacks(planner: Planner, declaration: Declaration): Declaration {
  const { scene, id, foes } = planner;
  const length = furtherCount(fighterOf(scene, id));
  if (length === 0) return declaration;
  const [first, second] = declaration.actions;
  const leading = first.action === "attack" ? first : second;
  if (leading.action !== "attack") return declaration;
  const near = foes.filter((foe) => inReach(scene, id, foe));
  const attack = { ...leading, further: Array.from({ length }, () => pickFoe(planner, near) ?? leading.target) };
  if (first.action !== "attack") return { ...declaration, actions: [first, attack] };
  return { ...declaration, actions: [attack, declaration.precise ? attack : second] };
}

/** An attack that needs no Move, and what goes best with it. Someone who is `safe` from every foe needs no guard. */
export function standAndFight(planner: Planner, attack: ActionOf<"attack">, safe = false): Declaration {
  const { scene, id, temperament } = planner;
  if (temperament === "reckless") return both(attack, attack);
  if (footingOf(scene, id).prone) return both(RISE, attack);
  const cautious = temperament === "cautious";
  if (glancesOff(scene, id, attack)) return both(attack, attack, true);
  const guard = safe ? null : guardOf(planner);
  if (guard && guard.gain > (cautious ? 0 : PRECISE_BONUS)) return both(attack, guard.action);
  // One attack more is never worth a penalty on several.
  return both(attack, attack, cautious || furtherCount(fighterOf(scene, id)) > 0 || !outclasses(scene, id, attack));
}
