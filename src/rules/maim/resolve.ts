import type { Rolling } from "../core/dice.ts";
import { emit } from "../core/scene.ts";
import { settleVerdict } from "../core/verdict.ts";
import type { Answer, Verdict } from "./answers.ts";
import { check, contest } from "./checks.ts";
import { checkEffect, inflict } from "./effects.ts";
import { playExchange, settleBlock, settleDodge } from "./exchange.ts";
import { MAGIC } from "./magic.ts";
import { perform } from "./turn-actions.ts";
import type { Prompt, Scene } from "./types.ts";
import { settleLimb } from "./wounds.ts";

export function* answer(scene: Scene, prompt: Prompt, given: Answer): Rolling {
  const { exchange, turn } = scene.fight.state;
  if (given.type === "limb" && prompt.kind === "limb") settleLimb(scene, prompt.fighter, prompt.part, given.confirmed);
  else if (given.type === "turn" && turn) {
    turn.over = given.last;
    yield* perform(scene, turn, given.deed);
    if (given.all && given.deed.action === "attack" && turn.further?.left) turn.further.onto = given.deed.target;
  } else if (given.type === "verdict" && turn) {
    turn.offScript = null;
    yield* carryOut(scene, prompt.fighter, given);
  } else if (given.type === "block" && exchange?.stage === "block") {
    yield* settleBlock(scene, exchange, given.block);
    yield* playExchange(scene);
  } else if (given.type === "dodge" && exchange?.stage === "dodge") {
    yield* settleDodge(scene, exchange, given);
    yield* playExchange(scene);
  }
}

function* carryOut(scene: Scene, id: string, verdict: Verdict): Rolling {
  const { test, effect, text } = verdict;
  let passed = true;
  if (test.kind === "check") passed = yield* check(scene, id, test.modifier, test.skill);
  if (test.kind === "contest") passed = yield* contest(scene, id, test.foe, test.modifier, test.skill);
  if (passed && text) emit(scene, { type: "told", fighter: id, text });
  yield* settleVerdict(MAGIC, scene, id, verdict, passed, function* (on) {
    // The effect was checked only for the first of those whom it falls on.
    if (checkEffect(scene, effect, on, id)) emit(scene, { type: "unaffected", fighter: on });
    else yield* inflict(scene, effect, on, id);
  });
}
