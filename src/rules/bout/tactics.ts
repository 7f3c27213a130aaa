import type { Fate, Random, Temperament } from "../core/tactics.ts";
import type { Answer } from "./answers.ts";
import { isUp } from "./fighter.ts";
import { chooseReaction } from "./reaction-tactics.ts";
import { STYLES } from "./temperaments.ts";
import { chooseMove } from "./turn-tactics.ts";
import type { Fighter, Prompt, Scene } from "./types.ts";

export function choose(scene: Scene, prompt: Prompt, temperament: Temperament, random: Random): Answer {
  switch (prompt.kind) {
    case "bid": {
      const [least, most] = STYLES[temperament].bid;
      return { type: "bid", bid: Math.round((prompt.most * (least + random(most - least + 1))) / 10) };
    }
    case "turn":
      return { type: "turn", move: chooseMove(scene, prompt.fighter, temperament, random) };
    case "defend":
    case "outbid":
    case "counter":
      return chooseReaction(scene, prompt, temperament, random);
    case "verdict":
      return { type: "verdict", test: { kind: "none" }, effect: { kind: "nothing" }, on: prompt.fighter, text: "" };
  }
}

/** Every wound heals with rest, so nobody is maimed. */
export function fate(fighter: Fighter): Fate {
  if (!isUp(fighter)) return "down";
  return fighter.stats.wounds.length > 0 ? "hurt" : "unhurt";
}
