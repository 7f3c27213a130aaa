import { everyone } from "../../rules/core/scene.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { has, percent, t, type Fill } from "../lib/words.ts";
import type { Form, OddsBar } from "./form.ts";
import type { Names } from "./names.ts";
import type { ViewContext } from "./view.ts";

// A world can give its players their foes' state and their odds in words. `Names.exact` says whom that applies to.

/** Each word covers the chances below its `limit`. A bar draws it at its `share`, so that its length gives no figure away. */
const LIKELIHOODS = [
  { word: "never", limit: 1e-12, share: 0 },
  { word: "veryUnlikely", limit: 0.15, share: 0.08 },
  { word: "unlikely", limit: 0.4, share: 0.28 },
  { word: "even", limit: 0.6, share: 0.5 },
  { word: "likely", limit: 0.85, share: 0.72 },
  { word: "veryLikely", limit: 1 - 1e-12, share: 0.92 },
] as const;

function likelihoodOf(chance: number): { words: string; chance: number } {
  const { word, share } = LIKELIHOODS.find(({ limit }) => chance < limit) ?? { word: "sure", share: 1 };
  return { words: t(`likelihood.${word}`), chance: share };
}

/** Whether this user's odds are in words, as they are in any scene with a foe whose figures they are not given. */
export function oddsInWords<T extends Types>(context: ViewContext<T>): boolean {
  return everyone(context.scene).some((id) => !context.exact(id));
}

/** Such as "72%", or "likely". */
export function chanceText<T extends Types>(context: ViewContext<T>, chance: number): string {
  return oddsInWords(context) ? likelihoodOf(chance).words : percent(chance);
}

/** The hint on a button that defends against a blow. */
export function hitChanceText<T extends Types>(context: ViewContext<T>, chance: number): string {
  return t(oddsInWords(context) ? "inWords.form.hitChance" : "form.hitChance", { chance: chanceText(context, chance) });
}

export function barInWords({ label, parts }: OddsBar): OddsBar {
  return { label, parts: parts.map((part) => ({ ...part, ...likelihoodOf(part.chance) })) };
}

/** The same form with words in place of the percentages on its bars. */
export function withOddsInWords<A>(form: Form<A>): Form<A> {
  return form.odds ? { ...form, odds: form.odds.map(barInWords) } : form;
}

/** How someone looks who has `left` of the `most` that they can take before they fall. */
export function stateInWords(left: number, most: number): string {
  if (left * 3 > most * 2) return t("state.lightlyHurt");
  return t(left * 3 > most ? "state.hurt" : "state.badlyHurt");
}

/** A string about one fighter. Where it gives their figures, it has a twin under `inWords` for those who don't get them. */
export function textAbout(names: Names, fighter: string, key: string, fill: Fill = {}): string {
  return t(!names.exact(fighter) && has(`inWords.${key}`) ? `inWords.${key}` : key, fill);
}
