import { inReach, isSpread } from "../../../rules/core/ground/distance.ts";
import { areFoes, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { BANDS, MAX_DISADVANTAGES, type Ruling } from "../../../rules/maim/answers.ts";
import { bandBetween, foesOf, isAwake, isMeleeBand, isStanding } from "../../../rules/maim/battlefield.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { limbsLeft } from "../../../rules/maim/wounds.ts";
import type { Ask } from "../../views/ask.ts";
import { applying, type Form } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { contestCommand, effectCommand, skillCheckCommand, strikeCommand } from "../../views/common-commands.ts";
import { oldMaimingCommand } from "../../views/maiming.ts";
import { fighterOptions, NONE } from "../../views/options.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { CARE } from "./care.ts";
import { askBand, askCheck, askContest, askEffect, EFFECTS } from "./fields.ts";
import { strikeForm } from "./out-of-fight-attack.ts";

const range: Command<Maim> = {
  id: "range",
  icon: glyph("path-distance"),
  places: ["tracker"],
  makes: "band",
  offered: ({ scene }, id) => foesOf(scene, id).some((foe) => inReach(scene, id, foe)),
  form(context, fighter, ask) {
    const { scene } = context;
    const foes = fighterOptions(context, (id) => foesOf(scene, fighter).includes(id) && inReach(scene, fighter, id));
    const options = [{ value: NONE, label: t("maim.form.allFoes") }, ...foes];
    const chosen = ask.select("foe", t("form.against"), options, scene.fight.state.turn?.fighter);
    const foe = chosen === NONE ? null : chosen;
    const spread = isSpread(scene);
    const usual = spread ? "standard" : scene.fight.state.band;
    const likely = foe === null ? usual : bandBetween(scene, fighter, foe);
    const band = askBand(ask, likely, spread ? BANDS.filter(isMeleeBand) : BANDS);
    return { sentence: t("maim.ask.range"), choices: applying({ type: "band", fighter, foe, band }) };
  },
};

const footing: Command<Maim> = {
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

const effect = effectCommand("maim", (context: ViewContext<Maim>, ask, fighter) => {
  const { scene } = context;
  const chosen = askEffect(ask, EFFECTS, () => fighterOf(scene, fighter));
  const holders = fighterOptions(
    context,
    (id) => isStanding(scene, id) && areFoes(scene, id, fighter) && inReach(scene, id, fighter),
  );
  const by = chosen.kind === "grapple" ? ask.select("by", t("maim.form.heldBy"), holders) : null;
  return { terms: { effect: chosen, by } };
});

export const COMMANDS: readonly Command<Maim>[] = [
  range,
  footing,
  strikeCommand(glyph("crossed-swords"), isAwake, strikeForm),
  skillCheckCommand("maim", glyph("perspective-dice-six-faces-four"), askCheck),
  contestCommand("maim", askContest),
  effect,
  ...CARE,
  oldMaimingCommand("maim", ({ scene }: ViewContext<Maim>, id) => limbsLeft(fighterOf(scene, id))),
];

export function fieldForm({ scene }: ViewContext<Maim>, ask: Ask): Form<Ruling> {
  if (isSpread(scene)) return { sentence: t("maim.refusal.bandsFollowGround"), choices: [] };
  return {
    sentence: t("maim.ask.field"),
    choices: applying({ type: "field", band: askBand(ask, scene.fight.state.band) }),
  };
}
