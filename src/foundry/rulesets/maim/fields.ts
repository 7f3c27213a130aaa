import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import { creatureOf, type BodyPlan } from "../../../rules/core/creatures/creature.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { BANDS, type Band, type Check, type Contest, type Effect } from "../../../rules/maim/answers.ts";
import { isBloodless, partsShown } from "../../../rules/maim/fighter.ts";
import { MAX_TALLY, PARTS, type Part } from "../../../rules/maim/sheet.ts";
import type { Fighter, Maim } from "../../../rules/maim/types.ts";
import type { Ask } from "../../views/ask.ts";
import { t } from "../../lib/words.ts";
import type { Asked } from "../../views/common-commands.ts";
import { NONE, wordOptions } from "../../views/options.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { contestBar, passBar } from "./odds.ts";
import { partOptions } from "./words.ts";

export const EFFECTS = ["damage", "heal", "trip", "disarm", "grapple", "disadvantage", "kill"] as const;

export function askBand(ask: Ask, likely: Band, bands: readonly Band[] = BANDS): Band {
  return ask.select("band", t("maim.form.band"), wordOptions("maim.band", bands), likely) ?? likely;
}

/** One of these parts of a body, or null for the first option, whose label is `otherwise`. */
export function askPart(ask: Ask, otherwise: string, plan: BodyPlan, parts: readonly Part[]): Part | null {
  const options = [{ value: NONE, label: otherwise }, ...partOptions(plan, parts)];
  const chosen = ask.select("part", t("maim.form.part"), options);
  return parts.find((part) => part === chosen) ?? null;
}

/** `askWhom` gives the fighter whom it befalls. It is asked only if there is an effect, and before the parts of their body. */
export function askEffect(ask: Ask, kinds: readonly Effect["kind"][], askWhom: () => Fighter): Effect {
  const kind = ask.select("effect", t("maim.form.effect"), wordOptions("maim.effect", kinds)) ?? "nothing";
  if (kind === "nothing") return { kind };
  const fighter = askWhom();
  if (kind === "heal") return askHealing(ask, fighter);
  if (kind !== "damage") return { kind };
  return {
    kind,
    part: askPart(ask, t("maim.form.rolled"), creatureOf(fighter).body, partsOf(fighter, PARTS)),
    amount: ask.number("amount", t("maim.form.damage"), 1, MAX_TALLY, 1),
    armor: ask.toggle("armor", t("maim.form.armorCounts"), true),
  };
}

export function askHealing(ask: Ask, fighter: Fighter): Effect {
  const hasBlood = !isBloodless(fighter) || fighter.stats.bloodLoss > 0;
  return {
    kind: "heal",
    part: askPart(ask, t("maim.form.worst"), creatureOf(fighter).body, partsShown(fighter)),
    wounds: ask.number("wounds", t("maim.form.wounds"), 0, MAX_TALLY, 1),
    blood: hasBlood ? ask.number("blood", t("maim.sheet.bloodLoss"), 0, MAX_TALLY, 0) : 0,
  };
}

/** Someone who has no skills is not asked. */
function askTerms(context: ViewContext<Maim>, ask: Ask, id: string): Check {
  const own = fighterOf(context.scene, id).items.skill.map(({ key }) => ({
    value: key,
    label: context.skill(id, key),
  }));
  const options = [{ value: NONE, label: t("maim.form.noSkill") }, ...own];
  const skill = own.length > 0 ? ask.select("skill", t("maim.form.skill"), options) : null;
  return { modifier: ask.modifier(), ...(skill === null || skill === NONE ? {} : { skill }) };
}

export function askCheck(context: ViewContext<Maim>, ask: Ask, id: string): Asked<Check> {
  const terms = askTerms(context, ask, id);
  return {
    terms,
    odds: [passBar(context.scene, id, terms.modifier, terms.skill)],
    notes: modifierNotes(context, id, ["checks"]),
  };
}

export function askContest(context: ViewContext<Maim>, ask: Ask, id: string, foe: string): Asked<Contest> {
  const terms = askTerms(context, ask, id);
  const notes = [id, foe].flatMap((each) => modifierNotes(context, each, ["checks"]));
  return { terms: { foe, ...terms }, odds: [contestBar(context.scene, id, foe, terms.modifier, terms.skill)], notes };
}
