import * as v from "valibot";
import {
  DURATIONS,
  LEVELS,
  MAGIC_LIMITS,
  MODIFIER_TARGETS,
  Outcome,
  OUTCOME_KINDS,
  RESISTANCES,
  RESISTED_WITH,
  type Fallout,
  type Impact,
  type ModifierEntry,
} from "../../rules/core/magic/terms.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { isPresent } from "../../rules/core/scene.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { t } from "../lib/words.ts";
import type { Ask, Option } from "./ask.ts";
import { fighterOptions, NONE, wordOptions } from "./options.ts";
import type { ViewContext } from "./view.ts";

/** The one editor of outcomes, which an item's use, a ruling and a stunt's stakes all share. */

export interface Listing {
  /** The label of the first outcome. */
  label: string;
  /** What the list holds until the user changes it. */
  likely?: readonly Outcome[];
  /** The skills that a modifier may be limited to. With none, that is not asked. */
  skills?: readonly Option[];
}

export function askModifier(
  ask: Ask,
  name: string,
  likely: ModifierEntry,
  skills: readonly Option[] = [],
): ModifierEntry {
  const amount = ask.number(`${name}Amount`, t("magic.form.amount"), -LIMITS.modifier, LIMITS.modifier, likely.amount);
  const targets = wordOptions("magic.target", MODIFIER_TARGETS);
  const target = ask.select(`${name}Target`, t("magic.form.to"), targets, likely.target) ?? likely.target;
  const isRolled = target === "attack" || target === "defence" || target === "damage" || target === "checks";
  const anySkill = { value: NONE, label: t("magic.form.anySkill") };
  const skill =
    isRolled && skills.length > 0
      ? ask.select(`${name}Skill`, t("magic.form.withSkill"), [anySkill, ...skills], likely.skill)
      : NONE;
  return { target, amount, skill: skill === NONE || skill === null ? "" : skill, rulesets: likely.rulesets };
}

function askDetails(ask: Ask, name: string, likely: Outcome, skills: readonly Option[]): Outcome {
  const outcome = { ...likely };
  const { kind } = outcome;
  if (kind === "harm" || kind === "heal" || kind === "harmEachRound") {
    const options = wordOptions("magic.level", LEVELS);
    const level = ask.select(`${name}Level`, t("magic.form.level"), options, LEVELS[likely.level - 1]);
    outcome.level = level ? LEVELS.indexOf(level) + 1 : likely.level;
  }
  if (kind === "harm") outcome.pierces = ask.toggle(`${name}Pierces`, t("magic.form.pierces"), likely.pierces);
  if (kind === "modifier") Object.assign(outcome, askModifier(ask, name, likely, skills));
  if (kind === "modifier" || kind === "asleep") {
    const durations = DURATIONS.filter((each) => each !== "roll" || kind === "modifier");
    outcome.lasts =
      ask.select(`${name}Lasts`, t("magic.form.lasts"), wordOptions("magic.lasts", durations), likely.lasts) ??
      "rounds";
  } else outcome.lasts = "rounds";
  const isTimed = kind === "modifier" || kind === "asleep" || kind === "harmEachRound";
  if (isTimed && (outcome.lasts === "rounds" || outcome.lasts === "minutes")) {
    const most = kind === "harmEachRound" ? MAGIC_LIMITS.harmRounds : MAGIC_LIMITS.count;
    outcome.count = ask.number(`${name}Count`, t(`magic.form.count.${outcome.lasts}`), 1, most, likely.count);
  }
  return outcome;
}

/** Asks for a list of outcomes, under field names that start with `name`. There is always one empty line to add another on. */
export function askOutcomes(ask: Ask, name: string, { label, likely = [], skills = [] }: Listing): Outcome[] {
  const kindAt = (slot: number): unknown => ask.drafted(`${name}${slot}`) ?? likely[slot]?.kind ?? NONE;
  const slots = Array.from({ length: MAGIC_LIMITS.outcomes }, (_, slot) => slot);
  const filled = slots.filter((slot) => kindAt(slot) !== NONE);
  const spare = slots.find((slot) => slot > (filled.at(-1) ?? -1)) ?? slots.find((slot) => !filled.includes(slot));
  return [...filled, ...(spare === undefined ? [] : [spare])].flatMap((slot, place) => {
    const nothing = { value: NONE, label: t(place === 0 ? "magic.form.nothing" : "magic.form.nothingMore") };
    const options = [nothing, ...wordOptions("magic.kind", OUTCOME_KINDS)];
    const chosen = ask.select(`${name}${slot}`, place === 0 ? label : t("magic.form.and"), options, likely[slot]?.kind);
    const kind = OUTCOME_KINDS.find((each) => each === chosen);
    return kind ? [askDetails(ask, `${name}${slot}`, v.parse(Outcome, { ...likely[slot], kind }), skills)] : [];
  });
}

type Result = Omit<Impact, "name" | "img">;

/** Asks how something is resisted, and what follows either way. */
export function askResult(ask: Ask, likely: Result, skills: readonly Option[] = []): Result {
  const resist =
    ask.select("resist", t("magic.form.resist"), wordOptions("magic.resist", RESISTANCES), likely.resist) ?? "nothing";
  let { resistWith, harder } = likely;
  if (resist !== "nothing") {
    const options = wordOptions("magic.resistWith", RESISTED_WITH);
    resistWith = ask.select("resistWith", t("magic.form.resistWith"), options, resistWith) ?? resistWith;
    harder = ask.number("harder", t("magic.form.harder"), -MAGIC_LIMITS.harder, MAGIC_LIMITS.harder, harder);
  }
  const label = t(resist === "nothing" ? "magic.form.does" : "magic.form.unlessResisted");
  const success = askOutcomes(ask, "success", { label, likely: likely.success, skills });
  const failure =
    resist === "nothing"
      ? []
      : askOutcomes(ask, "failure", { label: t("magic.form.ifResisted"), likely: likely.failure, skills });
  return { resist, resistWith, harder, success, failure };
}

export interface FalloutTerms {
  /** The start of its fields' names, and its label. */
  field: string;
  label: string;
  /** Whom it falls on until the GM says otherwise. */
  on: readonly string[];
}

/** Asks what else follows from a verdict or from stakes, and on whom. Undefined if nothing does. */
export function askFallout<T extends Types>(
  context: ViewContext<T>,
  ask: Ask,
  { field, label, on }: FalloutTerms,
): Fallout | undefined {
  const outcomes = askOutcomes(ask, field, { label });
  if (outcomes.length === 0) return undefined;
  const present = fighterOptions(context, (id) => isPresent(context.scene, id));
  const chosen = ask.several(`${field}On`, t("magic.form.on"), present, on, MAGIC_LIMITS.targets);
  const words = String(ask.drafted("text") ?? "").trim();
  return { name: words.slice(0, LIMITS.name) || t("magic.ruling"), on: chosen, outcomes };
}
