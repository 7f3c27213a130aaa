import type { ItemType } from "../../rules/core/fighter.ts";
import { REACH } from "../../rules/core/ground/bodies.ts";
import { isFor } from "../../rules/core/magic/from-effects.ts";
import { LEVELS, type ModifierEntry, type Outcome, type Use } from "../../rules/core/magic/terms.ts";
import { counted, list, sentences, t } from "../lib/words.ts";
import { impactText, modifierText } from "./magic-words.ts";

/** An item's modifiers and use in sentences, and what they come to under one ruleset. */

export interface ItemMagic {
  modifiers: ModifierEntry[];
  use: Use;
}

export function triggerText(type: ItemType, when: Exclude<Use["when"], "never">): string {
  if (when === "action") return t(type === "spell" ? "magic.when.cast" : "magic.when.action");
  return t(type === "weapon" ? `magic.when.weapon.${when}` : `magic.when.owner.${when}`);
}

function targetsText({ when, targets, most, radius, range }: Use): string {
  if (when !== "action") return t(targets === "self" ? "magic.struck.self" : "magic.struck.one");
  const reach = range > REACH ? t("magic.item.range", { range }) : t("magic.item.touch");
  return t(`magic.item.on.${targets}`, { most, radius, reach });
}

/** Empty for an item that has no magic. */
export function magicSentences(type: ItemType, { modifiers, use }: ItemMagic): string[] {
  const gives = modifiers.length > 0 ? [t("magic.item.gives", { modifiers: list(modifiers.map(modifierText)) })] : [];
  if (use.when === "never") return gives;
  const opening = t("magic.item.use", { when: triggerText(type, use.when), targets: targetsText(use) });
  const limit = use.perRest > 0 ? [counted("magic.item.perRest", use.perRest)] : [];
  return [...gives, sentences([opening, impactText(use), ...limit])];
}

/** One term of the editor, and what a ruleset makes of it. */
export interface Meaning {
  term: string;
  means: string;
}

function pointMeaning(ruleset: string, { target }: ModifierEntry): Meaning {
  const term = t("magic.item.point", { target: t(`magic.target.${target}`) });
  return { term, means: t(`${ruleset}.magic.point.${target}`) };
}

function outcomeMeaning(ruleset: string, outcome: Outcome): Meaning[] {
  const { kind } = outcome;
  const level = LEVELS[outcome.level - 1] ?? "slight";
  const fill = { level: t(`magic.level.${level}`) };
  if (kind === "modifier") return [pointMeaning(ruleset, outcome)];
  if (kind === "heal") return [{ term: t("magic.outcome.heal", fill), means: t(`${ruleset}.magic.heal.${level}`) }];
  if (kind === "harm" || kind === "harmEachRound")
    return [{ term: t("magic.outcome.harm", fill), means: t(`${ruleset}.magic.harm.${level}`) }];
  if (kind === "cure" || kind === "getAway" || kind === "kill") return [];
  return [{ term: t(`magic.kind.${kind}`), means: t(`${ruleset}.magic.outcome.${kind}`) }];
}

/** Each term is given once. Those that are the same under every ruleset, and those that are not for this one, are left out. */
export function meaningsIn(ruleset: string, { modifiers, use }: ItemMagic): Meaning[] {
  const isResisted = use.when !== "never" && use.resist !== "nothing";
  const outcomes = use.when === "never" ? [] : [...use.success, ...(isResisted ? use.failure : [])];
  const all = [
    ...modifiers.filter((each) => isFor(ruleset, each)).map((each) => pointMeaning(ruleset, each)),
    ...outcomes.filter((each) => isFor(ruleset, each)).flatMap((each) => outcomeMeaning(ruleset, each)),
    ...(isResisted
      ? [{ term: t(`magic.resistWith.${use.resistWith}`), means: t(`${ruleset}.magic.resist.${use.resistWith}`) }]
      : []),
  ];
  return [...new Map(all.map((meaning) => [meaning.term, meaning])).values()];
}
