import type { Random, Temperament } from "../core/tactics.ts";
import { bestAim, OPENINGS, plainPlan } from "./aim.ts";
import type { Answer } from "./answers.ts";
import { mostAttackDice } from "./attacks.ts";
import { orderedDefence, type Reaction } from "./orders.ts";
import { shortfall } from "./pools.ts";
import { worthSeizing } from "./seize-tactics.ts";
import { DEFAULT_ORDERS } from "./sheet.ts";
import { STYLES } from "./temperaments.ts";
import type { Scene } from "./types.ts";

export function chooseReaction(scene: Scene, prompt: Reaction, temperament: Temperament, random: Random): Answer {
  const id = prompt.fighter;
  switch (prompt.kind) {
    case "defend": {
      const { attack, maySeize } = prompt;
      const seizing = maySeize ? worthSeizing(scene, attack, temperament) : null;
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
