import { fightStatusesOf } from "../../rules/core/engine.ts";
import { actorAt, writeEdits } from "../bridge/changes.ts";
import { syncStatuses } from "../bridge/markers.ts";
import type { Outcome } from "../bridge/run.ts";
import { cardId, postFightPassages, showFightDice, strikeOut } from "../chat/post.ts";
import { leavesBetween } from "../data/leaves.ts";
import { treeOf } from "../fight/history.ts";
import { LiveFight } from "../fight/live.ts";
import { pack, unpack, type Pending } from "../fight/pending.ts";
import { asFields, markedOn, type StoredFight } from "../fight/stored.ts";
import { activeView } from "../rulesets/index.ts";
import { announce, mirrorInitiative, positionOf, startRound, type Position } from "./mirror.ts";
import { requireSeat } from "./seat.ts";

/** These only ever count up, whatever is undone. */
const COUNTERS = ["beat", "cards"];

export async function save({ combat, stored }: LiveFight, position?: Position): Promise<void> {
  requireSeat();
  if (game.combats.has(combat.id)) await combat.update({ system: asFields(stored), ...position });
}

/** Stores the step that has just been taken on the live fight's scene, with what would undo it. */
export function commit(live: LiveFight, { edits, passages }: Outcome): Promise<void> {
  const { stored, stage } = live;
  const { history, fight: before } = stored;
  stored.fight = stage.scene.fight;
  const changed = leavesBetween(before, stored.fight).filter(({ path: [key = ""] }) => !COUNTERS.includes(key));
  const rewind = { fight: treeOf(changed), edits };
  const cards = passages.map(({ card }) => cardId(stored, card));
  const [card, begun] = [cards.at(-1), before.stage !== "muster"];
  if (begun) stored.history = card ? { card, quiet: [] } : { ...history, quiet: [...history.quiet, rewind] };
  const link = begun && card ? { rewind, cards, quiet: history.quiet, previous: history.card } : null;
  return storeStep(live, { edits, passages, link, struck: [] });
}

/** Stores a step in the Combat, then passes it on. If this tab dies in between, the next referee passes it on. */
export async function storeStep(live: LiveFight, step: Omit<Pending, "id" | "passages"> & Outcome): Promise<void> {
  const pending = { id: foundry.utils.randomID(), ...step };
  live.stored.pending = await pack(pending);
  await save(live);
  await Promise.all(step.passages.map((passage) => showFightDice(live, passage)));
  await passOn(live.combat, pending);
}

/** Finishes a step that was cut short. */
export async function finishPending(combat: Combat.Stored): Promise<void> {
  const packed = LiveFight.pendingIn(combat);
  if (packed) await passOn(combat, await unpack(packed));
}

/** Every write here is safe to repeat. */
async function passOn(combat: Combat.Stored, pending: Pending): Promise<void> {
  await writeEdits(pending.edits, requireSeat);

  // Only now do the sheets agree with the fight.
  const live = game.combats.has(combat.id) && LiveFight.of(combat);
  if (!live) return;
  const { stored, stage } = live;
  const marked = [...stage.roles]
    .map(([id, { actor }]) => ({ uuid: actor.uuid, statuses: fightStatusesOf(activeView().rules, stage.scene, id) }))
    .filter(({ statuses }) => statuses.length > 0);
  await moveMarkers(stored.marked, marked, pending.edits);
  await postFightPassages(live, pending, requireSeat);
  await strikeOut(pending.struck, requireSeat);
  await mirrorInitiative(live);
  const position = positionOf(live);
  const before = combat.round;
  announce(combat, position);
  Object.assign(stored, { marked, pending: null });
  await save(live, position);
  if (position.round > before) startRound(combat, before);
}

/** Sees to the icons of every actor that has been edited, or whose statuses in the fight have changed. */
export async function moveMarkers(
  before: StoredFight["marked"],
  after: StoredFight["marked"],
  edited: { uuid: string }[] = [],
): Promise<void> {
  for (const uuid of new Set([...edited, ...before, ...after].map((each) => each.uuid))) {
    const [actor, old, now] = [actorAt(uuid), markedOn(before, uuid), markedOn(after, uuid)];
    const [on, off] = [now.filter((id) => !old.includes(id)), old.filter((id) => !now.includes(id))];
    requireSeat();
    if (actor && (on.length + off.length > 0 || edited.some((each) => each.uuid === uuid)))
      await syncStatuses(actor, on, off);
  }
}
