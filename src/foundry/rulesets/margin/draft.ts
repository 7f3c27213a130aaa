import { isSpread } from "../../../rules/core/ground/distance.ts";
import { aimOf } from "../../../rules/core/magic/aiming.ts";
import { footingOf } from "../../../rules/core/scene.ts";
import type { Action, Answer, Declaration } from "../../../rules/margin/answers.ts";
import { inReach } from "../../../rules/margin/battlefield.ts";
import { asDeclaration } from "../../../rules/margin/extra-action.ts";
import { coversGround, feetOfMoves, isSameMove, movesOwed, planMove } from "../../../rules/margin/moves.ts";
import type { Margin, Scene } from "../../../rules/margin/types.ts";
import { isUsing, itemOf } from "../../../rules/margin/uses.ts";
import type { Draft } from "../../views/ask.ts";
import { destinationDraft, viaDraft } from "../../views/ground.ts";
import { NONE } from "../../views/options.ts";
import { aimDraft } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { aimField } from "./use-fields.ts";

/** The fields of one action, less the slot's number. */
function fieldsOf(action: Action): Draft {
  switch (action.action) {
    case "attack":
      return { target: action.target, weapon: action.weapon ?? NONE, offHand: action.offHand ?? NONE };
    case "parry":
    case "grab":
    case "stow":
      return { [action.action]: action.item };
    case "move":
      return { move: action.to };
    case "treat":
      return { treat: action.target };
    case "cast":
      return { cast: action.spell, on: action.target ?? NONE };
    case "use":
      return { use: action.item };
    case "other":
      return { text: action.text, using: action.item ?? NONE };
    default:
      return {};
  }
}

function numbered(fields: Draft, slot: number): Draft {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${name}${slot}`, value]));
}

export function furtherField(place: number): string {
  return `further${place + 2}`;
}

/** A further attack on the first one's target is left blank, so that one change of target turns both. */
function furtherFields(actions: readonly Action[]): Draft {
  const attack = actions.find((action) => action.action === "attack");
  const fields = attack?.further?.map((target, place) => [furtherField(place), target] as const) ?? [];
  return Object.fromEntries(fields.filter(([, target]) => target !== attack?.target));
}

function aimFields(context: ViewContext<Margin>, action: Action, slot: number): Draft {
  return isUsing(action) ? aimDraft(context, aimOf(action), aimField(slot, itemOf(action))) : {};
}

/** The fields that say where the actions go, when positions count. */
function groundFields(scene: Scene, id: string, [first, second]: readonly [Action, Action]): Draft {
  const going = (action: Action, slot: number): Draft => {
    if (action.action === "attack") return viaDraft(action);
    if (!coversGround(action) || action.to === "close") return {};
    const { where } = action;
    if (!where) return { [`move${slot}`]: "stay" };
    return destinationDraft(where, planMove(scene, id, where, feetOfMoves(scene, id)), `to${slot}`);
  };
  const again = coversGround(first) && isSameMove(first, second);
  // An Attack is left to be the likely action, so that it becomes a charge if the GM picks a foe who is further off.
  const likely =
    first.action === "attack" &&
    inReach(scene, id, first.target) &&
    !footingOf(scene, id).prone &&
    movesOwed(scene, id) === 0;
  return { ...(likely && { action1: "" }), ...going(first, 1), ...(again ? { move2: "again" } : going(second, 2)) };
}

/** A change of target is a button, and tactics answer the GM's prompts as they stand, so only actions need one. */
export function draftOf(context: ViewContext<Margin>, id: string, answer: Answer): Draft {
  if (answer.type === "declare") return declarationDraft(context, id, answer.declaration);
  if (answer.type !== "extra") return {};
  return {
    ...declarationDraft(context, id, asDeclaration(answer.action, answer.modifier)),
    action1: answer.action.action,
  };
}

function declarationDraft(context: ViewContext<Margin>, id: string, declaration: Declaration): Draft {
  const { scene } = context;
  const { actions, precise, modifier, defenceModifier } = declaration;
  const [first, second] = [fieldsOf(actions[0]), fieldsOf(actions[1])];
  const twice = actions.every(({ action }) => action === "attack");
  // A second attack copies the first unless told otherwise, so one change of target turns both.
  if (twice) for (const name of Object.keys(first)) if (second[name] === first[name]) delete second[name];
  // Likewise, an attack is made with whatever was just grabbed.
  if (first["grab"] === second["weapon"]) delete second["weapon"];
  const target = first["target"] ?? second["target"];
  delete (first["target"] === undefined ? second : first)["target"];
  return {
    ...(target === undefined ? {} : { target }),
    ...numbered({ action: actions[0].action, ...first }, 1),
    ...numbered({ action: actions[1].action, ...second }, 2),
    ...furtherFields(actions),
    ...aimFields(context, actions[0], 1),
    ...aimFields(context, actions[1], 2),
    ...(isSpread(scene) ? groundFields(scene, id, actions) : {}),
    ...(twice ? { bothAttacks: precise ? "precise" : "allOut" } : {}),
    modifier,
    defenceModifier,
  };
}
