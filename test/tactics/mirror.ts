import * as v from "valibot";
import { sceneOf } from "../../src/cli/forecast.ts";
import { everyone, sideOf } from "../../src/rules/core/scene.ts";
import { seeded } from "../../src/rules/core/seeded.ts";
import { playOut } from "../../src/rules/core/simulate.ts";
import { copy } from "../../src/rules/core/values.ts";

export const DUELLISTS = ["Bandit", "Knight", "Master Swordsman"];

/**
 * Plays an actor against their twin: one by a fixed policy and the other as "steady", changing sides at each duel. Gives
 * the policy's share of the decided duels, how many those were, and how many answers were its own.
 */
export function mirrorDuels(rules, actor, policy, duels) {
  const [start, random] = [sceneOf(rules, [[actor], [actor]]), seeded(1)];
  let [won, decided, departures] = [0, 0, 0];
  for (let duel = 0; duel < duels; duel++) {
    const scene = copy(start);
    const fixed = everyone(scene)[duel % 2];
    const choose = (_scene, prompt) => {
      const steady = rules.choose(scene, prompt, "steady", random);
      if (prompt.fighter !== fixed || prompt.to !== "owner") return steady;
      const own = policy(steady, scene, prompt).find((answer) => !rules.checkAnswer(scene, prompt, answer));
      if (!own) return steady;
      departures++;
      return duel < 20 ? v.parse(rules.schemas.answer, own) : own;
    };
    const victor = playOut(rules, scene, choose, random);
    if (victor) decided++;
    if (victor === sideOf(scene, fixed)) won++;
  }
  return { share: won / Math.max(1, decided), decided, departures };
}
