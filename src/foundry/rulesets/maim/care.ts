import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { tiredItems } from "../../../rules/core/magic/powers.ts";
import { areFoes, fighterOf, isRunning } from "../../../rules/core/scene.ts";
import type { Ruling } from "../../../rules/maim/answers.ts";
import { isStanding } from "../../../rules/maim/battlefield.ts";
import { bleedingParts, isAiling, isBleeding, needsCare } from "../../../rules/maim/bleeding.ts";
import { isLimb, limbAtStake, partsShown, tollOf } from "../../../rules/maim/fighter.ts";
import { maim } from "../../../rules/maim/index.ts";
import { HOURS_OF_SLEEP, restProblems } from "../../../rules/maim/rest.ts";
import { checkRuling } from "../../../rules/maim/rulings.ts";
import { MAX_TALLY, PARTS, type Part } from "../../../rules/maim/sheet.ts";
import type { Maim, Scene } from "../../../rules/maim/types.ts";
import { applying, mapAnswers, type Choice } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { counted, explain, facts, t } from "../../lib/words.ts";
import { atOnce } from "../../views/common-commands.ts";
import { partLabel, partWord } from "../../views/names.ts";
import { fighterOptions } from "../../views/options.ts";
import { permits } from "../../views/permitted.ts";
import type { Command } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { captionOf } from "./body.ts";
import { askHealing } from "./fields.ts";
import { limbForm } from "./prompts.ts";
import { partOptions } from "./words.ts";

/** The ways in which `by` could stop a part bleeding, or let it bleed again. */
function firstAid(scene: Scene, fighter: string, part: Part, by: string | null): Choice<Ruling>[] {
  const able = by === null || hasHands(fighterOf(scene, by));
  const patient = fighterOf(scene, fighter);
  const { stanch } = patient.stats.parts[part];
  const offered = {
    clamp: able && isBleeding(patient, part),
    tourniquet: able && isLimb(part) && needsCare(patient, part),
    release: stanch !== "open",
  };
  return (["clamp", "tourniquet", "release"] as const)
    .filter((type) => offered[type])
    .map((type) => ({
      label: t(`maim.aid.${type}`),
      answer: type === "release" ? { type, fighter, part } : { type, fighter, part, by },
    }));
}

/** What a click on the body diagram opens. */
const part: Command<Maim> = {
  id: "part",
  icon: glyph("bleeding-wound"),
  places: ["panel"],
  makes: "effect",
  form(context, fighter, ask) {
    const { scene } = context;
    const plan = context.bodyPlan(fighter);
    const part =
      ask.select("part", t("maim.form.part"), partOptions(plan, partsShown(fighterOf(scene, fighter)))) ?? "torso";
    const amount = ask.number("wounds", t("maim.form.wounds"), 1, MAX_TALLY, 1);
    const tending = needsCare(fighterOf(scene, fighter), part);
    const alone = !checkRuling(scene, { type: "clamp", fighter, part, by: fighter });
    const helped = tending && !isRunning(scene) && ask.toggle("helped", t("maim.form.helped"), !alone);
    const { armor, hurts } = captionOf(context, fighter, part);
    const effect = { type: "effect", fighter, by: null } as const;
    const hurt: Choice<Ruling> = {
      label: t("maim.form.hurt"),
      answer: { ...effect, effect: { kind: "damage", part, amount, armor: false } },
    };
    const mend: Choice<Ruling> = {
      label: t("maim.form.mend"),
      answer: { ...effect, effect: { kind: "heal", part, wounds: amount, blood: 0 } },
    };
    return {
      sentence: t("maim.ask.part", {
        part: partLabel(plan, part),
        state: facts([armor ?? t("maim.sheet.bare"), ...hurts]),
      }),
      notes: applicable(tending && isRunning(scene) && t("maim.note.aidInFight")),
      choices: [...firstAid(scene, fighter, part, helped ? null : fighter), hurt, mend].filter(({ answer }) =>
        permits(maim, context, fighter, answer),
      ),
    };
  },
};

const aid: Command<Maim> = {
  id: "aid",
  icon: glyph("bandage-roll"),
  places: ["tracker"],
  makes: "tourniquet",
  offered: ({ scene }, id) => isAiling(fighterOf(scene, id)),
  form(context, fighter, ask) {
    const { scene } = context;
    const parts = PARTS.filter((each) => needsCare(fighterOf(scene, fighter), each));
    const wound = ask.select("part", t("maim.form.part"), partOptions(context.bodyPlan(fighter), parts)) ?? "torso";
    const carers = fighterOptions(
      context,
      (id) => isStanding(scene, id) && !areFoes(scene, id, fighter) && hasHands(fighterOf(scene, id)),
    );
    const by = ask.select("by", t("maim.form.carer"), carers, fighter);
    return { sentence: t("maim.ask.aid"), choices: firstAid(scene, fighter, wound, by) };
  },
};

const limb: Command<Maim> = {
  id: "limb",
  icon: glyph("amputation"),
  places: ["sheet"],
  makes: "limb",
  offered: ({ scene }, id) => limbAtStake(fighterOf(scene, id)) !== null,
  form(context, fighter) {
    const part = limbAtStake(fighterOf(context.scene, fighter));
    if (!part) return { sentence: t("maim.refusal.notAtStake"), choices: [] };
    return mapAnswers(limbForm(context, fighter, part), (confirmed) => ({ type: "limb", fighter, part, confirmed }));
  },
};

const treat: Command<Maim> = {
  id: "treat",
  icon: glyph("bandage-roll"),
  places: ["sheet"],
  makes: "treat",
  offered: ({ scene }, fighter) => !checkRuling(scene, { type: "treat", fighter }),
  form: (_setting, fighter) => atOnce({ type: "treat", fighter }),
};

const wait: Command<Maim> = {
  id: "wait",
  icon: glyph("hourglass"),
  places: ["sheet"],
  makes: "wait",
  offered: ({ scene }, id) => bleedingParts(fighterOf(scene, id)).length > 0,
  form: (_setting, fighter, ask) => ({
    sentence: t("maim.ask.wait"),
    choices: [
      {
        label: t("form.roll"),
        answer: { type: "wait", fighter, turns: ask.number("turns", t("maim.form.turns"), 1, 100, 1) },
      },
    ],
  }),
};

const heal: Command<Maim> = {
  id: "heal",
  icon: glyph("healing"),
  places: ["sheet"],
  makes: "effect",
  offered: ({ scene }, id) => tollOf(fighterOf(scene, id)) > 0,
  form: ({ scene }, fighter, ask) => ({
    sentence: t("maim.ask.heal"),
    choices: applying({ type: "effect", fighter, by: null, effect: askHealing(ask, fighterOf(scene, fighter)) }),
  }),
};

const rest: Command<Maim> = {
  id: "rest",
  icon: glyph("campfire"),
  places: ["sheet"],
  makes: "rest",
  form({ scene }, id, ask) {
    const fighter = fighterOf(scene, id);
    const night = {
      hot: ask.toggle("hot", t("maim.form.hot"), true),
      meat: ask.toggle("meat", t("maim.form.meat"), true),
      alcohol: ask.toggle("alcohol", t("maim.form.alcohol")),
      hours: ask.number("hours", t("maim.form.hours"), 0, 24, HOURS_OF_SLEEP),
    };
    return {
      sentence: t("maim.ask.rest", { dice: counted("maim.hitDice", fighter.stats.exhausted) }),
      notes: applicable(tiredItems(fighter).length > 0 && t("maim.note.restUses")),
      // The first problem is the refusal, which the window shows by itself.
      warnings: restProblems(fighter, night)
        .slice(1)
        .map((reason) => explain({ reason }, "maim")),
      choices: [{ label: t("maim.deeds.rest"), answer: { type: "rest", fighter: id, ...night } }],
    };
  },
};

const scar: Command<Maim> = {
  id: "scar",
  icon: glyph("stitched-wound"),
  places: ["panel"],
  makes: "scar",
  form(context, fighter, ask) {
    const { scars } = fighterOf(context.scene, fighter).stats;
    const options = scars.map((each, at) => ({
      value: `${at}`,
      label: partLabel(context.bodyPlan(fighter), each.part),
    }));
    const index = Number(ask.select("scar", t("maim.form.scar"), options));
    const chosen = scars[index];
    if (!chosen) return { sentence: t("maim.refusal.noScar"), choices: [] };
    const note = ask.text(`note-${index}`, t("maim.form.note"), chosen.note);
    return {
      sentence: t("maim.ask.scar", { part: partWord(context, fighter, chosen.part) }),
      choices: [
        { label: t("form.apply"), answer: { type: "scar", fighter, index, note } },
        { label: t("maim.form.removeScar"), answer: { type: "scar", fighter, index, note: null } },
      ],
    };
  },
};

export const CARE: readonly Command<Maim>[] = [part, aid, limb, treat, wait, heal, rest, scar];
