import { fighterOf } from "../core/scene.ts";
import type { Random, Temperament } from "../core/tactics.ts";
import { bestAim, likelyGuard, OPENINGS, plainPlan } from "./aim.ts";
import type { Answer, AnswerOf } from "./answers.ts";
import { mostAttackDice } from "./attacks.ts";
import { orderedDefence, type Reaction } from "./orders.ts";
import { diceLeft, shortfall } from "./pools.ts";
import { SEIZE_COST } from "./seize.ts";
import { DEFAULT_ORDERS } from "./sheet.ts";
import { scaleOf } from "./size.ts";
import type { Attack } from "./state.ts";
import { STYLES } from "./temperaments.ts";
import type { Scene } from "./types.ts";

export function chooseReaction(scene: Scene, prompt: Reaction, temperament: Temperament, random: Random): Answer {
  const id = prompt.fighter;
  switch (prompt.kind) {
    case "defend": {
      const { attack, maySeize } = prompt;
      const seizing = maySeize ? chooseSeize(scene, attack, temperament, random) : null;
      if (seizing) return seizing;
      const feared = { ...attack, dice: Math.max(1, attack.dice + STYLES[temperament].dread) };
      return orderedDefence(scene, feared, DEFAULT_ORDERS) ?? { type: "nothing" };
    }
    // A seizer who is outbid takes the first blow with no defence, which is always worth the dice.
    case "outbid":
      return { type: "outbid", bid: prompt.bid, reserve: shortfall(scene, id, prompt.bid) };
    case "counter": {
      const dice = mostAttackDice(scene, id, prompt.target);
      const aim = bestAim(scene, prompt, dice, OPENINGS, random);
      return { type: "counter", ...plainPlan(scene, id, prompt.target, aim, dice) };
    }
  }
}

/** Seizes with a bid that can't be matched, when the pain of the strike should spoil the blow that is coming. */
function chooseSeize(scene: Scene, attack: Attack, temperament: Temperament, random: Random): AnswerOf<"seize"> | null {
  const { fighter: foe, target: id } = attack;
  const bid = diceLeft(scene, foe) + 1;
  const dice = mostAttackDice(scene, id, foe, SEIZE_COST + bid);
  if (dice === 0) return null;
  const { chance, edge } = bestAim(scene, { fighter: id, target: foe }, dice, OPENINGS, random);
  const margin = dice * chance - likelyGuard(scene, foe);
  const pain = (margin + edge) * scaleOf(fighterOf(scene, foe)).painPerLevel;
  if (margin < 1 || pain < attack.dice + STYLES[temperament].seizeMargin) return null;
  return { type: "seize", bid, reserve: shortfall(scene, id, SEIZE_COST + bid) };
}
