import { fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { PLIGHTS, Ruling } from "../../../rules/margin/answers.ts";
import { poolOf } from "../../../rules/margin/checks.ts";
import { margin } from "../../../rules/margin/index.ts";
import type { Injury } from "../../../rules/margin/sheet.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { applying } from "../../forms/form.ts";
import { glyph } from "../../system.ts";
import { t } from "../../words.ts";
import { fighterOptions } from "../options.ts";
import { permits } from "../permitted.ts";
import type { Deed } from "../view.ts";
import { askContest, askDifficulty, askEffect, askInjury, askModifier, askTraits } from "./fields.ts";
import { checkBar, contestBar } from "./odds.ts";
import { PEACETIME_DEEDS } from "./peacetime.ts";
import { injuryText, plightName, poolText } from "./words.ts";

const footing: Deed<Margin> = {
  id: "footing",
  icon: glyph("footsteps"),
  places: ["tracker"],
  makes: "footing",
  offered: ({ scene }, id) => isPresent(scene, id),
  form(setting, fighter, ask) {
    const now = footingOf(setting.scene, fighter);
    const apart = fighterOptions(setting, (id) => id !== fighter && isPresent(setting.scene, id))
      .filter(({ value, label }) =>
        ask.toggle(`from-${value}`, t("margin.tag.apart", { names: label }), now.apart.includes(value)),
      )
      .map(({ value }) => value);
    const has = (plight: (typeof PLIGHTS)[number]): boolean => ask.toggle(plight, plightName(plight), now[plight]);
    const plights = { prone: has("prone"), unaware: has("unaware"), helpless: has("helpless") };
    return {
      sentence: t("margin.ask.footing"),
      choices: applying({
        type: "footing",
        fighter,
        apart,
        ...plights,
        modifier: askModifier(ask, "allRolls", now.modifier),
      }),
    };
  },
};

const check: Deed<Margin> = {
  id: "check",
  icon: glyph("perspective-dice-six-faces-four"),
  places: ["sheet", "tracker"],
  makes: "check",
  form(setting, fighter, ask) {
    const traits = askTraits(setting, ask, "attribute", fighter);
    const [modifier, difficulty] = [ask.modifier(), askDifficulty(ask)];
    const pool = poolOf(setting.scene, fighter, traits, modifier);
    return {
      sentence: t("margin.ask.check"),
      odds: [checkBar(t("margin.deeds.check"), pool, difficulty)],
      notes: [poolText(setting, pool)],
      choices: [{ label: t("form.roll"), answer: { type: "check", fighter, traits, modifier, difficulty } }],
    };
  },
};

const contest: Deed<Margin> = {
  id: "contest",
  icon: glyph("biceps"),
  places: ["sheet", "tracker"],
  makes: "contest",
  form(setting, fighter, ask) {
    const others = fighterOptions(setting, (id) => id !== fighter);
    const foe = ask.select("foe", t("form.against"), others, setting.target);
    if (foe === null) return { sentence: t("form.nobodyToContest"), choices: [] };
    const terms = askContest(setting, ask, fighter, foe);
    return {
      sentence: t("margin.ask.contest"),
      odds: [contestBar(setting, fighter, terms)],
      choices: [{ label: t("form.roll"), answer: { type: "contest", fighter, ...terms } }],
    };
  },
};

const effect: Deed<Margin> = {
  id: "effect",
  icon: glyph("healing"),
  places: ["sheet", "tracker"],
  makes: "effect",
  form: (setting, fighter, ask) => ({
    sentence: t("margin.ask.effect"),
    choices: applying({ type: "effect", fighter, effect: askEffect(setting, ask, ["damage", "heal", "condition"]) }),
  }),
};

const SCAR: Injury = { location: "torso", effect: "scar", text: "" };

function injuring(fighter: string, injury: Injury): Ruling {
  return { type: "effect", fighter, effect: { kind: "injury", injury } };
}

const injure: Deed<Margin> = {
  id: "injure",
  icon: glyph("broken-bone"),
  places: ["sheet", "tracker"],
  makes: "effect",
  offered: (setting, fighter) => permits(margin, setting, fighter, injuring(fighter, SCAR)),
  form({ scene }, fighter, ask) {
    const [suggestion] = fighterOf(scene, fighter).stats.suggestedInjuries;
    const injury = askInjury(ask, suggestion?.location ?? "torso", () => suggestion?.effect ?? "scar");
    return {
      sentence: suggestion ? t("margin.card.suggested", { injury: injuryText(suggestion) }) : t("margin.ask.injure"),
      notes: [t(`margin.injuryHint.${injury.effect}`)],
      choices: applying(injuring(fighter, injury)),
    };
  },
};

const mend: Deed<Margin> = {
  id: "mend",
  icon: glyph("stitched-wound"),
  places: ["sheet", "tracker"],
  makes: "mend",
  offered: ({ scene }, id) => fighterOf(scene, id).stats.injuries.length > 0,
  form({ scene }, fighter, ask) {
    const { injuries } = fighterOf(scene, fighter).stats;
    const options = injuries.map((each, place) => ({ value: String(place), label: injuryText(each) }));
    const injury = injuries[Number(ask.select("which", t("margin.form.injury"), options))];
    return { sentence: t("margin.ask.mend"), choices: injury ? applying({ type: "mend", fighter, injury }) : [] };
  },
};

export const DEEDS: readonly Deed<Margin>[] = [footing, check, contest, ...PEACETIME_DEEDS, effect, injure, mend];
