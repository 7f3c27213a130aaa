import { USUAL_SPEED } from "../../../rules/core/ground/ground.ts";
import { aimOf } from "../../../rules/core/magic/aiming.ts";
import type { Answer, TurnAction, TurnActionOf } from "../../../rules/maim/answers.ts";
import { planMove } from "../../../rules/maim/course.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import type { Draft } from "../../views/ask.ts";
import { destinationDraft, viaDraft } from "../../views/ground.ts";
import { NONE } from "../../views/options.ts";
import { aimDraft } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { pressesDraft } from "./press-form.ts";

export function woundKey({ target, part }: TurnActionOf<"clamp" | "release" | "tourniquet">): string {
  return `${target}-${part}`;
}

/** Each item has fields of its own, so that a healing is never offered to the foe who had been picked for a bolt. */
export function aimField(item: string): string {
  return `aim-${item}`;
}

/** A block, a limb and the number of dice in a dodge are buttons, and a verdict's form opens as the tactics answer it. */
export function draftOf(context: ViewContext<Maim>, id: string, answer: Answer): Draft {
  if (answer.type === "dodge") return { parry: answer.parry, modifier: answer.modifier };
  return answer.type === "turn" ? actionDraft(context, id, answer.deed) : {};
}

function actionDraft(context: ViewContext<Maim>, id: string, deed: TurnAction): Draft {
  const { scene } = context;
  if ("note" in deed && "item" in deed) {
    const { action, item, note, target } = deed;
    return { action, item, note, on: target ?? NONE, ...aimDraft(context, aimOf(deed), aimField(item)) };
  }
  if ("part" in deed) return { action: deed.action, wound: woundKey(deed) };
  if (deed.action === "move")
    return { action: "move", dash: deed.dash, ...destinationDraft(deed.to, planMove(scene, id, deed.to, USUAL_SPEED)) };
  if (deed.action !== "attack") return fieldsOf(deed);
  const { presses, via, dash, ...plan } = deed;
  return { ...fieldsOf(plan), ...pressesDraft(presses), ...viaDraft({ via }), ...(dash ? { dash } : {}) };
}

function fieldsOf(values: Record<string, Draft[string] | null>): Draft {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? NONE]));
}
