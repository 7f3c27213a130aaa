import type { Answer, Effect, Stake } from "../../../rules/clash/answers.ts";
import { isMeleeCard, meleeWeapon } from "../../../rules/clash/battlefield.ts";
import { dodgingSkill, skillFor } from "../../../rules/clash/fighter.ts";
import { meleeContest } from "../../../rules/clash/melee.ts";
import type { Clash, Prompt } from "../../../rules/clash/types.ts";
import { MAGIC_LIMITS } from "../../../rules/core/magic/terms.ts";
import { fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { list, sentences, t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { falloutText } from "../../views/magic-words.ts";
import { fighterOptions } from "../../views/options.ts";
import { askFallout } from "../../views/outcomes.ts";
import type { ViewContext } from "../../views/view.ts";
import { askEffect, askSkill } from "./fields.ts";
import { contestBar, rollNotes } from "./odds.ts";

/** The GM sets the stakes of a custom stunt, and its player accepts them. */

type Asked<K extends Prompt["kind"]> = Prompt & { kind: K };
type Side = "win" | "lose";

function askStake(context: ViewContext<Clash>, ask: Ask, side: Side, likely: Effect, on: string): Stake {
  const effect = askEffect(ask, side, t(`clash.form.${side}`, { name: context.name(on) }), likely);
  const text = ask.text(`${side}Text`, t(`clash.form.${side}Text`));
  const others = effect === "nothing" ? [] : fighterOptions(context, (id) => id !== on && isPresent(context.scene, id));
  // In a duel, the only other is the one who wins.
  const also =
    others.length > 1 ? ask.several(`${side}Also`, t("magic.form.also"), others, [], MAGIC_LIMITS.targets) : [];
  const fallout = askFallout(context, ask, {
    field: `${side}More`,
    label: t(`clash.form.${side}More`),
    on: [on, ...also],
  });
  return {
    effect,
    text,
    ...(also.length > 0 ? { also } : {}),
    ...(fallout ? { fallout: { ...fallout, name: text.slice(0, LIMITS.name) || t("clash.title.stunt") } } : {}),
  };
}

export function stakesForm(context: ViewContext<Clash>, { fighter, target }: Asked<"stakes">, ask: Ask): Form<Answer> {
  const { scene } = context;
  const card = footingOf(scene, fighter).play?.card;
  const skill = askSkill(context, ask, "skill", fighter, skillFor(meleeWeapon(scene, fighter)));
  const against = askSkill(context, ask, "against", target, dodgingSkill(fighterOf(scene, target)));
  const hitsBack = footingOf(scene, target).play?.card.action === "melee";
  const win = askStake(context, ask, "win", "nothing", target);
  const lose = askStake(context, ask, "lose", hitsBack ? "hit" : "nothing", fighter);
  return {
    sentence: t("clash.ask.stakes", {
      name: context.name(fighter),
      target: context.name(target),
      note: card?.note ?? "",
    }),
    choices: [{ label: t("clash.form.setStakes"), answer: { type: "stakes", stakes: { skill, against, win, lose } } }],
  };
}

function stakeText(context: ViewContext<Clash>, side: Side, stake: Stake, on: string): string {
  const { effect, text, also = [] } = stake;
  const names = [on, ...also.filter((id) => isPresent(context.scene, id) && context.visible(id))];
  const more = falloutText(context, stake.fallout);
  const fill = { name: list(names.map((id) => context.name(id))), effect: t(`clash.effect.${effect}`) };
  const parts =
    effect === "nothing" && more ? [t(`clash.stake.only.${side}`, { more })] : [t(`clash.stake.${side}`, fill), more];
  return sentences([...parts, text]);
}

export function acceptForm(context: ViewContext<Clash>, { fighter, target, stakes }: Asked<"accept">): Form<Answer> {
  const card = footingOf(context.scene, fighter).play?.card;
  const terms = card && isMeleeCard(card) ? meleeContest(context.scene, fighter, card) : null;
  const skills = t("clash.stake.skills", {
    skill: context.skill(fighter, stakes.skill),
    against: context.skill(target, stakes.against),
  });
  return {
    sentence: t("clash.ask.accept"),
    notes: [
      stakeText(context, "win", stakes.win, target),
      stakeText(context, "lose", stakes.lose, fighter),
      ...(terms ? rollNotes(context, terms.first, terms.second) : []),
    ],
    odds: terms ? [contestBar(context, skills, terms)] : [],
    choices: [true, false].map((accepted) => ({
      label: t(accepted ? "clash.form.accept" : "clash.form.decline"),
      answer: { type: "accept", accepted },
    })),
  };
}
