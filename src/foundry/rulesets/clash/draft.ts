import type { Answer } from "../../../rules/clash/answers.ts";
import type { Draft } from "../../views/ask.ts";
import { NONE } from "../../views/options.ts";

export function draftOf(answer: Answer): Draft {
  if (answer.type !== "card") return {};
  const fields = Object.fromEntries(Object.entries(answer.card).map(([name, value]) => [name, value ?? NONE]));
  const target = fields["target"] ?? NONE;
  return { ...fields, on: target, patient: target };
}
