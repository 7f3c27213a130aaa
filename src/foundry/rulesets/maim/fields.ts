import { BANDS, type Band, type Check, type Contest, type Effect } from "../../../rules/maim/answers.ts";
import { MAX_TALLY, PARTS, type Part } from "../../../rules/maim/sheet.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import type { Ask } from "../../views/ask.ts";
import { t } from "../../lib/words.ts";
import type { Asked } from "../../views/common-commands.ts";
import { NONE, wordOptions } from "../../views/options.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { contestBar, passBar } from "./odds.ts";

export const EFFECTS = ["damage", "heal", "trip", "disarm", "grapple", "disadvantage", "kill"] as const;

export function askBand(ask: Ask, likely: Band, bands: readonly Band[] = BANDS): Band {
  return ask.select("band", t("maim.form.band"), wordOptions("maim.band", bands), likely) ?? likely;
}

/** One of the parts, or null for the first option, whose label is `otherwise`. */
export function askPart(ask: Ask, otherwise: string, parts: readonly Part[] = PARTS): Part | null {
  const options = [{ value: NONE, label: otherwise }, ...wordOptions("part", parts)];
  const chosen = ask.select("part", t("maim.form.part"), options);
  return parts.find((part) => part === chosen) ?? null;
}

export function askEffect(ask: Ask, kinds: readonly Effect["kind"][]): Effect {
  const kind = ask.select("effect", t("maim.form.effect"), wordOptions("maim.effect", kinds)) ?? "nothing";
  if (kind === "heal") return askHealing(ask);
  if (kind !== "damage") return { kind };
  return {
    kind,
    part: askPart(ask, t("maim.form.rolled")),
    amount: ask.number("amount", t("maim.form.damage"), 1, MAX_TALLY, 1),
    armor: ask.toggle("armor", t("maim.form.armorCounts"), true),
  };
}

export function askHealing(ask: Ask): Effect {
  return {
    kind: "heal",
    part: askPart(ask, t("maim.form.worst")),
    wounds: ask.number("wounds", t("maim.form.wounds"), 0, MAX_TALLY, 1),
    blood: ask.number("blood", t("maim.sheet.bloodLoss"), 0, MAX_TALLY, 0),
  };
}

export function askCheck(context: ViewContext<Maim>, ask: Ask, id: string): Asked<Check> {
  const modifier = ask.modifier();
  return {
    terms: { modifier },
    odds: [passBar(context.scene, id, modifier)],
    notes: modifierNotes(context, id, ["checks"]),
  };
}

export function askContest(context: ViewContext<Maim>, ask: Ask, id: string, foe: string): Asked<Contest> {
  const modifier = ask.modifier();
  const notes = [id, foe].flatMap((each) => modifierNotes(context, each, ["checks"]));
  return { terms: { foe, modifier }, odds: [contestBar(context.scene, id, foe, modifier)], notes };
}
