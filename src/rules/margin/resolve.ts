import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf } from "../core/scene.ts";
import { settleVerdict } from "../core/verdict.ts";
import type { Answer, Verdict } from "./answers.ts";
import { check, contest, poolOf } from "./checks.ts";
import { checkEffect, inflict } from "./effects.ts";
import { takeExtra } from "./extra-action.ts";
import { dropSuggestion, injure } from "./injuries.ts";
import { MAGIC } from "./magic.ts";
import { followHit } from "./on-hit.ts";
import { prompts } from "./prompts.ts";
import { current } from "./round.ts";
import { carryOut, proceed, retarget } from "./turn.ts";
import type { Prompt, Scene } from "./types.ts";

export function* answer(scene: Scene, prompt: Prompt, given: Answer): Rolling {
  if (given.type === "injury" || given.type === "verdict") {
    scene.fight.state.matters.shift();
    if (prompt.kind === "injury") dropSuggestion(fighterOf(scene, prompt.fighter), prompt.suggestion);
    if (given.type === "verdict") return yield* judge(scene, prompt.fighter, given);
    yield* injure(scene, prompt.fighter, given.injury);
    if (prompt.kind === "injury" && prompt.hit) yield* followHit(scene, prompt.fighter, prompt.hit);
    return;
  }
  if (given.type === "extra") {
    takeExtra(scene, prompt.fighter, given.action, given.modifier);
    // It is done in the step that chose it, so that undoing its card asks again.
    if (given.action.action !== "wait" && prompts(scene).length === 0) yield* proceed(scene);
    return;
  }
  const turn = current(scene);
  if (turn && given.type === "difficulty") yield* carryOut(scene, turn, given.difficulty);
  if (turn && given.type === "retarget" && prompt.kind === "retarget")
    retarget(scene, turn, given.target, prompt.reason);
}

function* judge(scene: Scene, id: string, verdict: Verdict): Rolling {
  const { test, effect, text } = verdict;
  if (text) emit(scene, { type: "told", fighter: id, text });
  yield* settleVerdict(MAGIC, scene, id, verdict, yield* passes(scene, id, test), function* (on) {
    // It may suit the first fighter named and not the rest, as when only one of them is bleeding.
    if (!checkEffect(fighterOf(scene, on), effect)) yield* inflict(scene, on, effect, id);
  });
}

function* passes(scene: Scene, id: string, test: Verdict["test"]): Rolling<boolean> {
  if (test.kind === "none") return true;
  if (test.kind === "contest") return yield* contest(scene, id, test);
  return yield* check(scene, "check", poolOf(scene, id, test.traits, test.modifier), test.difficulty);
}
