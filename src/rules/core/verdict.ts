import * as v from "valibot";
import type { Rolling } from "./dice.ts";
import type { Magic } from "./magic/contract.ts";
import { checkFallout, fallOut } from "./magic/outcomes.ts";
import { Fallout, Targets } from "./magic/terms.ts";
import { checkOpponent } from "./parties.ts";
import type { Scene, Types } from "./ruleset.ts";
import { isOnRoster } from "./scene.ts";
import { Id, refuse, Text, type Refusal } from "./values.ts";

/** What a verdict has the fighter roll. `Check` and `Contest` are a ruleset's own terms for each. */
export type Test<Check, Contest> =
  { kind: "none" } | ({ kind: "check" } & Check) | ({ kind: "contest"; foe: string } & Contest);

/** The GM's word on something off-script: what is rolled, if anything, and what success does to whom. */
export interface Verdict<Check, Contest, Effect> {
  type: "verdict";
  test: Test<Check, Contest>;
  effect: Effect;
  on: string;
  text: string;
  /** Others on whom the effect falls too. */
  also?: string[] | undefined;
  /** More that follows from success, and all that follows from failure. */
  success?: Fallout | undefined;
  failure?: Fallout | undefined;
}

const MORE = { also: v.optional(Targets), success: v.optional(Fallout), failure: v.optional(Fallout) };

type Kind<Name extends string, Entries extends v.ObjectEntries> = v.ObjectSchema<
  { kind: v.LiteralSchema<Name, undefined> } & Entries,
  undefined
>;

type VerdictSchema<
  Check extends v.ObjectEntries,
  Contest extends v.ObjectEntries,
  Effect extends v.GenericSchema,
> = v.ObjectSchema<
  {
    type: v.LiteralSchema<"verdict", undefined>;
    test: v.VariantSchema<"kind", [Kind<"none", {}>, Kind<"check", Check>, Kind<"contest", Contest>], undefined>;
    effect: Effect;
    on: typeof Id;
    text: typeof Text;
  } & typeof MORE,
  undefined
>;

/** The schema of a verdict, from the fields of a ruleset's check and contest, and the schema of its effects. */
export function verdictSchema<
  Check extends v.ObjectEntries,
  Contest extends v.ObjectEntries,
  Effect extends v.GenericSchema,
>(check: Check, contest: Contest, effect: Effect): VerdictSchema<Check, Contest, Effect> {
  return v.object({
    type: v.literal("verdict"),
    test: v.variant("kind", [
      v.object({ kind: v.literal("none") }),
      v.object({ kind: v.literal("check"), ...check }),
      v.object({ kind: v.literal("contest"), ...contest }),
    ]),
    effect,
    on: Id,
    text: Text,
    ...MORE,
  });
}

/** Why a verdict on this fighter can't name the people that it does, if it can't. */
export function checkParties<T extends Types>(
  scene: Scene<T>,
  id: string,
  { test, on, also = [], success, failure }: Verdict<unknown, unknown, unknown>,
): Refusal | null {
  if (![on, ...also].every((each) => isOnRoster(scene, each))) return refuse("noSuchFighter");
  return checkFallout(scene, success, failure) ?? (test.kind === "contest" ? checkOpponent(scene, id, test.foe) : null);
}

/** Brings on what follows once a verdict's roll has been made. `inflict` does the ruleset's own effect to one fighter. */
export function* settleVerdict<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  { on, also = [], success, failure }: Verdict<unknown, unknown, unknown>,
  passed: boolean,
  inflict: (on: string) => Rolling,
): Rolling {
  if (passed) for (const each of new Set([on, ...also])) yield* inflict(each);
  yield* fallOut(magic, scene, passed ? success : failure, id);
}
