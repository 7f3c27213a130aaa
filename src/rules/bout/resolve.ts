import type { Rolling } from "../core/dice.ts";
import type { Answer, AnswerOf } from "./answers.ts";
import { describe } from "./blows.ts";
import { check, contest } from "./checks.ts";
import { inflict } from "./effects.ts";
import { playExchange } from "./exchange.ts";
import { takeTurn } from "./turn-actions.ts";
import type { Prompt, Scene } from "./types.ts";

export function* answer(scene: Scene, { fighter }: Prompt, given: Answer): Rolling {
  if (given.type === "turn") yield* takeTurn(scene, fighter, given.move);
  else if (given.type === "verdict") yield* carryOut(scene, fighter, given);
  else yield* playExchange(scene, given);
}

function* carryOut(scene: Scene, fighter: string, { test, effect, on, text }: AnswerOf<"verdict">): Rolling {
  scene.fight.state.offScript = null;
  if (test.kind === "check" && !(yield* check(scene, { ...test, fighter }))) return;
  if (test.kind === "contest" && !(yield* contest(scene, { ...test, fighter }))) return;
  describe(scene, fighter, text);
  inflict(scene, on, effect);
}
