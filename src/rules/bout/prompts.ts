import { refuse, type Refusal } from "../core/values.ts";
import { checkParties } from "../core/verdict.ts";
import type { Answer, AnswerOf } from "./answers.ts";
import { checkAttackPlan } from "./attacks.ts";
import { bidders } from "./bids.ts";
import { validateAttempt, validateContest } from "./checks.ts";
import { checkDefence } from "./defences.ts";
import { checkEffect } from "./effects.ts";
import { OWNER, questionAt } from "./exchange.ts";
import { checkPayment, reserveLeft } from "./pools.ts";
import { checkSeize } from "./seize.ts";
import { isShot } from "./state.ts";
import { checkTurnAction, current, hasChoice } from "./turn-actions.ts";
import type { Prompt, Scene } from "./types.ts";

export function prompts(scene: Scene): Prompt[] {
  const { exchange, offScript } = scene.fight.state;
  if (offScript) return [{ kind: "verdict", ...offScript, to: "gm", sealed: false }];
  if (exchange) {
    const question = questionAt(scene, exchange);
    return question ? [question] : [];
  }
  const unbid = bidders(scene);
  if (unbid.length > 0) {
    return unbid.map((fighter) => ({
      kind: "bid",
      fighter,
      most: reserveLeft(scene, fighter),
      to: "owner",
      sealed: true,
    }));
  }
  const fighter = current(scene);
  return fighter !== null && hasChoice(scene, fighter) ? [{ kind: "turn", fighter, ...OWNER }] : [];
}

export function checkAnswer(scene: Scene, prompt: Prompt, answer: Answer): Refusal | null {
  const id = prompt.fighter;
  if (prompt.kind === "bid" && answer.type === "bid")
    return answer.bid > reserveLeft(scene, id) ? refuse("shortOfDice") : null;
  if (prompt.kind === "turn" && answer.type === "turn") return checkTurnAction(scene, id, answer.move);
  if (prompt.kind === "defend" && answer.type === "defend")
    return checkDefence(scene, id, answer, answer.reserve, isShot(prompt.attack));
  if (prompt.kind === "defend" && answer.type === "seize") return checkSeize(scene, prompt.attack, answer);
  if (prompt.kind === "defend" && answer.type === "nothing") return null;
  if (prompt.kind === "outbid" && answer.type === "outbid") return checkPayment(scene, id, answer.bid, answer.reserve);
  if (prompt.kind === "counter" && answer.type === "counter") return checkAttackPlan(scene, id, prompt.target, answer);
  if (prompt.kind === "verdict" && answer.type === "verdict")
    return checkParties(scene, id, answer) ?? checkVerdict(scene, id, answer);
  return refuse("wrongAnswer");
}

function checkVerdict(scene: Scene, id: string, { test, effect, on }: AnswerOf<"verdict">): Refusal | null {
  if (test.kind === "none") return checkEffect(scene, on, effect);
  const refusal =
    test.kind === "check" ? validateAttempt(scene, id, test.attempt) : validateContest(scene, { ...test, fighter: id });
  return refusal ?? checkEffect(scene, on, effect);
}
