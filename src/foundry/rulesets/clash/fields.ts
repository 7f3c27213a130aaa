import { EFFECTS, type Effect } from "../../../rules/clash/answers.ts";
import { ATHLETICS, rankOf } from "../../../rules/clash/fighter.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../forms/ask.ts";
import { t } from "../../words.ts";
import { wordOptions } from "../options.ts";
import type { Setting } from "../view.ts";

/** One of a fighter's skills, or none. */
export function askSkill(
  setting: Setting<Clash>,
  ask: Ask,
  name: string,
  id: string,
  likely: string = ATHLETICS,
): string {
  const fighter = fighterOf(setting.scene, id);
  const keys = new Set([...fighter.items.skill.map(({ key }) => key), likely, ""]);
  const options = [...keys].map((key) => ({
    value: key,
    label: t("clash.pool", { skill: setting.skill(id, key), count: rankOf(fighter, key) }),
  }));
  return ask.select(name, t("form.rolls", { name: setting.name(id) }), options, likely) ?? "";
}

export function askEffect(
  ask: Ask,
  name: string,
  label: string,
  likely: Effect,
  effects: readonly Effect[] = EFFECTS,
): Effect {
  return ask.select(name, label, wordOptions("clash.effect", effects), likely) ?? likely;
}
