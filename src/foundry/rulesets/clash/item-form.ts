import { PLAIN, usables } from "../../../rules/clash/cards.ts";
import { MAGIC } from "../../../rules/clash/magic.ts";
import type { Clash, Scene } from "../../../rules/clash/types.ts";
import { actionFor, powerOn, readyPowers, type ItemCard } from "../../../rules/clash/uses.ts";
import { planUse } from "../../../rules/core/magic/tactics.ts";
import { best } from "../../../rules/core/values.ts";
import { t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";
import { itemOptions } from "../../views/options.ts";
import { askAim, type AskedAim } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { sidearm } from "./likely.ts";

/** The part of a card's form that picks a spell or an item, and aims its use. */

/** It differs from an attack's `target`, so that a foe who was picked for a blow is not then healed. */
export const AIM_FIELD = "aim";

type Action = ItemCard["action"];

/** What can be used, and anything spent that was clicked on the sheet, so that the form says why it can't be. */
export function itemChoices(scene: Scene, id: string, action: Action, ask: Ask): string[] {
  const [ready, item] = [usables(scene, id, action), String(ask.drafted("item") ?? "")];
  const isSpent = !ready.includes(item) && powerOn(scene, id, { action, item, target: null, ...PLAIN });
  return isSpent ? [...ready, item] : ready;
}

function likelyItem(scene: Scene, id: string, action: Action): string | undefined {
  const powers = readyPowers(scene, id).filter((power) => actionFor(power) === action);
  const spare = action === "item" ? sidearm(scene, id) : undefined;
  return spare ?? best(powers, (power) => planUse(MAGIC, scene, id, power).worth)?.id;
}

/** Null if there is nothing to choose. `use` is there only for an item that has one. */
export function askItem(
  context: ViewContext<Clash>,
  ask: Ask,
  id: string,
  action: Action,
): { item: string; use?: AskedAim } | null {
  const { scene } = context;
  const options = itemOptions(context, id, itemChoices(scene, id, action, ask));
  const item = ask.select(
    "item",
    t(action === "cast" ? "form.spell" : "form.item"),
    options,
    likelyItem(scene, id, action),
  );
  if (item === null) return null;
  const power = powerOn(scene, id, { action, item, target: null, ...PLAIN });
  return power ? { item, use: askAim(context, MAGIC, ask, id, power, { name: AIM_FIELD }) } : { item };
}
