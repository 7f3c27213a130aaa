import { sum, type DicePurpose, type DiceRequest, type Rolling } from "../core/dice.ts";
import { hasModifiers, modifierTo, tellModifiers, type Means } from "../core/magic/modifiers.ts";
import type { ModifierTarget } from "../core/magic/terms.ts";
import { emit, fighterOf, footingOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import type { Contest, Traits } from "./answers.ts";
import { armorPenalty } from "./armor.ts";
import type { Pool, Purpose, Throw } from "./events.ts";
import { ATHLETICS, DODGE, skillDie } from "./fighter.ts";
import type { Attribute } from "./sheet.ts";
import type { Scene } from "./types.ts";

export const LARGEST_DIE = 12;
export const LOWEST_TOTAL = 1;
export const PRONE_PENALTY = -2;
/** What a check must reach unless someone says otherwise: the rules' own figure for staying conscious. */
export const USUAL_DIFFICULTY = 7;

/** The sides of the dice that a size stands for. */
export function diceOf(size: number): number[] {
  if (size > LARGEST_DIE) return [LARGEST_DIE, size - LARGEST_DIE];
  return size > 0 ? [size] : [];
}

export function skilled(attribute: Attribute, skill: string): Traits {
  return { attribute, plus: { kind: "skill", key: skill } };
}

function isHampered({ attribute, plus }: Traits): boolean {
  if (attribute === "agility") return true;
  return plus?.kind === "skill" ? plus.key === ATHLETICS || plus.key === DODGE : plus?.key === "agility";
}

/** A pool that is yet to be rolled. If its fighter has any modifiers, it notes which of them it has `counted`. */
export interface OpenPool extends Pool {
  counted?: { target: ModifierTarget; means: Means };
}

/** Every roll's dice and adjustments. `target` and `weapon` say which of the fighter's modifiers count. */
export function poolOf(
  scene: Scene,
  id: string,
  traits: Traits,
  modifier = 0,
  target: ModifierTarget = "checks",
  weapon: string | null = null,
): OpenPool {
  const fighter = fighterOf(scene, id);
  const { attributes } = fighter.stats;
  const { attribute, plus } = traits;
  const situation = modifier + nextRollModifier(scene, id) + footingOf(scene, id).modifier;
  const pool: OpenPool = {
    fighter: id,
    attribute,
    die: attributes[attribute],
    plus: plus && {
      kind: plus.kind,
      key: plus.key,
      die: plus.kind === "skill" ? skillDie(fighter, plus.key) : attributes[plus.key],
    },
    penalty: scene.options.checkPenalty === "everyRoll" && isHampered(traits) ? armorPenalty(fighter) : 0,
    penaltyOn: "total",
    adjustments: situation ? [{ reason: "situation", value: situation }] : [],
  };
  if (!hasModifiers(fighter)) return pool;
  const means = { weapon, skill: plus?.kind === "skill" ? plus.key : null };
  const value = modifierTo(fighter, target, means);
  if (value !== 0) pool.adjustments.push({ reason: "effects", value });
  pool.counted = { target, means };
  return pool;
}

/** A pool for attack or defence, both of which are harder from the ground. */
export function fightingPool(
  scene: Scene,
  id: string,
  traits: Traits,
  modifier: number,
  target: "attack" | "defence",
  weapon: string | null = null,
): OpenPool {
  const pool = poolOf(scene, id, traits, modifier, target, weapon);
  if (footingOf(scene, id).prone) pool.adjustments.push({ reason: "prone", value: PRONE_PENALTY });
  return pool;
}

/** What a pool comes to when its two dice show `first` and `second`. */
export function totalOf(pool: Pool, first: number, second: number): number {
  let total = first + second - (pool.penaltyOn === "plus" ? Math.min(second, pool.penalty) : pool.penalty);
  for (const { value } of pool.adjustments) total += value;
  return Math.max(LOWEST_TOTAL, total);
}

export function throwDice(scene: Scene, pool: OpenPool, purpose: DicePurpose): Rolling<Throw> {
  spendNextRollModifier(scene, pool.fighter);
  if (pool.counted) tellModifiers(scene, pool.fighter, pool.counted.target, pool.counted.means);
  return rollPool(pool, purpose);
}

function oneDie({ fighter }: Pool, sides: number, purpose: DicePurpose, more: boolean): DiceRequest {
  return { count: 1, sides, lot: false, fighter, purpose, more };
}

export function* rollPool(pool: Pool, purpose: DicePurpose): Rolling<Throw> {
  // Every die of a fight comes through here, so it asks for them itself: a generator for each was slow.
  const plusDie = pool.plus?.die ?? 0;
  let faces = yield oneDie(pool, Math.min(pool.die, LARGEST_DIE), purpose, pool.die > LARGEST_DIE || plusDie > 0);
  if (pool.die > LARGEST_DIE) faces = faces.concat(yield oneDie(pool, pool.die - LARGEST_DIE, purpose, plusDie > 0));
  let plusFaces = plusDie > 0 ? yield oneDie(pool, Math.min(plusDie, LARGEST_DIE), purpose, plusDie > LARGEST_DIE) : [];
  if (plusDie > LARGEST_DIE) plusFaces = plusFaces.concat(yield oneDie(pool, plusDie - LARGEST_DIE, purpose, false));
  const total = totalOf(pool, sum(faces), sum(plusFaces));
  // Spreading the pool here took a quarter of the time of a simulated fight.
  const { fighter, attribute, die, plus, penalty, penaltyOn, adjustments } = pool;
  return { fighter, attribute, die, plus, penalty, penaltyOn, adjustments, faces, plusFaces, total };
}

export function* check(scene: Scene, purpose: Purpose, pool: OpenPool, difficulty: number): Rolling<boolean> {
  const thrown = yield* throwDice(scene, pool, purpose);
  const success = thrown.total >= difficulty;
  emit(scene, { type: "check", purpose, throw: thrown, difficulty, success });
  return success;
}

/** Returns whether the one who started it won. As with an attack, a tie is not enough. */
export function* contest(scene: Scene, id: string, terms: Contest): Rolling<boolean> {
  const first = yield* throwDice(scene, poolOf(scene, id, terms.traits, terms.modifier), "contest");
  const second = yield* throwDice(scene, poolOf(scene, terms.foe, terms.against, terms.foeModifier), "contest");
  const won = first.total > second.total;
  emit(scene, { type: "contest", first, second, winner: won ? id : terms.foe });
  return won;
}
