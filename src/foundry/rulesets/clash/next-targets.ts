import { isStanding } from "../../../rules/clash/battlefield.ts";
import { furtherAttacks } from "../../../rules/clash/further-attacks.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { areFoes } from "../../../rules/core/scene.ts";
import { t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";
import { nearestFirst } from "../../views/ground.ts";
import { fighterOptions, NONE } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";

export function nextField(index: number): string {
  return `next${index}`;
}

/** Where a creature's further attacks go. Nothing is asked unless there is a choice, and each opens on the same foe. */
export function askNextTargets(context: ViewContext<Clash>, ask: Ask, id: string, first: string): { next?: string[] } {
  const { scene } = context;
  const count = furtherAttacks(scene, id);
  if (count === 0) return {};
  const foes = fighterOptions(context, (other) => isStanding(scene, other) && areFoes(scene, id, other));
  if (foes.every(({ value }) => value === first)) return {};
  const options = [{ value: NONE, label: t("form.sameFoe") }, ...nearestFirst(context, id, foes)];
  const next: string[] = [];
  for (let index = 0; index < count; index++) {
    const chosen = ask.select(nextField(index), t("form.further", { number: index + 2 }), options, NONE);
    next.push(chosen === null || chosen === NONE ? (next.at(-1) ?? first) : chosen);
  }
  return next.every((foe) => foe === first) ? {} : { next };
}
