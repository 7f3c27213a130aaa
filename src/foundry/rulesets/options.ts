import type { Types } from "../../rules/core/ruleset.ts";
import { everyone } from "../../rules/core/scene.ts";
import type { Option } from "../forms/ask.ts";
import { t } from "../words.ts";
import type { Setting } from "./view.ts";

/** The value of an option that means nobody, or bare hands. No id looks like it. */
export const NONE = "-";

/** The fighters that this user can see and that pass the test. */
export function fighterOptions<T extends Types>(setting: Setting<T>, test: (id: string) => boolean): Option[] {
  return everyone(setting.scene)
    .filter((id) => setting.visible(id) && test(id))
    .map((id) => ({ value: id, label: setting.name(id) }));
}

export function itemOptions<T extends Types>(setting: Setting<T>, fighter: string, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ value: id, label: setting.item(fighter, id) }));
}

/** Options labelled by the strings under `prefix`. */
export function wordOptions<V extends string>(prefix: string, values: readonly V[]): Option<V>[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
}
