import type { Types } from "../../rules/core/ruleset.ts";
import { areFoes, everyone } from "../../rules/core/scene.ts";
import type { Option } from "./ask.ts";
import { t } from "../lib/words.ts";
import type { ViewContext } from "./view.ts";

/** The value of an option that means nobody, or bare hands. No id looks like it. */
export const NONE = "-";

/** The fighters that this user can see and that pass the test. */
export function fighterOptions<T extends Types>(context: ViewContext<T>, test: (id: string) => boolean): Option[] {
  return everyone(context.scene)
    .filter((id) => context.visible(id) && test(id))
    .map((id) => ({ value: id, label: context.name(id) }));
}

export function itemOptions<T extends Types>(
  context: ViewContext<T>,
  fighter: string,
  ids: readonly string[],
): Option[] {
  return ids.map((id) => ({ value: id, label: context.item(fighter, id) }));
}

/** Options labelled by the strings under `prefix`. */
export function wordOptions<V extends string>(prefix: string, values: readonly V[]): Option<V>[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
}

/** The same for a template's `selectOptions`: the label of each value. */
export function wordLabels(prefix: string, values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, t(`${prefix}.${value}`)]));
}

/** The foe that falls to this fighter when the `standing` of their side share out the `foes`, so as not to gang up. */
export function shareOfFoes<T extends Types>(
  { scene }: ViewContext<T>,
  id: string,
  standing: readonly string[],
  foes: readonly string[],
): string | undefined {
  const place = standing.filter((other) => !areFoes(scene, id, other)).indexOf(id);
  return foes[place % foes.length];
}
