import type { Rolling } from "../core/dice.ts";
import { emit } from "../core/scene.ts";
import { settleVerdict } from "../core/verdict.ts";
import type { Answer, AnswerOf } from "./answers.ts";
import { describe } from "./blows.ts";
import { check, contest } from "./checks.ts";
import { checkEffect, inflict } from "./effects.ts";
import { playExchange } from "./exchange.ts";
import { MAGIC } from "./magic.ts";
import { takeTurn } from "./turn-actions.ts";
import type { Prompt, Scene } from "./types.ts";

export function* answer(scene: Scene, { fighter }: Prompt, given: Answer): Rolling {
  if (given.type === "turn") yield* takeTurn(scene, fighter, given.move);
  else if (given.type === "verdict") yield* carryOut(scene, fighter, given);
  else yield* playExchange(scene, given);
}

function* passes(scene: Scene, fighter: string, { test }: AnswerOf<"verdict">): Rolling<boolean> {
  if (test.kind === "check") return yield* check(scene, { ...test, fighter });
  return test.kind === "contest" ? yield* contest(scene, { ...test, fighter }) : true;
}

function* carryOut(scene: Scene, fighter: string, verdict: AnswerOf<"verdict">): Rolling {
  scene.fight.state.offScript = null;
  const passed = yield* passes(scene, fighter, verdict);
  if (passed) describe(scene, fighter, verdict.text);
  yield* settleVerdict(MAGIC, scene, fighter, verdict, passed, function* (on) {
    if (checkEffect(scene, on, verdict.effect)) emit(scene, { type: "unaffected", fighter: on });
    else inflict(scene, on, verdict.effect);
  });
}
