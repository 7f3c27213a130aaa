import { fightStatusesOf } from "../../rules/core/engine.ts";
import { actorAt, writeChange } from "../bridge/changes.ts";
import { markStatuses } from "../bridge/markers.ts";
import type { Outcome } from "../bridge/run.ts";
import { postFightPassages } from "../chat/post.ts";
import { LiveFight } from "../fight/live.ts";
import type { Pending, StoredFight } from "../fight/stored.ts";
import { activeView } from "../rulesets/index.ts";
import { announce, mirrorInitiative, positionOf, type Position } from "./mirror.ts";
import { requireSeat } from "./seat.ts";

export async function save({ combat, stored }: LiveFight, position?: Position): Promise<void> {
  requireSeat();
  if (game.combats.has(combat.id)) await combat.update({ system: { fight: JSON.stringify(stored) }, ...position });
}

/** Stores a step in the Combat, then passes it on. If this tab dies in between, the next referee passes it on. */
export async function commit(live: LiveFight, { changes, passages }: Outcome): Promise<void> {
  const { stored, stage } = live;
  const marked = [...stage.roles]
    .map(([id, { actor }]) => ({ uuid: actor.uuid, statuses: fightStatusesOf(activeView().rules, stage.scene, id) }))
    .filter(({ statuses }) => statuses.length > 0);
  stored.pending = { id: foundry.utils.randomID(), changes, passages, markers: markerChanges(stored.marked, marked) };
  stored.marked = marked;
  await save(live);
  await finishPending(live.combat);
}

function markerChanges(before: StoredFight["marked"], after: StoredFight["marked"]): Pending["markers"] {
  const of = (marked: StoredFight["marked"], uuid: string): string[] =>
    marked.flatMap((each) => (each.uuid === uuid ? each.statuses : []));
  return [...new Set([...before, ...after].map(({ uuid }) => uuid))]
    .map((uuid) => {
      const [old, now] = [of(before, uuid), of(after, uuid)];
      return { uuid, on: now.filter((id) => !old.includes(id)), off: old.filter((id) => !now.includes(id)) };
    })
    .filter(({ on, off }) => on.length + off.length > 0);
}

async function writeMarkers(markers: Pending["markers"]): Promise<void> {
  for (const { uuid, on, off } of markers) {
    const actor = actorAt(uuid);
    requireSeat();
    if (actor) await markStatuses(actor, on, off);
  }
}

/** Every write here is safe to repeat. */
export async function finishPending(combat: Combat.Stored): Promise<void> {
  const before = LiveFight.of(combat);
  const pending = before?.stored.pending;
  if (!pending) return;
  for (const change of pending.changes) await writeChange(change, requireSeat);
  await writeMarkers(pending.markers);
  await postFightPassages(before, pending, requireSeat);

  // Until the actors were written, the sheets lagged behind the fight.
  const live = game.combats.has(combat.id) && LiveFight.of(combat);
  if (!live) return;
  await mirrorInitiative(live);
  const position = positionOf(live);
  announce(combat, position);
  live.stored.pending = null;
  await save(live, position);
}

/** Takes off the icons of a fight that has been deleted. */
export function clearMarkers(stored: StoredFight): Promise<void> {
  return writeMarkers(markerChanges(stored.marked, []));
}
