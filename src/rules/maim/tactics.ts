import { fighterOf } from "../core/scene.ts";
import type { Fate, Random, Temperament } from "../core/tactics.ts";
import type { Answer } from "./answers.ts";
import { mostUsefulDice } from "./defence.ts";
import { meansIn } from "./exchange.ts";
import { isAt, isUp, tallyOf, tollOf } from "./fighter.ts";
import { orderedBlock, orderedDodge, type Orders } from "./orders.ts";
import { PARTS } from "./sheet.ts";
import { chooseTurn } from "./tactics-turn.ts";
import type { Fighter, Prompt, Scene } from "./types.ts";

/** For those who are asked. An NPC with standing orders of its own never is. */
const ORDERS: Readonly<Record<Temperament, Orders>> = {
  reckless: { block: "vitals", dodge: "sparing" },
  steady: { block: "always", dodge: "enough" },
  cautious: { block: "always", dodge: "all" },
};

export function choose(scene: Scene, prompt: Prompt, temperament: Temperament, random: Random): Answer {
  const { turn, exchange } = scene.fight.state;
  const fighter = fighterOf(scene, prompt.fighter);
  switch (prompt.kind) {
    case "turn":
      if (!turn) return { type: "turn", deed: { action: "end" }, last: true };
      return chooseTurn(scene, turn, temperament, random);
    case "block":
      return { type: "block", block: orderedBlock(fighter, prompt.part, ORDERS[temperament].block) };
    case "dodge": {
      if (exchange?.stage !== "dodge") return { type: "dodge", hitDice: 0, parry: false, modifier: 0 };
      const means = meansIn(scene, exchange);
      const dodge = orderedDodge(fighter, means, prompt.part, prompt.damage, ORDERS[temperament].dodge);
      return { type: "dodge", ...dodge, hitDice: Math.min(dodge.hitDice, mostUsefulDice(means, prompt.damage, dodge)) };
    }
    // The rest are the GM's, and are answered as the prompt suggests.
    case "verdict":
      return { type: "verdict", test: { kind: "none" }, effect: { kind: "nothing" }, on: prompt.fighter, text: "" };
    case "limb":
      return { type: "limb", confirmed: true };
  }
}

export function fate(fighter: Fighter): Fate {
  if (PARTS.some((part) => tallyOf(fighter, part).severed || isAt(fighter, part, "maimed"))) return "maimed";
  if (!isUp(fighter)) return "down";
  return tollOf(fighter) > 0 ? "hurt" : "unhurt";
}
