import {
  CONDITIONS,
  TESTED,
  type Attempt,
  type Check,
  type Contest,
  type Effect,
} from "../../../rules/bout/answers.ts";
import { handFor, USUAL_TN } from "../../../rules/bout/checks.ts";
import { hasCondition } from "../../../rules/bout/effects.ts";
import { reserveLeft } from "../../../rules/bout/pools.ts";
import {
  ATTRIBUTES,
  DAMAGE_TYPES,
  EASIEST_TN,
  HARDEST_TN,
  type Profile,
  type Stroke,
} from "../../../rules/bout/sheet.ts";
import type { Bout, Fighter } from "../../../rules/bout/types.ts";
import { zoneOn, ZONES, type Zone } from "../../../rules/bout/zones.ts";
import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import { creatureOf, type Being } from "../../../rules/core/creatures/creature.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { best, LIMITS } from "../../../rules/core/values.ts";
import type { Ask } from "../../views/ask.ts";
import { t } from "../../lib/words.ts";
import { askOtherSide, type Asked } from "../../views/common-commands.ts";
import { partLabel } from "../../views/names.ts";
import { NONE, wordOptions } from "../../views/options.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { contestBar, passBar } from "./odds.ts";
import { strokeText, zoneName } from "./words.ts";

const WORST_LEVEL = 30;

export function askStroke(ask: Ask, profile: Profile, strokes: readonly Stroke[], likely: Stroke): Stroke {
  const options = strokes.map((value) => ({
    value,
    label: t("bout.form.strokeOption", { stroke: t(`bout.stroke.${value}`), figures: strokeText(profile[value]) }),
  }));
  return ask.chips("stroke", t("bout.form.stroke"), options, likely) ?? likely;
}

/** One of the zones that this body has. The field is named as the body diagram fills it in. */
export function askZone(ask: Ask, body: Being, likely: Zone = "chest"): Zone {
  const options = partsOf(body, ZONES).map((value) => ({ value, label: partLabel(creatureOf(body).body, value) }));
  return ask.select("part", t("bout.form.zone"), options, zoneOn(body, likely)) ?? likely;
}

/** Dice from a reserve are added only to the roll for an off-script move, so only a verdict asks `withReserve`. */
function askAttempt(
  context: ViewContext<Bout>,
  ask: Ask,
  prefix: string,
  id: string,
  withReserve: boolean,
): Omit<Attempt, "modifier"> {
  const name = context.name(id);
  const attributes = wordOptions("bout.attribute", TESTED);
  const attribute = ask.select(`${prefix}attribute`, t("form.rolls", { name }), attributes, "dexterity") ?? "dexterity";
  const skills = fighterOf(context.scene, id).items.skill.map(({ key }) => ({
    value: key,
    label: context.skill(id, key),
  }));
  const options = [{ value: NONE, label: t("bout.none") }, ...skills];
  const skill = ask.select(`${prefix}skill`, t("bout.form.proficiency", { name }), options);
  const most = withReserve ? reserveLeft(context.scene, id) : 0;
  const reserve = most > 0 ? ask.number(`${prefix}reserve`, t("bout.form.from.reserve"), 0, most, 0) : 0;
  return { attribute, skill: skill === NONE ? null : skill, reserve };
}

function askTn(ask: Ask): number {
  return ask.number("tn", t("bout.form.tn"), EASIEST_TN, HARDEST_TN, USUAL_TN);
}

function checkNotes(context: ViewContext<Bout>, id: string, { skill }: Attempt): string[] {
  return modifierNotes(context, id, ["checks"], { skill });
}

export function askCheck(context: ViewContext<Bout>, ask: Ask, id: string, withReserve = false): Asked<Check> {
  const attempt = { ...askAttempt(context, ask, "", id, withReserve), modifier: ask.modifier() };
  const tn = askTn(ask);
  const needed = ask.number("needed", t("bout.form.needed"), 1, 20, 1);
  return {
    terms: { attempt, tn, needed },
    notes: checkNotes(context, id, attempt),
    odds: [passBar(handFor(context.scene, id, attempt, tn), needed)],
  };
}

function bestAttempt({ stats, items }: Fighter): Attempt {
  const attribute = best(ATTRIBUTES, (each) => stats[each]) ?? "dexterity";
  const skill = best(items.skill, (each) => each.stats.proficiency)?.key ?? null;
  return { attribute, skill, reserve: 0, modifier: 0 };
}

export function askContest(
  context: ViewContext<Bout>,
  ask: Ask,
  id: string,
  foe: string,
  withReserve = false,
): Asked<Contest> {
  const { scene } = context;
  const attempt = { ...askAttempt(context, ask, "", id, withReserve), modifier: ask.modifier() };
  const { terms: against, notes = [] } = askOtherSide(
    context,
    foe,
    () => ({
      ...askAttempt(context, ask, "foe-", foe, withReserve),
      modifier: ask.number("foeModifier", t("bout.form.foeModifier"), -LIMITS.modifier, LIMITS.modifier, 0),
    }),
    () => bestAttempt(fighterOf(scene, foe)),
  );
  const tn = askTn(ask);
  return {
    terms: { attempt, tn, foe, against },
    notes: [...notes, ...checkNotes(context, id, attempt), ...checkNotes(context, foe, against)],
    odds: [contestBar(handFor(scene, id, attempt, tn), handFor(scene, foe, against, tn))],
  };
}

/** One of a fighter's wounds by its place in their list, or null for all. */
function askWound(context: ViewContext<Bout>, ask: Ask, id: string): number | null {
  const wounds = fighterOf(context.scene, id).stats.wounds.map(({ zone, level }, place) => ({
    value: `${place}`,
    label: t("bout.form.woundOption", { level, zone: zoneName(context, id, zone) }),
  }));
  const chosen = ask.select("wound", t("bout.form.wound"), [
    { value: NONE, label: t("bout.form.allWounds") },
    ...wounds,
  ]);
  return chosen === NONE ? null : Number(chosen);
}

export function askEffectKind(ask: Ask, kinds: readonly Effect["kind"][]): Effect["kind"] {
  return ask.select("effect", t("bout.form.effect"), wordOptions("bout.effect", kinds)) ?? "nothing";
}

/** The particulars of an effect of this kind on this fighter. */
export function askEffect(context: ViewContext<Bout>, ask: Ask, kind: Effect["kind"], id: string): Effect {
  switch (kind) {
    case "nothing":
    case "kill":
      return { kind };
    case "hit":
    case "wound":
      return {
        kind,
        zone: askZone(ask, fighterOf(context.scene, id)),
        level: ask.number("level", t("bout.form.level"), 1, WORST_LEVEL, 1),
        type: ask.select("type", t("bout.form.type"), wordOptions("bout.type", DAMAGE_TYPES)) ?? "cutting",
      };
    case "treat":
      return { kind, wound: askWound(context, ask, id) };
    case "heal":
      return {
        kind,
        wound: askWound(context, ask, id),
        levels: ask.number("levels", t("bout.form.levels"), 1, WORST_LEVEL, 1),
      };
    case "condition": {
      const condition = ask.select("condition", t("bout.form.condition"), wordOptions("status", CONDITIONS)) ?? "prone";
      const ends = ask.toggle(`end-${condition}`, t("bout.form.ends"), hasCondition(context.scene, id, condition));
      return { kind, condition, on: !ends };
    }
  }
}
