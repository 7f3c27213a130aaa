import { copy, refuse, type Refusal } from "../../rules/core/values.ts";
import type { Request } from "../fight/protocol.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import { planUndo } from "../fight/undo-plan.ts";
import { restore } from "../store/history.ts";
import { NO_SEALS } from "../store/stored-fight.ts";
import { PUBLIC } from "../store/world.ts";
import type { Job } from "./job.ts";
import { storeStep } from "./steps.ts";

/** `card` is the one that the GM was looking at, so a double click can't take back two. */
export async function undo(
  job: Job,
  snapshot: Snapshot,
  { card, edited }: Request & { type: "undo" },
): Promise<Refusal | null> {
  const { stored } = snapshot;
  const plan = planUndo(job.at.store, stored);
  if (!plan) return refuse("nothingToUndo");
  if (stored.history.card !== card) return refuse("promptClosed");
  if (plan.conflicts.length > 0 && edited === null) return refuse("editedByHand");

  const fight = copy(stored.fight);
  for (const rewind of plan.rewinds) restore(fight, copy(rewind.fight));
  // Unsealed prompts that open again get new ids, so that answers on their way to the old ones miss.
  fight.beat++;
  const sameRound = fight.reveals === stored.fight.reveals && fight.round === stored.fight.round;
  const entered = plan.rewinds.findLast((rewind) => rewind.entered)?.entered ?? stored.entered;
  const paused = stored.paused.filter(({ kind }) => kind === "roll" || (kind === "reveal" && sameRound));
  const papers = { ...(sameRound ? {} : NO_SEALS), entered, paused, history: plan.history, held: true };
  const rewound = { ...stored, ...papers, fight };
  const edits = edited === "overwrite" ? [...plan.edits, ...plan.conflicts] : plan.edits;
  await storeStep(job, snapshot, rewound, { edits, passages: [], audience: PUBLIC, link: null, struck: plan.struck });
  return null;
}
