import { renewMovement } from "../core/ground/distance.ts";
import { emit, everyone, footingOf } from "../core/scene.ts";
import { without } from "../core/values.ts";
import { isMeleeCard, isStanding, pendingPlay } from "./battlefield.ts";
import { GUARD, newPlay } from "./cards.ts";
import type { Scene } from "./types.ts";

/** An extra action is a second card, written in the open and played at once, when the fighter's own card is over. */

export function oweAction(scene: Scene, id: string): void {
  (scene.fight.state.owed ??= []).push(id);
  emit(scene, { type: "extraAction", fighter: id });
}

/** Hands a blank card to the first who is owed one and is free to take it, unless something else is half done. */
export function beginExtraAction(scene: Scene): void {
  const { state } = scene.fight;
  const { owed, actingAgain } = state;
  if (!owed || state.phase !== "count" || state.exchange || state.matters.length > 0) return;
  if (actingAgain !== undefined && pendingPlay(scene, actingAgain)) return;
  if (everyone(scene).some((each) => pendingPlay(scene, each)?.closed)) return;
  const id = owed.find((each) => isStanding(scene, each) && !pendingPlay(scene, each));
  if (id === undefined) return;
  owed.splice(owed.indexOf(id), 1);
  const footing = footingOf(scene, id);
  const { play } = footing;
  const paid = play?.action === "used" && (play.paid || isMeleeCard(play.card));
  footing.play = { ...newPlay(scene, id, GUARD, play?.count ?? null), paid, blank: true };
  if (footing.ran) footing.ran = false;
  renewMovement(scene, id);
  state.actingAgain = id;
  if (!state.order.includes(id)) state.order.push(id);
}

/** An extra action that has not been taken by the end of the round is lost. */
export function dropExtraActions({ fight: { state } }: Scene): void {
  if (!state.owed) return;
  delete state.owed;
  delete state.actingAgain;
}

export function forgetExtraActions({ fight: { state } }: Scene, gone: string): void {
  if (state.owed) state.owed = without(state.owed, gone);
  if (state.actingAgain === gone) delete state.actingAgain;
}
