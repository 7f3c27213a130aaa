import { EFFECTS, type Ruling } from "../../../rules/clash/answers.ts";
import { isStanding } from "../../../rules/clash/battlefield.ts";
import { isUp } from "../../../rules/clash/fighter.ts";
import { groupOf, moraleOf } from "../../../rules/clash/morale.ts";
import { moraleOdds } from "../../../rules/clash/odds.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { SIDES } from "../../../rules/core/fighter.ts";
import { areFoes, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import type { Ask } from "../../forms/ask.ts";
import { applying, type Form } from "../../forms/form.ts";
import { glyph } from "../../system.ts";
import { t } from "../../words.ts";
import { contestCommand, effectCommand, skillCheckCommand, strikeCommand } from "../common-commands.ts";
import { fighterOptions, wordOptions } from "../options.ts";
import type { Deed, Setting } from "../view.ts";
import { CARE } from "./care.ts";
import { askCheck, askContest, askEffect } from "./fields.ts";
import { harmBar, passBar } from "./odds.ts";
import { strikeForm } from "./out-of-fight-attack.ts";

const isNpc: Deed<Clash>["offered"] = ({ scene }, id) => !fighterOf(scene, id).pc;
const group: Deed<Clash> = {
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

const footing: Deed<Clash> = {
  id: "footing",
  icon: glyph("sword-clash"),
  places: ["tracker"],
  makes: "footing",
  offered: ({ scene }, id) => isStanding(scene, id),
  form(setting, fighter, ask) {
    const { scene } = setting;
    const now = footingOf(scene, fighter);
    const engaged = fighterOptions(setting, (id) => isStanding(scene, id) && areFoes(scene, fighter, id))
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

const morale: Deed<Clash> = {
  id: "morale",
  icon: glyph("screaming"),
  places: ["sheet", "tracker"],
  makes: "morale",
  offered: (setting, id) => isNpc(setting, id) && isStanding(setting.scene, id),
  form({ scene }, fighter, ask) {
    const fellows = scene.fight.stage === "running" ? groupOf(scene, fighter) : [fighter];
    const wholeGroup = fellows.length > 1 && ask.toggle("wholeGroup", t("clash.form.wholeGroup"));
    const modifier = ask.modifier();
    const score = moraleOf(scene, wholeGroup ? fellows : [fighter]);
    return {
      sentence: t("clash.ask.morale", { score }),
      odds: [passBar(t("clash.deeds.morale"), moraleOdds(score + modifier), "check")],
      choices: [{ label: t("form.roll"), answer: { type: "morale", fighter, wholeGroup, modifier } }],
    };
  },
};

const effect = effectCommand("clash", (setting: Setting<Clash>, ask, fighter) => {
  const chosen = askEffect(
    ask,
    "effect",
    t("clash.form.effect"),
    "hit",
    EFFECTS.filter((each) => each !== "nothing"),
  );
  const holders = fighterOptions(setting, (id) => isStanding(setting.scene, id) && areFoes(setting.scene, id, fighter));
  const by = chosen === "grapple" ? ask.select("by", t("clash.form.heldBy"), holders) : null;
  const modifier = chosen === "hit" ? ask.modifier() : 0;
  return {
    terms: { effect: chosen, by, modifier },
    odds: chosen === "hit" ? [harmBar(setting, fighter, modifier)] : [],
  };
});

export const DEEDS: readonly Deed<Clash>[] = [
  group,
  footing,
  skillCheckCommand("clash", glyph("perspective-dice-six-faces-four"), askCheck),
  contestCommand("clash", askContest),
  morale,
  strikeCommand(glyph("thrown-daggers"), isUp, strikeForm),
  effect,
  ...CARE,
];

export function fieldForm({ scene: { fight } }: Setting<Clash>, ask: Ask): Form<Ruling> {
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
