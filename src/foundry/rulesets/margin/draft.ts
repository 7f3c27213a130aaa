import type { Action, Answer } from "../../../rules/margin/answers.ts";
import type { Draft } from "../../views/ask.ts";
import { NONE } from "../../views/options.ts";

/** The fields of one action, less the slot's number. */
function fieldsOf(action: Action): Draft {
  switch (action.action) {
    case "attack":
      return { attack: action.target, weapon: action.weapon ?? NONE, offHand: action.offHand ?? NONE };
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
    case "other":
      return { text: action.text, using: action.item ?? NONE };
    default:
      return {};
  }
}

function numbered(fields: Draft, slot: number): Draft {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${name}${slot}`, value]));
}

/** A change of target is a button, and tactics answer the GM's prompts as they stand, so only a declaration needs one. */
export function draftOf(answer: Answer): Draft {
  if (answer.type !== "declare") return {};
  const { actions, precise, modifier, defenceModifier } = answer.declaration;
  const [first, second] = [fieldsOf(actions[0]), fieldsOf(actions[1])];
  const twice = actions.every(({ action }) => action === "attack");
  // A second attack copies the first unless told otherwise, so one change of target turns both.
  if (twice) for (const name of Object.keys(first)) if (second[name] === first[name]) delete second[name];
  // Likewise, an attack is made with whatever was just grabbed.
  if (first["grab"] === second["weapon"]) delete second["weapon"];
  return {
    ...numbered({ action: actions[0].action, ...first }, 1),
    ...numbered({ action: actions[1].action, ...second }, 2),
    ...(twice ? { bothAttacks: precise ? "precise" : "allOut" } : {}),
    modifier,
    defenceModifier,
  };
}
