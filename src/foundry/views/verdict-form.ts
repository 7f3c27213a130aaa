import { MAGIC_LIMITS } from "../../rules/core/magic/terms.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { isPresent } from "../../rules/core/scene.ts";
import type { Test, Verdict } from "../../rules/core/verdict.ts";
import type { Ask } from "./ask.ts";
import type { Form } from "./form.ts";
import { t } from "../lib/words.ts";
import type { Asked } from "./common-commands.ts";
import { fighterOptions, wordOptions } from "./options.ts";
import { askFallout } from "./outcomes.ts";
import type { ViewContext } from "./view.ts";

/** What a ruleset supplies for the GM's form on something off-script. */
interface VerdictParts<Check, Contest, Effect> {
  sentence: string;
  fighter: string;
  /** Whom the fighter aimed it at, if anyone. */
  named: string | null;
  /** False when the rules say that it succeeds with no roll. */
  rolled?: boolean;
  check(): Asked<Check>;
  contest(foe: string): Asked<Contest & { foe: string }>;
  /** Unless the effect is nothing, it calls `askOn` once, which asks whom the effect falls on. */
  effect(askOn: () => string): Effect;
}

/** Asks the GM what is rolled, what success and failure do to whom, and how it looks. */
export function verdictForm<T extends Types, Check, Contest, Effect>(
  context: ViewContext<T>,
  ask: Ask,
  parts: VerdictParts<Check, Contest, Effect>,
): Form<Verdict<Check, Contest, Effect>> {
  const { sentence, fighter, named, rolled = true } = parts;
  const present = fighterOptions(context, (id) => isPresent(context.scene, id));
  const kinds = wordOptions("verdict.kind", ["none", "check", "contest"]);
  const kind = rolled ? ask.chips("test", t("verdict.test"), kinds) : "none";
  const others = present.filter(({ value }) => value !== fighter);
  const foe = kind === "contest" ? ask.select("foe", t("form.against"), others, named) : null;
  const check = kind === "check" ? parts.check() : null;
  const contest = kind === "contest" ? parts.contest(foe ?? fighter) : null;
  let test: Test<Check, Contest> = { kind: "none" };
  if (check) test = { kind: "check", ...check.terms };
  if (contest) test = { kind: "contest", ...contest.terms };

  const likely = foe ?? named ?? fighter;
  let [on, also]: [string, string[]] = [fighter, []];
  const effect = parts.effect(() => {
    on = ask.select("on", t("form.target"), present, likely) ?? fighter;
    const rest = present.filter(({ value }) => value !== on && value !== fighter);
    if (rest.length > 0) also = ask.several("also", t("magic.form.also"), rest, [], MAGIC_LIMITS.targets);
    return on;
  });
  const success = askFallout(context, ask, { field: "success", label: t("magic.form.besides"), on: [likely, ...also] });
  const failure =
    kind === "none"
      ? undefined
      : askFallout(context, ask, { field: "failure", label: t("magic.form.onFailure"), on: [fighter] });
  const more = {
    ...(also.length > 0 ? { also } : {}),
    ...(success ? { success } : {}),
    ...(failure ? { failure } : {}),
  };
  const text = ask.text("text", t("verdict.outcome"));
  return {
    sentence,
    odds: (check ?? contest)?.odds ?? [],
    choices: [
      {
        label: t(kind === "none" ? "verdict.happens" : "form.roll"),
        answer: { type: "verdict", test, effect, on, text, ...more },
      },
    ],
  };
}
