import { playBatch, type Batch } from "./core/crew.ts";
import type { Tally } from "./core/outlook.ts";
import { RULESETS } from "./index.ts";

/** What a worker does with a batch, under whichever ruleset the batch names. */
export function playAnyBatch(batch: Batch): Tally {
  const named = RULESETS.find(({ rules }) => rules.id === batch.ruleset);
  if (!named) throw new Error(`There is no ruleset "${batch.ruleset}"`);
  return playBatch(named.rules, batch);
}
