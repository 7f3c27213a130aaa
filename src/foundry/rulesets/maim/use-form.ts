import { checkShot } from "../../../rules/core/ground/distance.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf, isPresent } from "../../../rules/core/scene.ts";
import { MAGIC } from "../../../rules/maim/magic.ts";
import type { Fighter, Maim } from "../../../rules/maim/types.ts";
import { actionFor, usables, type Using } from "../../../rules/maim/uses.ts";
import { t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";
import { nearestFirst } from "../../views/ground.ts";
import { fighterOptions, itemOptions, NONE } from "../../views/options.ts";
import { askAim } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import type { Drafted } from "./attack-form.ts";
import { aimField } from "./draft.ts";

/** What can be cast or used. Something spent that has been clicked on the sheet is listed too, so that the form can say why not. */
export function itemsFor(fighter: Fighter, ask: Ask, action: Using["action"]): string[] {
  const ids = usables(fighter, action);
  const clicked = actionPowerOf(fighter, String(ask.drafted("item")));
  return clicked && actionFor(clicked.type) === action && !ids.includes(clicked.id) ? [...ids, clicked.id] : ids;
}

/** What the GM is told of a deed that needs a verdict. */
export function askOffScript(context: ViewContext<Maim>, id: string, ask: Ask): Pick<Using, "target" | "note"> {
  const others = fighterOptions(context, (other) => isPresent(context.scene, other));
  const options = nearestFirst(context, id, others, (other) => checkShot(context.scene, id, other));
  const nobody = { value: NONE, label: t("form.nobody") };
  const aimed = ask.select("on", t("form.target"), [nobody, ...options], context.target);
  return { target: aimed === NONE ? null : aimed, note: ask.text("note", t("form.note")) };
}

export function draftUsing(
  context: ViewContext<Maim>,
  id: string,
  ask: Ask,
  action: Using["action"],
): Drafted<Using> | null {
  const fighter = fighterOf(context.scene, id);
  const label = t(action === "cast" ? "form.spell" : "form.item");
  const item = ask.select("item", label, itemOptions(context, id, itemsFor(fighter, ask, action)));
  if (item === null) return null;
  const power = actionPowerOf(fighter, item);
  if (!power) return { deed: { action, item, ...askOffScript(context, id, ask) }, sentence: t(`maim.ask.${action}`) };
  const { aim, ...remarks } = askAim(context, MAGIC, ask, id, power, { name: aimField(item) });
  return {
    deed: { action, item, target: null, note: "", aim },
    sentence: t(`maim.ask.using.${action}`, { item: power.name }),
    ...remarks,
  };
}
