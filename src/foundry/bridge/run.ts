import { runWithAsync } from "../../rules/core/dice.ts";
import { step, type Input } from "../../rules/core/engine.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import type { Refusal } from "../../rules/core/values.ts";
import { activeView } from "../rulesets/index.ts";
import { changeBetween, type Change } from "./changes.ts";
import { readFighter } from "./read.ts";
import type { Stage } from "./stage.ts";

/** What one step adds to one chat card. Rolls are Foundry's, as JSON. */
export interface Passage {
  card: number;
  events: unknown[];
  rolls: string[];
}

export interface Outcome {
  changes: Change[];
  passages: Passage[];
}

/** Takes one step on the stage's scene with Foundry's dice, and reports what must be stored. Stores nothing. */
export async function runStep({ scene, roles }: Stage, input: Input<Types>): Promise<Outcome | Refusal> {
  // Not a copy of the scene's fighters, which the rules may have tidied already.
  const before = new Map([...roles].map(([id, { actor, combatant }]) => [id, readFighter(actor, combatant)]));
  const rolls: { json: string; nextEvent: number }[] = [];
  const refusal = await runWithAsync(step(activeView().rules, scene, input), async ({ count, sides, lot }) => {
    const roll = await new Roll(`${count}d${sides}`).evaluate({ allowInteractive: false });
    if (!lot) rolls.push({ json: JSON.stringify(roll), nextEvent: scene.log.length });
    return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  });
  if (refusal) return refusal;

  const changes = [...roles].flatMap(([id, { actor }]) => {
    const [old, now] = [before.get(id), scene.fighters[id]];
    return (old && now && changeBetween(actor.uuid, old, now)) ?? [];
  });
  const passages = [...new Set(scene.log.map(({ card }) => card))].map((card) => ({
    card,
    events: scene.log.filter((entry) => entry.card === card).map(({ event }) => event),
    // A roll belongs to the card of the event that reports it.
    rolls: rolls
      .filter(({ nextEvent }) => (scene.log[nextEvent] ?? scene.log.at(-1))?.card === card)
      .map(({ json }) => json),
  }));
  return { changes, passages };
}
