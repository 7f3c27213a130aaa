import { fighterOf, isWaiting } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { checkParties } from "../core/verdict.ts";
import type { Answer } from "./answers.ts";
import { checkDodge } from "./defence.ts";
import { checkEffect } from "./effects.ts";
import { defenderQuestion, meansIn } from "./exchange.ts";
import { limbAtStake } from "./fighter.ts";
import { hasChoice } from "./round.ts";
import { checkTurnAction } from "./turn-actions.ts";
import type { Prompt, Scene } from "./types.ts";

export function prompts(scene: Scene): Prompt[] {
  const question = limbQuestion(scene) ?? turnQuestion(scene);
  return question ? [question] : [];
}

function limbQuestion(scene: Scene): Prompt | null {
  if (!anyLimbAtStake(scene)) return null;
  for (const id of scene.fight.state.order) {
    const part = limbAtStake(fighterOf(scene, id));
    if (part && !isWaiting(scene, id)) return { kind: "limb", fighter: id, to: "gm", sealed: false, part };
  }
  return null;
}

/** Much quicker than going through the turn order, and the answer is nearly always no. */
function anyLimbAtStake({ fighters }: Scene): boolean {
  return Object.values(fighters).some(limbAtStake);
}

function turnQuestion(scene: Scene): Prompt | null {
  const { exchange, turn } = scene.fight.state;
  if (exchange) return defenderQuestion(scene, exchange);
  if (!turn) return null;
  const { fighter, actions, moves } = turn;
  if (turn.offScript) return { kind: "verdict", fighter, to: "gm", sealed: false };
  return hasChoice(scene, turn) ? { kind: "turn", fighter, to: "owner", sealed: false, actions, moves } : null;
}

export function midExchange(scene: Scene): boolean {
  const { exchange, turn } = scene.fight.state;
  return exchange !== null || Boolean(turn?.offScript) || limbQuestion(scene) !== null;
}

export function checkAnswer(scene: Scene, prompt: Prompt, answer: Answer): Refusal | null {
  if (answer.type !== prompt.kind) return refuse("wrongAnswer");
  const { exchange, turn } = scene.fight.state;
  switch (answer.type) {
    case "turn":
      return turn ? checkTurnAction(scene, turn, answer.deed) : refuse("promptClosed");
    case "dodge":
      return exchange?.stage === "dodge" ? checkDodge(meansIn(scene, exchange), answer) : refuse("promptClosed");
    case "verdict":
      return (
        checkParties(scene, prompt.fighter, answer) ?? checkEffect(scene, answer.effect, answer.on, prompt.fighter)
      );
    case "block":
    case "limb":
      return null;
  }
}
