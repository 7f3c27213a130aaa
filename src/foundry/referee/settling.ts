import type { Drag } from "../../rules/core/ground/ground.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import { isAlreadySo, rulingFor } from "../fight/status-rulings.ts";
import { markedOn } from "../store/stored-fight.ts";
import { audienceFor } from "../store/world.ts";
import { fightStatusIds } from "../views/manifest.ts";
import type { Job } from "./job.ts";
import { repairData } from "./repair.ts";
import { isIncomplete, voidSeals } from "./seals.ts";
import { finishStep, play } from "./steps.ts";
import { dragsIn, movesTo } from "./token-moves.ts";

/** Makes a ruling of each icon that these fighters were given, or lost, before they joined the fight or it began. */
export async function carryIn(job: Job, encounter: string, fighters: string[]): Promise<void> {
  const { store, snapshots, manifest, view } = job.at;
  const first = snapshots.of(encounter);
  const changes = fighters.flatMap((fighter) => {
    const uuid = first?.cast.get(fighter)?.uuid ?? "";
    const [known, worn] = [markedOn(first?.stored.marked ?? [], uuid), store.icons(uuid)];
    return fightStatusIds(manifest)
      .filter((status) => worn.includes(status) !== known.includes(status))
      .map((status) => ({ fighter, status, on: worn.includes(status) }));
  });
  for (const change of changes) {
    const fight = snapshots.of(encounter);
    if (!fight?.cast.has(change.fighter) || fight.stored.pending || isAlreadySo(fight.rules, fight.scene, change))
      continue;
    const ruling = rulingFor(view, fight.scene, change);
    if (ruling) await play(job, fight, ruling, { mayPause: false });
  }
}

/**
 * Does all that a fight is owed before anything else may happen in it, and gives it as it then stands. Its step is still
 * pending only if it is stuck.
 */
export async function settle(job: Job, encounter: string): Promise<Snapshot | null> {
  const { snapshots } = job.at;
  await finishStep(job, encounter);
  const first = snapshots.of(encounter);
  if (first?.isRunning && !first.stored.pending) {
    const latecomers = [...first.cast.keys()].filter((id) => !Object.hasOwn(first.stored.fight.roster, id));
    if (latecomers.length > 0) await carryIn(job, encounter, latecomers);
  }
  // A stale write may land during any of the writes above, so the last look is the one that has nothing to wait for.
  for (;;) {
    while (job.at.stale.hasData) await repairData(job);
    const fight = snapshots.of(encounter);
    if (!fight || fight.stored.pending) return fight;
    const drags = dragsIn(fight, job.at.heard.draggedByPlayers);
    if (drags.length > 0) await followDrags(job, fight, drags);
    else if (isIncomplete(fight)) await voidSeals(job, fight);
    else return fight;
  }
}

/** A token that a replaced referee's late write has moved goes back. Any other stays, and the fight follows it. */
async function followDrags(job: Job, fight: Snapshot, drags: Drag[]): Promise<void> {
  const { store, stale } = job.at;
  const strays = movesTo(fight.stored.fight, fight.scene.map).filter(({ uuid }) => stale.tokens.delete(uuid));
  if (strays.length > 0) return job.attempt(() => store.writeTokens(strays, job.stamp(), job.guard));
  const options = { audience: { ...audienceFor(store, "blind"), blind: false }, mayUseEntered: false, mayPause: false };
  const refusal = await play(job, fight, { type: "common", ruling: { type: "dragged", drags } }, options);
  if (refusal) throw new Error(`The fight could not follow a dragged token: ${refusal.reason}`);
}
