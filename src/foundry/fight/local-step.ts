import type { Input } from "../../rules/core/engine.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { copy, type Refusal } from "../../rules/core/values.ts";
import { rollMode } from "../lib/compat.ts";
import { rollAsConfigured, rollInFoundry } from "../store/foundry-dice.ts";
import { mayRollByHand, methodFor } from "../store/manual-dice.ts";
import type { BoundScene } from "./bound-scene.ts";
import { DiceSource, fallen, notation, type Die } from "./dice-source.ts";
import { runStep, type Outcome } from "./step.ts";

/** Whether this user has chosen some other way to roll a die of this size, such as by hand or with a module's dice. */
function isConfigured(sides: number): boolean {
  const method = methodFor(sides);
  return rollMode() !== "blind" && Boolean(method) && (method !== "manual" || mayRollByHand(game.user));
}

/**
 * Takes a step in this browser, for the fighter `id`. Core's own window asks for any dice that this user rolls themselves.
 * It may stay open for long, so the scene is read afresh after each handful.
 */
export async function runLocalStep(
  current: () => { bound: BoundScene; id: string },
  input: Input<Types>,
): Promise<{ bound: BoundScene; outcome: Outcome | Refusal }> {
  for (let dice: Die[] = []; ;) {
    const { bound, id } = current();
    const scene = copy(bound.scene);
    // The GM's modifiers could not be spent from here, so they are not used either.
    for (const entry of Object.values(scene.fight.roster)) entry.edge = 0;
    const isOwn = ({ fighter, sides }: { fighter: string; sides: number }): boolean =>
      fighter === id && isConfigured(sides);
    const source = new DiceSource(rollInFoundry, { dice, isOwn });
    const outcome = await runStep({ rules: bound.rules, cast: bound.cast, scene }, input, source);
    if (!("wanted" in outcome)) return { bound, outcome };
    ({ dice } = source);
    for (const handful of outcome.wanted) {
      const from = handful.sides.every((sides) => methodFor(sides) === "manual") ? "hand" : "rolled";
      dice.push(...fallen(handful, await rollAsConfigured(notation(handful.sides)), from));
    }
  }
}
