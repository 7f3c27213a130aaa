import type { Share } from "../../rules/core/magic/events.ts";
import {
  LEVELS,
  type Ends,
  type Fallout,
  type FighterEffect,
  type Impact,
  type ModifierEntry,
  type Outcome,
} from "../../rules/core/magic/terms.ts";
import { counted, has, list, signed, t } from "../lib/words.ts";
import { skillName, type Names } from "./names.ts";

/** Modifiers, outcomes and effects in words that are the same under every ruleset. */

/** Such as "+1 to attack with Swords". */
function amountText({ target, amount, skill }: ModifierEntry): string {
  const fill = { amount: signed(amount), target: t(`magic.target.${target}`), skill: skillName(skill) };
  return t(skill ? "magic.modifierWith" : "magic.modifier", fill);
}

function limited(text: string, { rulesets }: Pick<ModifierEntry, "rulesets">): string {
  const names = rulesets.map((id) => (/^\w+$/.test(id) && has(`${id}.name`) ? t(`${id}.name`) : id));
  return names.length > 0 ? t("magic.onlyIn", { text, rulesets: list(names) }) : text;
}

/** The same, with the rulesets that it is limited to. */
export function modifierText(modifier: ModifierEntry): string {
  return limited(amountText(modifier), modifier);
}

/** Such as "Blessing +1 and Curse −2". */
export function sharesText(shares: readonly Share[]): string {
  return list(shares.map(({ source, amount }) => `${source} ${signed(amount)}`));
}

function levelText(level: number): string {
  return t(`magic.level.${LEVELS[level - 1] ?? "slight"}`);
}

function durationText({ kind, lasts, count }: Outcome): string {
  const unit = kind === "harmEachRound" ? "rounds" : lasts;
  return unit === "rounds" || unit === "minutes" ? counted(`magic.for.${unit}`, count) : t(`magic.for.${unit}`);
}

export function outcomeText(outcome: Outcome): string {
  const { kind, level, pierces } = outcome;
  const fill = { level: levelText(level), modifier: amountText(outcome), duration: durationText(outcome) };
  return limited(t(`magic.outcome.${kind === "harm" && pierces ? "piercingHarm" : kind}`, fill), outcome);
}

export function outcomesText(outcomes: readonly Outcome[]): string {
  return outcomes.length > 0 ? list(outcomes.map(outcomeText)) : t("magic.outcome.nothing");
}

/** What an impact does, and how it is resisted, in one or two sentences. */
export function impactText({ resist, resistWith, harder, success, failure }: Omit<Impact, "name" | "img">): string {
  const does = outcomesText(success);
  if (resist === "nothing") return t("magic.impact.sure", { does });
  const roll = t(`magic.impact.${resist}`, { with: t(`magic.resistWith.${resistWith}`) });
  const test = harder === 0 ? roll : t("magic.impact.at", { roll, modifier: signed(-harder) });
  return t(failure.length > 0 ? "magic.impact.either" : "magic.impact.unless", {
    does,
    test,
    otherwise: outcomesText(failure),
  });
}

/** Blank if nothing follows, or if the reader can see none of those whom it falls on. */
export function falloutText(names: Names, fallout: Fallout | undefined): string {
  const seen = fallout?.on.filter((id) => names.visible(id)).map((id) => names.name(id)) ?? [];
  return fallout && seen.length > 0
    ? t("magic.fallout", { names: list(seen), does: outcomesText(fallout.outcomes) })
    : "";
}

/** What an effect does, leaving out for how long. */
export function effectText({ modifiers, harm, asleep }: FighterEffect): string {
  return list([
    ...(asleep ? [t("magic.asleep")] : []),
    ...modifiers.map(modifierText),
    ...(harm > 0 ? [t("magic.harmEachRound", { level: levelText(harm) })] : []),
  ]);
}

/** How long an effect has left when the world's clock stands at `now`. */
export function timeLeftText(ends: Ends, now: number): string {
  if (ends.kind === "rounds") return counted("magic.for.rounds", ends.left);
  if (ends.kind === "time") return counted("magic.for.minutes", Math.max(1, Math.ceil((ends.until - now) / 60)));
  return t(`magic.for.${ends.kind === "never" ? "always" : ends.kind}`);
}
