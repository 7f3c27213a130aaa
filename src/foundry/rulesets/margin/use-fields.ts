import type { Power } from "../../../rules/core/fighter.ts";
import { actionPowerOf, usablePowers } from "../../../rules/core/magic/powers.ts";
import { fighterOf, isPresent } from "../../../rules/core/scene.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { MAGIC } from "../../../rules/margin/magic.ts";
import { checkSpell } from "../../../rules/margin/shots.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import { using, type Using } from "../../../rules/margin/uses.ts";
import { t } from "../../lib/words.ts";
import { bounded, type Ask } from "../../views/ask.ts";
import { nearestFirst } from "../../views/ground.ts";
import { fighterOptions } from "../../views/options.ts";
import { askAim } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { askOptional } from "./fields.ts";
import type { Outlook } from "./odds.ts";

/** Every spell, whether or not it has figures. Those that have a use and can still be cast come first. */
export function castable(fighter: Fighter): { id: string }[] {
  const isSpell = ({ type, use }: Power): boolean => type === "spell" && use.when === "action";
  const all = [
    ...usablePowers(fighter).filter(isSpell),
    ...fighter.items.spell,
    ...(fighter.powers ?? []).filter(isSpell),
  ];
  return [...new Set(all.map(({ id }) => id))].map((id) => ({ id }));
}

/** What can be used with an action, other than a spell. */
export function usable(fighter: Fighter): Power[] {
  return usablePowers(fighter).filter(({ type }) => type !== "spell");
}

/** The name of the field that aims a use. Each item has its own, so that a bolt's target is never a healing's too. */
export function aimField(slot: number, item: string): string {
  return `target${slot}-${item}`;
}

/** Asks whom an item is for. What its use would come to is added to the `outlook`. */
export function askUsing(
  context: ViewContext<Margin>,
  ask: Ask,
  id: string,
  { slot, item }: { slot: number; item: string },
  outlook: Outlook,
): Using {
  const { scene } = context;
  const power = actionPowerOf(fighterOf(scene, id), item);
  if (!power) {
    const present = nearestFirst(
      context,
      id,
      fighterOptions(context, (other) => isPresent(scene, other)),
      (other) => checkSpell(scene, id, { action: "cast", spell: item, target: other }),
    );
    const target = askOptional(ask, `on${slot}`, t("form.target"), t("form.nobody"), present, context.target);
    return { action: "cast", spell: item, target };
  }
  const modifier = bounded(ask.drafted("modifier"), -LIMITS.modifier, LIMITS.modifier, 0);
  const { aim, notes, odds, warnings } = askAim(context, MAGIC, ask, id, power, {
    name: aimField(slot, item),
    modifier,
  });
  const [does, ...rest] = notes;
  outlook.notes.push(t("margin.odds.does", { item: power.name, does: does ?? "" }), ...rest);
  outlook.warnings.push(...warnings);
  for (const bar of odds) {
    const label =
      bar.label === power.name ? bar.label : t("margin.odds.withWeapon", { weapon: power.name, target: bar.label });
    outlook.odds.push({ ...bar, label });
  }
  return using(power, aim);
}
