import { USUAL_SPEED } from "../../../rules/core/ground/ground.ts";
import type { Answer, TurnAction, TurnActionOf } from "../../../rules/maim/answers.ts";
import { planMove } from "../../../rules/maim/course.ts";
import type { Scene } from "../../../rules/maim/types.ts";
import type { Draft } from "../../views/ask.ts";
import { destinationDraft, viaDraft } from "../../views/ground.ts";
import { NONE } from "../../views/options.ts";

export function woundKey({ target, part }: TurnActionOf<"clamp" | "release" | "tourniquet">): string {
  return `${target}-${part}`;
}

/** A block, a limb and the number of dice in a dodge are buttons, and a verdict's form opens as the tactics answer it. */
export function draftOf(scene: Scene, id: string, answer: Answer): Draft {
  if (answer.type === "dodge") return { parry: answer.parry, modifier: answer.modifier };
  return answer.type === "turn" ? actionDraft(scene, id, answer.deed) : {};
}

function actionDraft(scene: Scene, id: string, deed: TurnAction): Draft {
  if ("part" in deed) return { action: deed.action, wound: woundKey(deed) };
  if (deed.action === "move")
    return { action: "move", dash: deed.dash, ...destinationDraft(deed.to, planMove(scene, id, deed.to, USUAL_SPEED)) };
  if (deed.action !== "attack") return fieldsOf(deed);
  const { presses, via, dash, ...plan } = deed;
  return { ...fieldsOf({ ...plan, ...presses }), ...viaDraft({ via }), ...(dash ? { dash } : {}) };
}

function fieldsOf(values: Record<string, Draft[string] | null>): Draft {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? NONE]));
}
