import type { Answer, AttackPlan, TurnAction } from "../../../rules/bout/answers.ts";
import { attackCost } from "../../../rules/bout/attacks.ts";
import { defenceFrom } from "../../../rules/bout/defences.ts";
import { moveTrip } from "../../../rules/bout/movement.ts";
import { SEIZE_COST } from "../../../rules/bout/seize.ts";
import { isShot } from "../../../rules/bout/state.ts";
import type { Bout, Prompt, Scene } from "../../../rules/bout/types.ts";
import type { Draft } from "../../views/ask.ts";
import { destinationDraft, viaDraft } from "../../views/ground.ts";
import type { ViewContext } from "../../views/view.ts";
import { manoeuvreValue } from "./attack-form.ts";
import { furtherDraft } from "./further-form.ts";
import { useDraft } from "./use-form.ts";
import { wagerDraft } from "./wager.ts";

export function draftOf(context: ViewContext<Bout>, prompt: Prompt, answer: Answer): Draft {
  const { scene } = context;
  const id = prompt.fighter;
  switch (answer.type) {
    case "bid":
      return { bid: answer.bid };
    case "turn":
      return moveDraft(context, id, answer.move);
    case "defend": {
      const total = answer.dice + (defenceFrom(scene, id, answer)?.cost ?? 0);
      return { way: "defend", modifier: answer.modifier, ...wagerDraft("defend", { total, reserve: answer.reserve }) };
    }
    case "seize":
      return { way: "seize", ...wagerDraft("seize", { total: SEIZE_COST + answer.bid, reserve: answer.reserve }) };
    case "outbid":
      return wagerDraft("outbid", { total: answer.bid, reserve: answer.reserve });
    case "counter":
      return prompt.kind === "counter" ? attackDraft(scene, id, prompt.target, answer) : {};
    // Doing nothing is always on offer, and the verdict that tactics give is the form as it opens.
    case "nothing":
    case "verdict":
      return {};
  }
}

function moveDraft(context: ViewContext<Bout>, id: string, move: TurnAction): Draft {
  const { scene } = context;
  const { action } = move;
  if (action === "use") return useDraft(context, move);
  if (action === "attack")
    return {
      action: isShot(move) ? "shoot" : action,
      target: move.target,
      ...viaDraft(move),
      ...attackDraft(scene, id, move.target, move),
      ...furtherDraft(move),
    };
  if (action === "lashOut") return { action, target: move.target, ...viaDraft(move), ...furtherDraft(move) };
  if (action === "move") return { action, ...destinationDraft(move.to, moveTrip(scene, id, move.to)) };
  return action === "help" ? { action, patient: move.target, ...viaDraft(move) } : { ...move };
}

function attackDraft(scene: Scene, id: string, target: string, draft: AttackPlan): Draft {
  const { stroke, zone, dice, reserve, modifier } = draft;
  const total = dice + attackCost(scene, id, target, draft);
  return {
    stroke,
    part: zone,
    manoeuvre: manoeuvreValue(draft),
    modifier,
    ...wagerDraft("attack", { total, reserve }),
  };
}
