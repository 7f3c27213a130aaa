import { areFoes, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { MAX_DISADVANTAGES, type Ruling } from "../../../rules/maim/answers.ts";
import { bandBetween, foesOf, isStanding } from "../../../rules/maim/field.ts";
import { isUp } from "../../../rules/maim/fighter.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import type { Ask } from "../../forms/ask.ts";
import { applying, type Form } from "../../forms/form.ts";
import { glyph } from "../../system.ts";
import { t } from "../../words.ts";
import { fighterOptions, NONE } from "../options.ts";
import type { Deed, Setting } from "../view.ts";
import { strikeForm } from "./attack-form.ts";
import { CARE } from "./care.ts";
import { askBand, askEffect, EFFECTS } from "./fields.ts";
import { checkBar, contestBar } from "./odds.ts";

const range: Deed<Maim> = {
  id: "range",
  icon: glyph("path-distance"),
  places: ["tracker"],
  makes: "band",
  offered: ({ scene }, id) => foesOf(scene, id).length > 0,
  form(setting, fighter, ask) {
    const { scene } = setting;
    const foes = fighterOptions(setting, (id) => foesOf(scene, fighter).includes(id));
    const options = [{ value: NONE, label: t("maim.form.allFoes") }, ...foes];
    const chosen = ask.select("foe", t("form.against"), options, scene.fight.state.turn?.fighter);
    const foe = chosen === NONE ? null : chosen;
    const band = askBand(ask, foe === null ? scene.fight.state.band : bandBetween(scene, fighter, foe));
    return { sentence: t("maim.ask.range"), choices: applying({ type: "band", fighter, foe, band }) };
  },
};

const footing: Deed<Maim> = {
  id: "footing",
  icon: glyph("falling"),
  places: ["tracker"],
  makes: "footing",
  offered: ({ scene }, id) => isStanding(scene, id),
  form({ scene }, fighter, ask) {
    const now = footingOf(scene, fighter);
    return {
      sentence: t("maim.ask.footing"),
      choices: applying({
        type: "footing",
        fighter,
        disadvantages: ask.number(
          "disadvantages",
          t("maim.form.disadvantages"),
          0,
          MAX_DISADVANTAGES,
          now.disadvantages,
        ),
        prone: ask.toggle("prone", t("status.prone"), now.prone),
        release: ask.toggle("release", t("maim.form.release")),
      }),
    };
  },
};

const strike: Deed<Maim> = {
  id: "strike",
  icon: glyph("crossed-swords"),
  places: ["sheet"],
  makes: "strike",
  offered: ({ scene }, id) => isUp(fighterOf(scene, id)),
  form: strikeForm,
};

const check: Deed<Maim> = {
  id: "check",
  icon: glyph("perspective-dice-six-faces-four"),
  places: ["sheet", "tracker"],
  makes: "check",
  form({ scene }, fighter, ask) {
    const modifier = ask.modifier();
    return {
      sentence: t("maim.ask.check"),
      odds: [checkBar(scene, fighter, modifier)],
      choices: [{ label: t("form.roll"), answer: { type: "check", fighter, modifier } }],
    };
  },
};

const contest: Deed<Maim> = {
  id: "contest",
  icon: glyph("biceps"),
  places: ["sheet", "tracker"],
  makes: "contest",
  form(setting, fighter, ask) {
    const others = fighterOptions(setting, (id) => id !== fighter);
    const foe = ask.select("foe", t("form.against"), others, setting.target);
    if (foe === null) return { sentence: t("form.nobodyToContest"), choices: [] };
    const modifier = ask.modifier();
    return {
      sentence: t("maim.ask.contest"),
      odds: [contestBar(setting.scene, fighter, foe, modifier)],
      choices: [{ label: t("form.roll"), answer: { type: "contest", fighter, foe, modifier } }],
    };
  },
};

const effect: Deed<Maim> = {
  id: "effect",
  icon: glyph("bleeding-wound"),
  places: ["tracker"],
  makes: "effect",
  form(setting, fighter, ask) {
    const { scene } = setting;
    const chosen = askEffect(ask, EFFECTS);
    const holders = fighterOptions(setting, (id) => isStanding(scene, id) && areFoes(scene, id, fighter));
    const by = chosen.kind === "grapple" ? ask.select("by", t("maim.form.heldBy"), holders) : null;
    return { sentence: t("maim.ask.effect"), choices: applying({ type: "effect", fighter, effect: chosen, by }) };
  },
};

export const DEEDS: readonly Deed<Maim>[] = [range, footing, strike, check, contest, effect, ...CARE];

export function fieldForm({ scene }: Setting<Maim>, ask: Ask): Form<Ruling> {
  return {
    sentence: t("maim.ask.field"),
    choices: applying({ type: "field", band: askBand(ask, scene.fight.state.band) }),
  };
}
