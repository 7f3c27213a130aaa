import { EFFECTS, type Check, type Contest, type Effect } from "../../../rules/clash/answers.ts";
import { effort } from "../../../rules/clash/checks.ts";
import { ATHLETICS, rankOf } from "../../../rules/clash/fighter.ts";
import { chanceToPass } from "../../../rules/clash/odds.ts";
import { plainTerms } from "../../../rules/clash/rulings.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../forms/ask.ts";
import { t } from "../../words.ts";
import type { Asked } from "../common-commands.ts";
import { wordOptions } from "../options.ts";
import type { Setting } from "../view.ts";
import { contestBar, passBar } from "./odds.ts";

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

export function askCheck(setting: Setting<Clash>, ask: Ask, id: string): Asked<Check> {
  const terms = { skill: askSkill(setting, ask, "skill", id), modifier: ask.modifier() };
  const chance = chanceToPass(effort(setting.scene, id, "contest", terms.skill, terms));
  return { terms, odds: [passBar(t("clash.deeds.check"), chance, "check")] };
}

export function askContest(setting: Setting<Clash>, ask: Ask, id: string, foe: string): Asked<Contest> {
  const skill = askSkill(setting, ask, "skill", id);
  const terms = { foe, skill, against: askSkill(setting, ask, "against", foe, skill), modifier: ask.modifier() };
  const rolls = plainTerms(setting.scene, { ...terms, fighter: id });
  return { terms, odds: [contestBar(setting, t("clash.deeds.contest"), rolls)] };
}
