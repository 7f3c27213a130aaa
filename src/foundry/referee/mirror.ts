import { fightStatusesOf } from "../../rules/core/engine.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import { markedOn, type StoredFight } from "../store/stored-fight.ts";
import type { Position } from "../store/world.ts";
import { fightStatusIds } from "../views/manifest.ts";
import type { Job } from "./job.ts";

/** Icons and core's turn order only mirror a fight, so they can be worked out again at any time, and never hold it up. */

/** Core sorts by initiative alone, so a place in the order rides along as a fraction too small to show. */
const PLACE = 0.0001;

export function positionOf({ rules, scene, isRunning }: Snapshot): Position {
  return { round: scene.fight.round, current: isRunning ? rules.order(scene).current : null };
}

export function mirrorOrder(
  job: Job,
  { id, rules, scene, isRunning }: Snapshot,
  step: string | null,
  revived: string[] = [],
): Promise<void> {
  const { places } = rules.order(scene);
  const initiatives = new Map(
    places.map(({ fighter, initiative }, index) => [
      fighter,
      initiative === null || !isRunning ? null : Number((initiative + (places.length - index) * PLACE).toFixed(4)),
    ]),
  );
  return job.attempt(() => job.at.store.writeOrder(id, initiatives, revived, job.stamp(step)));
}

/** The icons that the fight should now have on each actor. */
export function iconsOf({ rules, scene, cast }: Snapshot): StoredFight["marked"] {
  return [...cast.values()]
    .map(({ id, uuid }) => ({ uuid, statuses: fightStatusesOf(rules, scene, id) }))
    .filter(({ statuses }) => statuses.length > 0);
}

/** Sees to the icons of every actor that has been edited, or whose statuses in the fight have changed. */
export async function moveIcons(
  job: Job,
  {
    before,
    after,
    edited = [],
  }: { before: StoredFight["marked"]; after: StoredFight["marked"]; edited?: { uuid: string }[] },
  step: string | null,
): Promise<void> {
  for (const uuid of new Set([...edited, ...before, ...after].map((each) => each.uuid))) {
    const [old, now] = [markedOn(before, uuid), markedOn(after, uuid)];
    const [on, off] = [now.filter((id) => !old.includes(id)), old.filter((id) => !now.includes(id))];
    if (on.length + off.length > 0 || edited.some((each) => each.uuid === uuid))
      await job.attempt(() => job.at.store.writeIcons(uuid, on, off, job.stamp(step), job.guard));
  }
}

/** Works out all of an actor's icons afresh. `fresh` has an encounter's icons if they are newer than those that it stores. */
export function resetIcons(
  job: Job,
  uuid: string,
  fresh?: { encounter: string; marked: StoredFight["marked"] },
): Promise<void> {
  const { store, snapshots, manifest } = job.at;
  const on = store
    .encounters()
    .flatMap((id) => markedOn((id === fresh?.encounter ? fresh : snapshots.stored(id))?.marked ?? [], uuid));
  const off = fightStatusIds(manifest).filter((id) => !on.includes(id));
  return job.attempt(() => store.writeIcons(uuid, on, off, job.stamp(), job.guard));
}
