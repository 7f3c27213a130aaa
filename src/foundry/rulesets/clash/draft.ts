import type { Answer } from "../../../rules/clash/answers.ts";
import { viaOf } from "../../../rules/clash/position.ts";
import { feetToMove, planMove } from "../../../rules/clash/speed.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import type { Draft } from "../../views/ask.ts";
import { destinationDraft, viaDraft } from "../../views/ground.ts";
import { NONE } from "../../views/options.ts";
import { aimDraft } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { AIM_FIELD } from "./item-form.ts";
import { nextField } from "./next-targets.ts";

export function draftOf(context: ViewContext<Clash>, id: string, answer: Answer): Draft {
  if (answer.type !== "card") return {};
  const [{ scene }, { card }] = [context, answer];
  if (card.action === "move") {
    const { to, ...written } = card;
    return { ...written, ...destinationDraft(to, planMove(scene, id, to, feetToMove(scene, id))) };
  }
  const fields: Draft = {};
  for (const [name, value] of Object.entries(card))
    if (value === null) fields[name] = NONE;
    else if (typeof value === "string" || typeof value === "number") fields[name] = value;
  const target = fields["target"] ?? NONE;
  const aim = "aim" in card && card.aim ? aimDraft(context, card.aim, AIM_FIELD) : {};
  if ("next" in card) for (const [index, foe] of (card.next ?? []).entries()) fields[nextField(index)] = foe;
  return { ...fields, ...aim, ...viaDraft({ via: viaOf(card) }), on: target, patient: target };
}
