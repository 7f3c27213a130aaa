import { isSpread } from "../../../rules/core/ground/distance.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { FIGHT_CONDITIONS, Ruling } from "../../../rules/margin/answers.ts";
import { spellOf } from "../../../rules/margin/casting.ts";
import { USUAL_DIFFICULTY } from "../../../rules/margin/checks.ts";
import { isUp } from "../../../rules/margin/fighter.ts";
import { margin } from "../../../rules/margin/index.ts";
import { limbsLeft } from "../../../rules/margin/injuries.ts";
import type { Injury } from "../../../rules/margin/sheet.ts";
import type { Fighter, Margin, Spell } from "../../../rules/margin/types.ts";
import { applying } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { contestCommand, effectCommand, skillCheckCommand, strikeCommand } from "../../views/common-commands.ts";
import { oldMaimingCommand } from "../../views/maiming.ts";
import { fighterOptions } from "../../views/options.ts";
import { permits } from "../../views/permitted.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { CARE } from "./care.ts";
import { askCheck, askContest, askDifficulty, askEffect, askInjury, askModifier, optionsFor } from "./fields.ts";
import { castBar } from "./odds.ts";
import { strikeForm } from "./out-of-fight-attack.ts";
import { fightConditionName, injuryHint, injuryText } from "./words.ts";

const footing: Command<Margin> = {
  id: "footing",
  icon: glyph("footsteps"),
  places: ["tracker"],
  makes: "footing",
  offered: ({ scene }, id) => isPresent(scene, id),
  form(context, fighter, ask) {
    const now = footingOf(context.scene, fighter);
    const byHand = !isSpread(context.scene);
    const apart = fighterOptions(context, (id) => byHand && id !== fighter && isPresent(context.scene, id))
      .filter(({ value, label }) =>
        ask.toggle(`from-${value}`, t("margin.tag.apart", { names: label }), now.apart.includes(value)),
      )
      .map(({ value }) => value);
    const has = (plight: (typeof FIGHT_CONDITIONS)[number]): boolean =>
      ask.toggle(plight, fightConditionName(plight), now[plight]);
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

/** A spell that has a use is cast by a click on it. */
function spellsToRule(fighter: Fighter): Spell[] {
  return fighter.items.spell.filter(({ id }) => !actionPowerOf(fighter, id));
}

const cast: Command<Margin> = {
  id: "cast",
  icon: glyph("magic-swirl"),
  places: ["sheet"],
  makes: "cast",
  offered: ({ scene }, id) => isUp(fighterOf(scene, id)) && spellsToRule(fighterOf(scene, id)).length > 0,
  form(context, fighter, ask) {
    const caster = fighterOf(context.scene, fighter);
    const chosen = ask.select("spell", t("form.spell"), optionsFor(context, fighter, spellsToRule(caster)));
    const spell = spellOf(caster, chosen ?? "");
    if (!spell) return { sentence: t("refusal.nothingToUse"), choices: [] };
    const [modifier, difficulty] = [ask.modifier(), askDifficulty(ask, spell.stats.difficulty || USUAL_DIFFICULTY)];
    return {
      sentence: t("margin.ask.check"),
      odds: [castBar(context, fighter, spell, difficulty, modifier)],
      choices: [{ label: t("form.roll"), answer: { type: "cast", fighter, spell: spell.id, difficulty, modifier } }],
    };
  },
};

const effect = effectCommand(
  "margin",
  (context: ViewContext<Margin>, ask, fighter) => ({
    terms: { effect: askEffect(context, ask, ["damage", "heal", "condition"], () => fighter) },
  }),
  { icon: glyph("healing"), places: ["sheet", "tracker"] },
);

const SCAR: Injury = { location: "torso", effect: "scar", text: "" };

function injuring(fighter: string, injury: Injury): Ruling {
  return { type: "effect", fighter, effect: { kind: "injury", injury } };
}

const injure: Command<Margin> = {
  id: "injure",
  icon: glyph("broken-bone"),
  places: ["sheet", "tracker"],
  makes: "effect",
  offered: (context, fighter) => permits(margin, context, fighter, injuring(fighter, SCAR)),
  form(context, fighter, ask) {
    const [suggestion] = fighterOf(context.scene, fighter).stats.suggestedInjuries;
    const injury = askInjury(
      context,
      ask,
      fighter,
      suggestion?.location ?? "torso",
      () => suggestion?.effect ?? "scar",
    );
    return {
      sentence: suggestion
        ? t("margin.card.suggested", { injury: injuryText(context, fighter, suggestion) })
        : t("margin.ask.injure"),
      notes: [injuryHint(context, fighter, injury)],
      choices: applying(injuring(fighter, injury)),
    };
  },
};

const mend: Command<Margin> = {
  id: "mend",
  icon: glyph("stitched-wound"),
  places: ["sheet", "tracker"],
  makes: "mend",
  offered: ({ scene }, id) => fighterOf(scene, id).stats.injuries.length > 0,
  form(context, fighter, ask) {
    const { injuries } = fighterOf(context.scene, fighter).stats;
    const options = injuries.map((each, place) => ({
      value: String(place),
      label: injuryText(context, fighter, each),
    }));
    const injury = injuries[Number(ask.select("which", t("margin.form.injury"), options))];
    return { sentence: t("margin.ask.mend"), choices: injury ? applying({ type: "mend", fighter, injury }) : [] };
  },
};

export const COMMANDS: readonly Command<Margin>[] = [
  footing,
  skillCheckCommand("margin", glyph("perspective-dice-six-faces-four"), askCheck),
  contestCommand("margin", askContest),
  strikeCommand(glyph("crossed-swords"), isUp, strikeForm),
  cast,
  ...CARE,
  effect,
  injure,
  mend,
  oldMaimingCommand("margin", ({ scene }: ViewContext<Margin>, id) => limbsLeft(fighterOf(scene, id))),
];
