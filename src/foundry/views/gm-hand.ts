import type { CommonRuling } from "../../rules/core/fight.ts";
import type { Magic } from "../../rules/core/magic/contract.ts";
import { chanceOfImpact } from "../../rules/core/magic/outcomes.ts";
import { MAGIC_LIMITS } from "../../rules/core/magic/terms.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { isPresent, rosterEntryOf } from "../../rules/core/scene.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { t } from "../lib/words.ts";
import type { Ask } from "./ask.ts";
import { applying, type Form, type OddsBar } from "./form.ts";
import { fighterOptions, wordOptions } from "./options.ts";
import { askResult, type Result } from "./outcomes.ts";
import type { ViewContext } from "./view.ts";

/** The GM's forms for bending a fight, which are the same under every ruleset. */

const BLANK: Result = { resist: "nothing", resistWith: "reflex", harder: 0, success: [], failure: [] };

/** The form has room for this many fighters' odds. */
const MOST_BARS = 4;

/** Brings outcomes on one fighter or on several. Nobody is behind them, so they can't be resisted by a contest. */
export function outcomesForm<T extends Types>(
  context: ViewContext<T>,
  magic: Magic<T>,
  fighter: string,
  ask: Ask,
): Form<CommonRuling> {
  const { scene } = context;
  const options = fighterOptions(context, (id) => id === fighter || isPresent(scene, id));
  const on = ask.several("outcomesOn", t("magic.form.on"), options, [fighter], MAGIC_LIMITS.targets);
  const result = askResult(ask, BLANK, {}, ["nothing", "check"]);
  const name = ask.text("cause", t("hand.cause"), "", LIMITS.name) || t("magic.ruling");
  const impact = { name, img: "", ...result };
  const odds = (result.resist === "nothing" ? [] : on.slice(0, MOST_BARS)).map((id): OddsBar => {
    const works = chanceOfImpact(magic, scene, id, impact, null);
    return {
      label: context.name(id),
      parts: [
        { label: t("magic.odds.works"), chance: works, tone: "bad" },
        { label: t("magic.odds.resisted"), chance: 1 - works, tone: "even" },
      ],
    };
  });
  const [first, ...others] = on;
  const isFull = [result.success, result.failure].some(({ length }) => length >= MAGIC_LIMITS.outcomes);
  return {
    sentence: t("hand.outcomesHint"),
    odds,
    notes: [
      ...(isFull ? [t("magic.item.full", { most: MAGIC_LIMITS.outcomes })] : []),
      ...(on.length >= MAGIC_LIMITS.targets ? [t("hand.mostTargets", { most: MAGIC_LIMITS.targets })] : []),
    ],
    warnings: first === undefined ? [t("hand.nobody")] : [],
    choices: first === undefined ? [] : applying({ type: "impact", fighter: first, others, impact }),
  };
}

export function offStageForm({ scene }: ViewContext<Types>, fighter: string, ask: Ask): Form<CommonRuling> {
  const { presence, arrives } = rosterEntryOf(scene, fighter);
  const options = wordOptions("hand.until", ["word", "round"]);
  const until = ask.select("until", t("hand.waits"), options, arrives === undefined ? "word" : "round");
  const next = Math.max(2, scene.fight.round + 1);
  const round =
    until === "round" ? ask.number("arrives", t("hand.round"), next, MAGIC_LIMITS.count, arrives ?? next) : null;
  return {
    sentence: t(presence === "waiting" ? "deed.presenceNow.waiting" : "hand.offStageHint"),
    notes: [t(round === null ? "hand.wordNote" : "hand.roundNote")],
    choices: applying({ type: "offStage", fighter, round }),
  };
}

export function bringOnForm(fighter: string): Form<CommonRuling> {
  return {
    sentence: t("hand.bringOnHint"),
    choices: [{ label: t("hand.bringOnNow"), answer: { type: "presence", fighter, presence: "present" } }],
  };
}

export function practiceForm({ scene }: ViewContext<Types>): Form<CommonRuling> {
  const { practice } = scene.fight;
  return {
    sentence: t(practice ? "hand.practiceNow" : "hand.practiceHint"),
    choices: [{ label: t(practice ? "hand.earnest" : "hand.practise"), answer: { type: "practice", on: !practice } }],
  };
}
