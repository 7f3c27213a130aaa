import type { Answer, TurnAction, TurnActionOf } from "../../../rules/maim/answers.ts";
import type { Draft } from "../../views/ask.ts";
import { NONE } from "../../views/options.ts";

export function woundKey({ target, part }: TurnActionOf<"clamp" | "release" | "tourniquet">): string {
  return `${target}-${part}`;
}

/** A block, a limb and the number of dice in a dodge are buttons, and a verdict's form opens as the tactics answer it. */
export function draftOf(answer: Answer): Draft {
  if (answer.type === "dodge") return { parry: answer.parry, modifier: answer.modifier };
  return answer.type === "turn" ? actionDraft(answer.deed) : {};
}

function actionDraft(deed: TurnAction): Draft {
  if ("part" in deed) return { action: deed.action, wound: woundKey(deed) };
  if (deed.action !== "attack") return fieldsOf(deed);
  const { presses, ...plan } = deed;
  return fieldsOf({ ...plan, ...presses });
}

function fieldsOf(values: Record<string, Draft[string] | null>): Draft {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? NONE]));
}
