import { EFFECTS, type Check, type Contest, type Effect } from "../../../rules/clash/answers.ts";
import { effort } from "../../../rules/clash/checks.ts";
import { ATHLETICS, rankOf } from "../../../rules/clash/fighter.ts";
import { chanceToPass } from "../../../rules/clash/odds.ts";
import { plainTerms } from "../../../rules/clash/rulings.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { best } from "../../../rules/core/values.ts";
import type { Ask } from "../../views/ask.ts";
import { t } from "../../lib/words.ts";
import { askOtherSide, type Asked } from "../../views/common-commands.ts";
import { wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { contestBar, passBar, rollNotes } from "./odds.ts";

/** One of a fighter's skills, or none. */
export function askSkill(
  context: ViewContext<Clash>,
  ask: Ask,
  name: string,
  id: string,
  likely: string = ATHLETICS,
): string {
  const fighter = fighterOf(context.scene, id);
  const keys = new Set([...fighter.items.skill.map(({ key }) => key), likely, ""]);
  const options = [...keys].map((key) => ({
    value: key,
    label: t("clash.pool", { skill: context.skill(id, key), count: rankOf(fighter, key) }),
  }));
  return ask.select(name, t("form.rolls", { name: context.name(id) }), options, likely) ?? "";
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

export function askCheck(context: ViewContext<Clash>, ask: Ask, id: string): Asked<Check> {
  const terms = { skill: askSkill(context, ask, "skill", id), modifier: ask.modifier() };
  const roll = effort(context.scene, id, "contest", terms.skill, terms);
  return {
    terms,
    notes: rollNotes(context, roll),
    odds: [passBar(t("clash.deeds.check"), chanceToPass(roll), "check")],
  };
}

export function askContest(context: ViewContext<Clash>, ask: Ask, id: string, foe: string): Asked<Contest> {
  const skill = askSkill(context, ask, "skill", id);
  const { terms: against, notes: said = [] } = askOtherSide(
    context,
    foe,
    () => askSkill(context, ask, "against", foe, skill),
    () => best(fighterOf(context.scene, foe).items.skill, ({ stats }) => stats.rank)?.key ?? "",
  );
  const terms = { foe, skill, against, modifier: ask.modifier() };
  const rolls = plainTerms(context.scene, { ...terms, fighter: id });
  const notes = [...said, ...rollNotes(context, rolls.first, rolls.second)];
  return { terms, notes, odds: [contestBar(context, t("clash.deeds.contest"), rolls)] };
}
