import { endsWithFight } from "../../rules/core/magic/effects.ts";
import { effectEdit, type Edit } from "../store/edits.ts";
import type { Job } from "./job.ts";
import { moveIcons } from "./mirror.ts";

/** Effects that end without a step of any fight. A failure is reported, and holds nothing up. */

async function end(job: Job, edits: Edit[]): Promise<void> {
  if (edits.length === 0) return;
  await job.attempt(() => job.at.store.writeSheets(edits, job.stamp(), job.guard));
  await moveIcons(job, { before: [], after: [], edited: edits }, null);
}

/** The rules already take no notice of an effect whose time has run out. This takes it off its actor. */
export function endLapsedEffects(job: Job): Promise<void> {
  return end(job, job.at.store.lapsedEffects());
}

/** For the actors of a running fight whose encounter has been deleted, unless they are in another. */
export function endAbandonedEffects(job: Job, actors: string[]): Promise<void> {
  const { store, snapshots } = job.at;
  const fighting = snapshots
    .where(({ fight }) => fight.stage === "running")
    .flatMap((id) => store.fighters(id).map(({ uuid }) => uuid));
  const edits = [...new Set(actors)]
    .filter((uuid) => !fighting.includes(uuid))
    .flatMap((uuid) =>
      Object.entries(store.effects(uuid))
        .filter(([, effect]) => endsWithFight(effect))
        .map(([key, was]) => effectEdit(uuid, key, was, undefined)),
    );
  return end(job, edits);
}
