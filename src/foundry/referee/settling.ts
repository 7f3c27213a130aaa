import type { Snapshot } from "../fight/snapshot.ts";
import { isAlreadySo, rulingFor } from "../fight/status-rulings.ts";
import { markedOn } from "../store/stored-fight.ts";
import { fightStatusIds } from "../views/manifest.ts";
import type { Job } from "./job.ts";
import { repairData } from "./repair.ts";
import { isIncomplete, voidSeals } from "./seals.ts";
import { finishStep, play } from "./steps.ts";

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
    if (ruling) await play(job, fight, ruling);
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
    if (!fight || fight.stored.pending || !isIncomplete(fight)) return fight;
    await voidSeals(job, fight);
  }
}
