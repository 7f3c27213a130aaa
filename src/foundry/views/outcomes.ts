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
import { clause, worded } from "./clauses.ts";
import { skillName } from "./names.ts";
import { fighterOptions, NONE, wordOptions } from "./options.ts";
import type { ViewContext } from "./view.ts";

/** The one editor of outcomes, which an item's use, a ruling and a stunt's stakes all share. */

/** What a modifier may be limited to. Whichever list is left out is not asked about. */
export interface Scope {
  skills?: readonly Option[];
  /** This world's comes first. */
  rulesets?: readonly Option[] | undefined;
}

export interface Listing extends Scope {
  /** The label of the first outcome, which opens its sentence. */
  label: string;
  /** The string of the words around the first outcome. */
  opening?: string;
  /** What the list holds until the user changes it. */
  likely?: readonly Outcome[];
}

function askSkill(ask: Ask, name: string, likely: string, skills: readonly Option[]): string {
  const isKnown = likely === "" || skills.some(({ value }) => value === likely);
  const options = [
    { value: NONE, label: t("magic.form.anySkill") },
    ...skills,
    ...(isKnown ? [] : [{ value: likely, label: skillName(likely) }]),
  ];
  const skill = ask.select(`${name}Skill`, t("magic.form.withSkill"), options, likely);
  worded(ask, "magic.say.with");
  return skill === NONE || skill === null ? "" : skill;
}

/** A modifier that is limited to no ruleset is for them all, so taking the last one off lifts the limit. */
function askRulesets(ask: Ask, name: string, likely: string[], rulesets: readonly Option[]): string[] {
  const options = wordOptions("magic.rulesets", ["all", "some"]);
  const which = ask.select(`${name}In`, t("magic.form.in"), options, likely.length > 0 ? "some" : "all");
  worded(ask, "magic.say.in");
  if (which === "all") return [];
  const unknown = likely.filter((id) => !rulesets.some(({ value }) => value === id));
  const all = [...rulesets, ...unknown.map((id) => ({ value: id, label: id }))];
  const wanted = likely.length > 0 ? likely : all.slice(0, 1).map(({ value }) => value);
  return ask.several(`${name}Rulesets`, t("magic.form.rulesets"), all, wanted, all.length);
}

/** `opening` is the string of the words around its amount. */
export function askModifier(
  ask: Ask,
  name: string,
  likely: ModifierEntry,
  { skills, rulesets }: Scope = {},
  opening = "magic.say.of",
): ModifierEntry {
  const amount = ask.number(`${name}Amount`, t("magic.form.amount"), -LIMITS.modifier, LIMITS.modifier, likely.amount);
  worded(ask, opening);
  const targets = wordOptions("magic.target", MODIFIER_TARGETS);
  const target = ask.select(`${name}Target`, t("magic.form.to"), targets, likely.target) ?? likely.target;
  worded(ask, "magic.say.to");
  const isRolled = target === "attack" || target === "defence" || target === "damage" || target === "checks";
  // A limit to one skill stays in view whatever the target, since it would otherwise work unseen.
  const skill = skills && (isRolled || likely.skill) ? askSkill(ask, name, likely.skill, skills) : likely.skill;
  return {
    target,
    amount,
    skill,
    rulesets: rulesets ? askRulesets(ask, name, likely.rulesets, rulesets) : likely.rulesets,
  };
}

function askDuration(ask: Ask, name: string, likely: Outcome): Pick<Outcome, "lasts" | "count"> {
  const isHarm = likely.kind === "harmEachRound";
  let lasts: Outcome["lasts"] = "rounds";
  if (!isHarm) {
    const durations = DURATIONS.filter((each) => each !== "roll" || likely.kind === "modifier");
    const options = wordOptions("magic.lasts", durations);
    lasts = ask.select(`${name}Lasts`, t("magic.form.lasts"), options, likely.lasts) ?? lasts;
    worded(ask, "magic.say.for");
  }
  if (lasts !== "rounds" && lasts !== "minutes") return { lasts, count: likely.count };
  const most = isHarm ? MAGIC_LIMITS.harmRounds : MAGIC_LIMITS.count;
  const count = ask.number(`${name}Count`, t(`magic.form.count.${lasts}`), 1, most, likely.count);
  if (isHarm) worded(ask, "magic.say.forRounds");
  else {
    // It reads "for 3 rounds", so the number goes before its unit.
    worded(ask, "magic.say.for");
    const [unit, number] = ask.fields.splice(-2);
    if (unit && number) ask.fields.push(number, { ...unit, words: { before: "", after: "" } });
  }
  return { lasts, count };
}

function askDetails(ask: Ask, name: string, likely: Outcome, scope: Scope): Outcome {
  const outcome = { ...likely };
  const { kind } = outcome;
  if (kind === "harm" || kind === "heal" || kind === "harmEachRound") {
    const options = wordOptions("magic.level", LEVELS);
    const level = ask.select(`${name}Level`, t("magic.form.level"), options, LEVELS[likely.level - 1]);
    worded(ask, "magic.say.thatIs");
    outcome.level = level ? LEVELS.indexOf(level) + 1 : likely.level;
  }
  if (kind === "harm") outcome.pierces = ask.toggle(`${name}Pierces`, t("magic.form.pierces"), likely.pierces);
  if (kind === "modifier") Object.assign(outcome, askModifier(ask, name, likely, { ...scope, rulesets: undefined }));
  if (kind === "modifier" || kind === "asleep" || kind === "harmEachRound")
    Object.assign(outcome, askDuration(ask, name, likely));
  // Only a modifier is offered a limit to some rulesets, but any outcome that has one shows it.
  if (scope.rulesets && (kind === "modifier" || likely.rulesets.length > 0))
    outcome.rulesets = askRulesets(ask, name, likely.rulesets, scope.rulesets);
  return outcome;
}

/** Asks for a list of outcomes, under field names that start with `name`. Until it is full, it has an empty line to add another on. */
export function askOutcomes(
  ask: Ask,
  name: string,
  { label, opening = "magic.say.opening", likely = [], ...scope }: Listing,
): Outcome[] {
  const kindAt = (slot: number): unknown => ask.drafted(`${name}${slot}`) ?? likely[slot]?.kind ?? NONE;
  const slots = Array.from({ length: MAGIC_LIMITS.outcomes }, (_, slot) => slot);
  const filled = slots.filter((slot) => kindAt(slot) !== NONE);
  const spare = slots.find((slot) => slot > (filled.at(-1) ?? -1)) ?? slots.find((slot) => !filled.includes(slot));
  return [...filled, ...(spare === undefined ? [] : [spare])].flatMap((slot, place) =>
    clause(ask, () => {
      const nothing = { value: NONE, label: t(place === 0 ? "magic.form.nothing" : "magic.form.nothingMore") };
      const options = [nothing, ...wordOptions("magic.kind", OUTCOME_KINDS)];
      const field = `${name}${slot}`;
      const chosen = ask.select(field, place === 0 ? label : t("magic.form.and"), options, likely[slot]?.kind);
      worded(ask, place === 0 ? opening : "magic.say.and", { label });
      const kind = OUTCOME_KINDS.find((each) => each === chosen);
      return kind ? [askDetails(ask, field, v.parse(Outcome, { ...likely[slot], kind }), scope)] : [];
    }),
  );
}

export type Result = Omit<Impact, "name" | "img">;

function askResistance(
  ask: Ask,
  likely: Result,
  ways: readonly Result["resist"][],
): Omit<Result, "success" | "failure"> {
  let { resistWith, harder } = likely;
  const resist =
    ask.select("resist", t("magic.form.resist"), wordOptions("magic.resist", ways), likely.resist) ?? "nothing";
  worded(ask, resist === "nothing" ? "magic.say.resistedBy" : "magic.say.unless");
  if (resist !== "nothing") {
    const options = wordOptions("magic.resistWith", RESISTED_WITH);
    resistWith = ask.select("resistWith", t("magic.form.resistWith"), options, resistWith) ?? resistWith;
    worded(ask, "magic.say.of");
    harder = ask.number("harder", t("magic.form.harder"), -MAGIC_LIMITS.harder, MAGIC_LIMITS.harder, harder);
    worded(ask, "magic.say.harder");
  }
  return { resist, resistWith, harder };
}

/** Asks what something brings, in which of these `ways` it is resisted, and what it brings then. */
export function askResult(
  ask: Ask,
  likely: Result,
  scope: Scope = {},
  ways: readonly Result["resist"][] = RESISTANCES,
): Result {
  const success = askOutcomes(ask, "success", {
    ...scope,
    label: t("magic.form.does"),
    opening: "magic.say.brings",
    likely: likely.success,
  });
  const resistance = clause(ask, () => askResistance(ask, likely, ways));
  const failure =
    resistance.resist === "nothing"
      ? []
      : askOutcomes(ask, "failure", { ...scope, label: t("magic.form.ifResisted"), likely: likely.failure });
  return { ...resistance, success, failure };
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
