import { EFFECTS, type Ruling } from "../../../rules/clash/answers.ts";
import { isAtHand, isStanding } from "../../../rules/clash/battlefield.ts";
import { checksMorale, isAlert } from "../../../rules/clash/fighter.ts";
import { groupOf, moraleOf } from "../../../rules/clash/morale.ts";
import { moraleOdds } from "../../../rules/clash/odds.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { SIDES } from "../../../rules/core/fighter.ts";
import { areFoes, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import type { Ask } from "../../views/ask.ts";
import { applying, type Form } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { contestCommand, effectCommand, skillCheckCommand, strikeCommand } from "../../views/common-commands.ts";
import { fighterOptions, wordOptions } from "../../views/options.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { CARE } from "./care.ts";
import { askCheck, askContest, askEffect } from "./fields.ts";
import { harmBar, passBar } from "./odds.ts";
import { strikeForm } from "./out-of-fight-attack.ts";

const isNpc: Command<Clash>["offered"] = ({ scene }, id) => !fighterOf(scene, id).pc;
const group: Command<Clash> = {
  id: "group",
  icon: glyph("crown"),
  places: ["tracker"],
  makes: "group",
  offered: isNpc,
  form({ scene }, fighter, ask) {
    const footing = footingOf(scene, fighter);
    const alone = ask.toggle("alone", t("clash.form.alone"), footing.group === null);
    const name = alone ? null : ask.text("group", t("clash.form.group"), footing.group ?? "", LIMITS.name);
    const leader = !alone && ask.toggle("leader", t("clash.form.leader"), footing.leader);
    return {
      sentence: t("clash.ask.group"),
      choices: applying({ type: "group", fighter, group: name, leader }),
    };
  },
};

const footing: Command<Clash> = {
  id: "footing",
  icon: glyph("sword-clash"),
  places: ["tracker"],
  makes: "footing",
  offered: ({ scene }, id) => isStanding(scene, id),
  form(context, fighter, ask) {
    const { scene } = context;
    const now = footingOf(scene, fighter);
    const engaged = fighterOptions(
      context,
      (id) => isStanding(scene, id) && areFoes(scene, fighter, id) && isAtHand(scene, fighter, id),
    )
      .filter(({ value, label }) =>
        ask.toggle(`with-${value}`, t("clash.form.engagedWith", { name: label }), now.engaged.includes(value)),
      )
      .map(({ value }) => value);
    const prone = ask.toggle("prone", t("status.prone"), now.prone);
    const unaware = ask.toggle("unaware", t("status.unaware"), now.unaware);
    const release = ask.toggle("release", t("clash.form.release"));
    return {
      sentence: t("clash.ask.footing"),
      choices: applying({ type: "footing", fighter, engaged, prone, unaware, release }),
    };
  },
};

const morale: Command<Clash> = {
  id: "morale",
  icon: glyph("screaming"),
  places: ["sheet", "tracker"],
  makes: "morale",
  offered: ({ scene }, id) => checksMorale(fighterOf(scene, id)) && isStanding(scene, id),
  form(context, fighter, ask) {
    const { scene } = context;
    const fellows = scene.fight.stage === "running" ? groupOf(scene, fighter) : [fighter];
    const wholeGroup = fellows.length > 1 && ask.toggle("wholeGroup", t("clash.form.wholeGroup"));
    const modifier = ask.modifier();
    const score = moraleOf(scene, wholeGroup ? fellows : [fighter]);
    return {
      sentence: t("clash.ask.morale", { score }),
      notes: modifierNotes(context, fighter, ["morale"]),
      odds: [passBar(t("clash.deeds.morale"), moraleOdds(score + modifier), "check")],
      choices: [{ label: t("form.roll"), answer: { type: "morale", fighter, wholeGroup, modifier } }],
    };
  },
};

const effect = effectCommand("clash", (context: ViewContext<Clash>, ask, fighter) => {
  const chosen = askEffect(
    ask,
    "effect",
    t("clash.form.effect"),
    "hit",
    EFFECTS.filter((each) => each !== "nothing"),
  );
  const holders = fighterOptions(context, (id) => isStanding(context.scene, id) && areFoes(context.scene, id, fighter));
  const by = chosen === "grapple" ? ask.select("by", t("clash.form.heldBy"), holders) : null;
  const modifier = chosen === "hit" ? ask.modifier() : 0;
  return {
    terms: { effect: chosen, by, modifier },
    odds: chosen === "hit" ? [harmBar(context, fighter, modifier)] : [],
  };
});

const slam: Command<Clash> = {
  ...strikeCommand(glyph("sword-clash"), (fighter) => !hasHands(fighter) && isAlert(fighter), strikeForm),
  id: "slam",
};

export const COMMANDS: readonly Command<Clash>[] = [
  group,
  footing,
  skillCheckCommand("clash", glyph("perspective-dice-six-faces-four"), askCheck),
  contestCommand("clash", askContest),
  morale,
  strikeCommand(glyph("thrown-daggers"), (fighter) => hasHands(fighter) && isAlert(fighter), strikeForm),
  slam,
  effect,
  ...CARE,
];

export function fieldForm({ scene: { fight } }: ViewContext<Clash>, ask: Ask): Form<Ruling> {
  const sides = [{ value: "none", label: t("form.nobody") }, ...wordOptions("side", SIDES)];
  const chosen =
    fight.reveals === 0
      ? ask.chips("surprise", t("clash.form.surprise"), sides, fight.state.surprise)
      : fight.state.surprise;
  const surprise = SIDES.find((side) => side === chosen) ?? null;
  const crowd = ask.number("crowd", t("clash.form.crowd"), 1, 20, fight.state.crowd);
  return {
    sentence: t("clash.ask.field"),
    choices: applying({ type: "field", surprise, crowd }),
  };
}
