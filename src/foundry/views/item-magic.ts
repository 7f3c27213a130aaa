import * as v from "valibot";
import type { ItemType } from "../../rules/core/fighter.ts";
import { REACH } from "../../rules/core/ground/bodies.ts";
import { MOST_FEET } from "../../rules/core/ground/ground.ts";
import { MAGIC_LIMITS, ModifierEntry, Outcome, TARGETINGS, type Use } from "../../rules/core/magic/terms.ts";
import { t } from "../lib/words.ts";
import type { Ask } from "./ask.ts";
import { clause, worded } from "./clauses.ts";
import { triggerText } from "./item-words.ts";
import { wordOptions } from "./options.ts";
import { askModifier, askResult, type Scope } from "./outcomes.ts";

/** The editor of an item's modifiers and use. Each function starts from what is stored, and returns it as the draft has it. */

type Trigger = Exclude<Use["when"], "never">;

const AFTER_ATTACK = ["hit", "wound", "fell"] as const;

/** The first is the one that a new use starts with. A click on arms, armour or a skill already does something else. */
const TRIGGERS_OF: Record<ItemType, readonly [Trigger, ...Trigger[]]> = {
  weapon: AFTER_ATTACK,
  armor: AFTER_ATTACK,
  shield: AFTER_ATTACK,
  skill: AFTER_ATTACK,
  trait: ["action", ...AFTER_ATTACK],
  spell: ["action"],
  gear: ["action", ...AFTER_ATTACK],
};

export function newModifier(type: ItemType): ModifierEntry {
  const targets: Partial<Record<ItemType, string>> = { armor: "armor", shield: "defence", skill: "checks" };
  return v.parse(ModifierEntry, { target: targets[type] });
}

/** A use that was taken off comes back with all but its trigger. */
export function newUse(type: ItemType, old: Use): Use {
  const isBlank = old.success.length + old.failure.length === 0;
  return { ...old, when: TRIGGERS_OF[type][0], success: isBlank ? [v.parse(Outcome, { kind: "harm" })] : old.success };
}

export function askItemModifier(ask: Ask, index: number, stored: ModifierEntry, scope: Scope): ModifierEntry {
  return clause(ask, () => askModifier(ask, `modifier${index}`, stored, scope, "magic.say.gives"));
}

function askReach(ask: Ask, stored: Use): Pick<Use, "targets" | "most" | "radius" | "range"> {
  let { most, radius, range } = stored;
  const options = wordOptions("magic.targeting", TARGETINGS);
  const targets = ask.select("targets", t("magic.form.targets"), options, stored.targets) ?? stored.targets;
  worded(ask, "magic.say.fallsOn");
  if (targets === "area") {
    radius = ask.number("radius", t("magic.form.radius"), 0, MOST_FEET, radius);
    worded(ask, "magic.say.radius");
  }
  if (targets === "several") {
    most = ask.number("most", t("magic.form.most"), 1, MAGIC_LIMITS.targets, most);
    worded(ask, "magic.say.most");
  }
  if (targets !== "self") {
    range = ask.number("range", t("magic.form.range"), REACH, MOST_FEET, range);
    worded(ask, range > REACH ? "magic.say.range" : "magic.say.touch");
  }
  if (targets === "area") {
    most = ask.number("most", t("magic.form.most"), 1, MAGIC_LIMITS.targets, most);
    worded(ask, "magic.say.mostUnplaced");
  }
  return { targets, most, radius, range };
}

function askStruck(ask: Ask, { targets }: Use): Pick<Use, "targets"> {
  const options = wordOptions("magic.struck", ["one", "self"]);
  const chosen = ask.select("targets", t("magic.form.targets"), options, targets);
  worded(ask, "magic.say.fallsOn");
  return { targets: chosen === "self" || targets === "self" ? (chosen ?? targets) : targets };
}

function askLimit(ask: Ask, { perRest }: Use): number {
  const options = wordOptions("magic.limit", ["none", "rests"]);
  const limit = ask.select("limit", t("magic.form.limit"), options, perRest > 0 ? "rests" : "none");
  worded(ask, "magic.say.works");
  if (limit === "none") return 0;
  const times = ask.number("perRest", t("magic.form.perRest"), 1, MAGIC_LIMITS.perRest, perRest || 1);
  worded(ask, times === 1 ? "magic.say.perRest.one" : "magic.say.perRest.other");
  return times;
}

export function askUse(ask: Ask, type: ItemType, stored: Use, scope: Scope): Use {
  const opening = clause(ask, () => {
    // A macro may have stored a trigger that is not on offer, and editing the rest must not change it.
    const triggers = new Set([...TRIGGERS_OF[type], ...(stored.when === "never" ? [] : [stored.when])]);
    const options = [...triggers].map((value) => ({ value, label: triggerText(type, value) }));
    const when = ask.select("when", t("magic.form.when"), options, stored.when) ?? stored.when;
    return { when, ...(when === "action" ? askReach(ask, stored) : askStruck(ask, stored)) };
  });
  const result = askResult(ask, stored, scope);
  // What resisting brings is kept while nothing resists, so that a slip of the list loses nothing.
  const failure = result.resist === "nothing" ? stored.failure : result.failure;
  return { ...stored, ...opening, ...result, failure, perRest: clause(ask, () => askLimit(ask, stored)) };
}
