import { chance, combine, contestOdds, die, highest, shift, type Distribution } from "../core/distribution.ts";
import type { OddsQuery } from "../core/odds-query.ts";
import { best, LIMITS } from "../core/values.ts";
import type { Blow, Defence } from "./answers.ts";
import { chanceToPass, oddsOf, scores } from "./chances.ts";
import { harmOf } from "./damage.ts";
import type { Harm } from "./events.ts";
import { armorClass } from "./fighter.ts";
import { defencesOf, shotContest } from "./missiles.ts";
import type { Effort } from "./modifiers.ts";
import { blowDefence, blowLands, type Reception } from "./out-of-fight-attack.ts";
import type { Fighter, Scene } from "./types.ts";

export { chanceToPass, oddsOf };

export function harmOdds(fighter: Fighter, bonus: number, pierces = false): Record<Harm, number> {
  const damage = shift(die(6), bonus - (pierces ? 0 : armorClass(fighter)));
  const of = (harm: Harm): number => chance(damage, (total) => harmOf(fighter, total) === harm);
  return { nothing: of("nothing"), wound: of("wound"), down: of("down"), dead: of("dead") };
}

export function chanceToBeShot(scene: Scene, shot: Effort, victim: string, defence: Defence, modifier = 0): number {
  return defence === "stand"
    ? chanceToPass(shot)
    : oddsOf(scene, shotContest(scene, shot, victim, defence, modifier)).win;
}

/** The safer of blocking and evading, and blocking when they are level. NPCs always defend this way. */
export function safestDefence(scene: Scene, shot: Effort, victim: string): Defence {
  const active = defencesOf(scene, victim).filter((defence) => defence !== "stand");
  if (active.length < 2) return active[0] ?? "stand";
  return best(active, (defence) => -chanceToBeShot(scene, shot, victim, defence)) ?? "stand";
}

export function chanceOfBlow(scene: Scene, id: string, blow: Blow, defence: Reception, modifier: number): number {
  const pool = blowDefence(scene, id, blow, defence, modifier);
  if (!pool) return blowLands(scene, id, blow, defence, undefined) ? 1 : 0;
  return chance(scores(pool), (score) => blowLands(scene, id, blow, defence, score));
}

export function moraleOdds(score: number): number {
  return chance(
    combine(die(6), die(6), (a, b) => a + b),
    (total) => total <= score,
  );
}

export const oddsQuery: OddsQuery = {
  flags: {
    attack: { help: "the attacker's dice, 1 (unskilled) to 4 (master)" },
    defend: { help: "the defender's dice" },
    "attack-penalty": { help: "taken off the attacker's highest die", fallback: "0" },
    "defend-penalty": { help: "taken off the defender's highest die", fallback: "0" },
  },
  odds(given) {
    const side = (flag: string): Distribution =>
      shift(highest(given.whole(flag, 1, 20), 6), -given.whole(`${flag}-penalty`, -LIMITS.modifier, LIMITS.modifier));
    return contestOdds(side("attack"), side("defend"));
  },
};
