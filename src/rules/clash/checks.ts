import { roll, type DicePurpose, type Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import { isAloft, opponentCount } from "./battlefield.ts";
import type { Party, Pool, Stance } from "./events.ts";
import { rankOf } from "./fighter.ts";
import { targetOf, tellCounted, withModifier, type Effort } from "./modifiers.ts";
import { worstPenalty } from "./size.ts";
import type { Scene } from "./types.ts";

export const SUCCESS = 4;

export interface Circumstances {
  /** The melee opponent, when the roll is one that being outnumbered affects. */
  facing?: string;
  /** How many melee opponents to suppose, in place of counting them. */
  opponents?: number | undefined;
  modifier?: number;
  /** The penalty for the cover of the one who is shot at. */
  cover?: number;
  weapon?: string | null;
}

export function effort(scene: Scene, id: string, stance: Stance, skill: string, given: Circumstances = {}): Effort {
  const footing = footingOf(scene, id);
  const rank = rankOf(fighterOf(scene, id), skill);
  const attacked = stance === "fightBack" || stance === "guard" || stance === "evade";
  const opponents =
    given.opponents ?? (given.facing === undefined ? 0 : opponentCount(scene, id, given.facing, attacked));
  const extraFoes =
    opponents > 1 ? Math.min(opponents - (isAloft(scene, id) ? 2 : 1), worstPenalty(fighterOf(scene, id))) : 0;
  const fewer = scene.options.outnumbered === "fewerDice" ? Math.min(extraFoes, rank - 1) : 0;
  const situation = (given.modifier ?? 0) + nextRollModifier(scene, id) + (footing.play?.card.modifier ?? 0);
  const adjustments: Pool["adjustments"] = [];
  if (extraFoes && scene.options.outnumbered === "penalty")
    adjustments.push({ reason: "outnumbered", value: -extraFoes });
  if (footing.prone) adjustments.push({ reason: "prone", value: -1 });
  if (given.cover) adjustments.push({ reason: "cover", value: -given.cover });
  if (situation) adjustments.push({ reason: "situation", value: situation });
  const pool = { fighter: id, skill, count: rank - fewer, fewer, adjustments, stance, weapon: given.weapon ?? null };
  return withModifier(scene, pool, targetOf(stance));
}

export function adjustmentOf(pool: Pool): number {
  return pool.adjustments.reduce((total, { value }) => total + value, 0);
}

function purposeOf({ stance }: Effort): DicePurpose {
  if (stance === "attack" || stance === "fightBack") return stance;
  if (stance === "shoot") return "shot";
  const target = targetOf(stance);
  return target === "attack" ? "stunt" : target === "checks" ? "contest" : "defence";
}

/** Only the highest die counts. */
export function* throwDice(scene: Scene, pool: Effort, purpose = purposeOf(pool)): Rolling<Party> {
  spendNextRollModifier(scene, pool.fighter);
  tellCounted(scene, pool);
  const dice = yield* roll(pool.count, 6, pool.fighter, purpose);
  // Spelt out, because spreading here took a seventh of a forecast's time.
  const { fighter, skill, count, fewer, adjustments, stance, weapon, added } = pool;
  const party = {
    fighter,
    skill,
    count,
    fewer,
    adjustments,
    stance,
    weapon,
    dice,
    score: Math.max(...dice) + adjustmentOf(pool),
  };
  return added === undefined ? party : { ...party, added };
}

export function* check(scene: Scene, pool: Effort, target: string | null = null): Rolling<boolean> {
  const party = yield* throwDice(scene, pool, pool.stance === "contest" ? "check" : purposeOf(pool));
  const success = party.score >= SUCCESS;
  emit(scene, { type: "check", party, target, success });
  return success;
}

/** A tie that must be broken goes to the PC, and between two of a kind to the defender. */
export function attackerTakesTies(attackerIsPc: boolean, defenderIsPc: boolean): boolean {
  return attackerIsPc && !defenderIsPc;
}

export interface Contest {
  first: Effort;
  second: Effort;
  /** Whether equal dice still have a winner. */
  breakTies: boolean;
}

export function tieWinner(scene: Scene, { first, second, breakTies }: Contest): string | null {
  if (!breakTies) return null;
  const toAttacker = attackerTakesTies(fighterOf(scene, first.fighter).pc, fighterOf(scene, second.fighter).pc);
  return toAttacker ? first.fighter : second.fighter;
}

export type Result = { winner: Party; loser: Party } | null;

export function* contest(scene: Scene, terms: Contest): Rolling<Result> {
  const first = yield* throwDice(scene, terms.first);
  const second = yield* throwDice(scene, terms.second);
  const margin = first.score - second.score;
  const winner = margin === 0 ? tieWinner(scene, terms) : (margin > 0 ? first : second).fighter;
  emit(scene, { type: "contest", first, second, winner });
  if (winner === null) return null;
  const result = winner === first.fighter ? { winner: first, loser: second } : { winner: second, loser: first };
  const footing = footingOf(scene, winner);
  if (footing.heldBy === result.loser.fighter) {
    footing.heldBy = null;
    emit(scene, { type: "brokeFree", fighter: winner });
  }
  return result;
}
