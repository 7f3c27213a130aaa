import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { best, LIMITS } from "../../../rules/core/values.ts";
import {
  CONDITIONS,
  FIGHT_CONDITIONS,
  TRACKS,
  type Check,
  type Contest,
  type Effect,
  type Traits,
} from "../../../rules/margin/answers.ts";
import { poolOf, skilled, USUAL_DIFFICULTY } from "../../../rules/margin/checks.ts";
import { partAt, skillDie } from "../../../rules/margin/fighter.ts";
import {
  ATTRIBUTES,
  INJURY_EFFECTS,
  LOCATIONS,
  MAX_DAMAGE_DICE,
  MAX_DIFFICULTY,
  MAX_POINTS,
  MAX_SIDES,
  type Injury,
  type InjuryEffect,
  type Location,
} from "../../../rules/margin/sheet.ts";
import { likelyWeapon } from "../../../rules/margin/sizing-up.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import type { Ask, Option } from "../../views/ask.ts";
import { t } from "../../lib/words.ts";
import { askOtherSide, type Asked } from "../../views/common-commands.ts";
import { itemOptions, NONE, wordOptions } from "../../views/options.ts";
import { partLabel } from "../../views/names.ts";
import type { ViewContext } from "../../views/view.ts";
import { contestBar, passBar, poolNotes } from "./odds.ts";
import { dieText, poolText, weaponName } from "./words.ts";

export function optionsFor(context: ViewContext<Margin>, id: string, items: readonly { id: string }[]): Option[] {
  return itemOptions(
    context,
    id,
    items.map((item) => item.id),
  );
}

/** A select whose first option stands for null. */
export function askOptional(
  ask: Ask,
  name: string,
  label: string,
  none: string,
  options: Option[],
  likely?: string | null,
): string | null {
  const chosen = ask.select(name, label, [{ value: NONE, label: none }, ...options], likely);
  return chosen === NONE ? null : chosen;
}

/** Weapons that are not in hand stay in the list, so that choosing one explains why it can't be used. */
export function askWeapon(
  context: ViewContext<Margin>,
  ask: Ask,
  name: string,
  id: string,
  likely?: string | null,
): string | null {
  const fighter = fighterOf(context.scene, id);
  const weapons = optionsFor(context, id, fighter.items.weapon);
  return askOptional(
    ask,
    name,
    t("form.weapon"),
    weaponName(context, id, null),
    weapons,
    likely === undefined ? likelyWeapon(fighter) : likely,
  );
}

export function askModifier(ask: Ask, name: string, likely = 0): number {
  return ask.number(name, t(`margin.form.${name}`), -LIMITS.modifier, LIMITS.modifier, likely);
}

export function askDifficulty(ask: Ask, likely = USUAL_DIFFICULTY): number {
  return ask.number("difficulty", t("margin.form.difficulty"), 1, MAX_DIFFICULTY, likely);
}

/** An attribute, alone or with a skill or a second attribute. */
export function askTraits(context: ViewContext<Margin>, ask: Ask, name: string, id: string): Traits {
  const fighter = fighterOf(context.scene, id);
  const attributes = ATTRIBUTES.map((key) => ({
    value: key,
    label: `${t(`margin.attribute.${key}`)} ${dieText(fighter.stats.attributes[key])}`,
  }));
  const attribute = ask.select(name, t("form.rolls", { name: context.name(id) }), attributes) ?? "strength";
  const skills = [...new Set(fighter.items.skill.map(({ key }) => key))];
  const seconds = [
    ...skills.map((key) => ({
      value: `skill-${key}`,
      label: `${context.skill(id, key)} ${dieText(skillDie(fighter, key))}`,
      plus: { kind: "skill", key } as const,
    })),
    ...attributes
      .filter(({ value }) => value !== attribute)
      .map((option) => ({ ...option, plus: { kind: "attribute", key: option.value } as const })),
  ];
  const label = t("margin.form.adds", { name: context.name(id) });
  const chosen = askOptional(ask, `${name}Plus`, label, t("margin.form.nothing"), seconds);
  return { attribute, plus: seconds.find(({ value }) => value === chosen)?.plus ?? null };
}

export function askCheck(context: ViewContext<Margin>, ask: Ask, id: string, likelyModifier = 0): Asked<Check> {
  const traits = askTraits(context, ask, "attribute", id);
  const [modifier, difficulty] = [ask.modifier(likelyModifier), askDifficulty(ask)];
  const pool = poolOf(context.scene, id, traits, modifier);
  return {
    terms: { traits, modifier, difficulty },
    odds: [passBar(t("margin.deeds.check"), pool, difficulty)],
    notes: [poolText(context, pool), ...poolNotes(context, pool)],
  };
}

function bestTraits({ stats, items }: Fighter): Traits {
  const attribute = best(ATTRIBUTES, (each) => stats.attributes[each]) ?? "strength";
  const skill = best(items.skill, (each) => each.stats.die);
  return skill ? skilled(attribute, skill.key) : { attribute, plus: null };
}

export function askContest(
  context: ViewContext<Margin>,
  ask: Ask,
  id: string,
  foe: string,
  likelyModifier = 0,
): Asked<Contest> {
  const own = { traits: askTraits(context, ask, "attribute", id), modifier: ask.modifier(likelyModifier) };
  const { terms: theirs, ...shown } = askOtherSide(
    context,
    foe,
    () => ({ against: askTraits(context, ask, "against", foe), foeModifier: askModifier(ask, "foeModifier") }),
    () => ({ against: bestTraits(fighterOf(context.scene, foe)), foeModifier: 0 }),
  );
  const terms = { foe, ...own, ...theirs };
  const notes = [...(shown.notes ?? []), ...poolNotes(context, poolOf(context.scene, id, own.traits))];
  return { terms, ...shown, notes, odds: [contestBar(context, id, terms)] };
}

/** `likelyAt` gives the effect to suggest for whichever location is chosen. */
export function askInjury(
  context: ViewContext<Margin>,
  ask: Ask,
  id: string,
  likely: Location,
  likelyAt: (location: Location) => InjuryEffect,
): Injury {
  const victim = fighterOf(context.scene, id);
  const parts = partsOf(victim, LOCATIONS).map((value) => ({ value, label: partLabel(context.bodyPlan(id), value) }));
  const location = ask.select("location", t("margin.form.location"), parts, partAt(victim, likely)) ?? likely;
  const effects = wordOptions(
    "margin.injury",
    INJURY_EFFECTS.filter((each) => each !== "secondBleed" || !victim.creature?.bloodless),
  );
  const effect = ask.select("injury", t("margin.form.injury"), effects, likelyAt(location)) ?? "scar";
  return { location, effect, text: ask.text("injuryText", t("margin.form.injuryText")) };
}

/** `whom` is called once it is known that something is done, and gives the fighter to whom it is. */
export function askEffect(
  context: ViewContext<Margin>,
  ask: Ask,
  kinds: readonly Effect["kind"][],
  whom: () => string,
): Effect {
  const { scene } = context;
  const kind = ask.select("effect", t("margin.form.effect"), wordOptions("margin.effect", kinds)) ?? "nothing";
  if (kind === "nothing") return { kind };
  const victim = whom();
  if (kind === "injury") return { kind, injury: askInjury(context, ask, victim, "torso", () => "scar") };
  if (kind === "condition") {
    // A plight is kept in the fight, and so needs one.
    const conditions = CONDITIONS.filter(
      (each) => scene.fight.stage === "running" || !FIGHT_CONDITIONS.some((plight) => plight === each),
    );
    const condition = ask.select(
      "condition",
      t("margin.effect.condition"),
      wordOptions("margin.condition", conditions),
    );
    return condition ? { kind, condition } : { kind: "nothing" };
  }
  const track = ask.select("track", t("margin.form.track"), wordOptions("margin.track", TRACKS), "wounds") ?? "wounds";
  const count = ask.number("count", t("margin.form.count"), 0, MAX_DAMAGE_DICE, 1);
  const sides = ask.number("sides", t("margin.form.sides"), 2, MAX_SIDES, 6);
  const amount = { count, sides, plus: ask.number("plus", t("margin.form.plus"), 0, MAX_POINTS, 0) };
  if (kind === "heal") return { kind, track, amount };
  return { kind, track, amount, armor: ask.toggle("armor", t("margin.form.armor"), true) };
}
