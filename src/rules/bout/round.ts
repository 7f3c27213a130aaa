import type { Rolling } from "../core/dice.ts";
import { STALEMATE_ROUNDS } from "../core/ending.ts";
import { renewMovement } from "../core/ground/distance.ts";
import type { TurnOrder } from "../core/ruleset.ts";
import { emit, everyone, footingOf, openCard, rosterEntryOf } from "../core/scene.ts";
import { playExchange } from "./exchange.ts";
import { hasMoved } from "./movement.ts";
import { SECONDS_PER_BOUT } from "./sheet.ts";
import { awaitsTurn, current, hasChoice } from "./turn-actions.ts";
import type { Scene } from "./types.ts";
import { passTime } from "./wounds.ts";

const IDLE_BOUTS_TO_LULL = 2;

/** Finishes an exchange whose question has lapsed, or else goes by every forced pass, as far as the end of the bout. */
export function* proceed(scene: Scene): Rolling {
  if (scene.fight.state.exchange) return yield* playExchange(scene);
  for (const id of scene.fight.state.order) {
    if (!awaitsTurn(scene, id)) continue;
    if (hasChoice(scene, id)) return;
    const footing = footingOf(scene, id);
    footing.hadTurn = true;
    footing.extraTurns = 0;
  }
  endBout(scene);
}

/** Like a forced pass, this gives up no initiative. Dice already paid stay spent. */
export function skip(scene: Scene, id: string): void {
  const { state } = scene.fight;
  state.exchange = state.flurry = state.offScript = null;
  const footing = footingOf(scene, id);
  footing.hadTurn = true;
  footing.wantsTurn = false;
  footing.extraTurns = 0;
}

function endBout(scene: Scene): void {
  const { fight } = scene;
  const { state } = fight;
  const idle = !state.attacked;
  const refresh = idle || state.bout === 2;
  // Fighters who are still crossing the field have not stopped fighting.
  const still = idle && !everyone(scene).some((id) => hasMoved(scene, id));
  openCard(scene);
  for (const id of everyone(scene)) {
    renewMovement(scene, id);
    const footing = footingOf(scene, id);
    footing.hadTurn = footing.acted = footing.unaware = false;
    footing.extraTurns = 0;
    if (footing.withdrewFrom.length > 0) footing.withdrewFrom = [];
    if (refresh) footing.poolSpent = 0;
    if (rosterEntryOf(scene, id).presence !== "waiting") passTime(scene, id, SECONDS_PER_BOUT, "bled");
  }
  if (refresh) emit(scene, { type: "refreshed", idle });
  state.bout = refresh ? 1 : 2;
  state.attacked = false;
  // A GM who is playing on with one side left has already been asked.
  state.idleBouts = still && !fight.playingOn ? state.idleBouts + 1 : 0;
  fight.round++;
  if (state.idleBouts >= IDLE_BOUTS_TO_LULL) lull(scene);
}

function lull(scene: Scene): void {
  const { fight } = scene;
  fight.state.idleBouts = 0;
  // Otherwise someone who can never afford an attack would keep their foe from attacking for ever.
  for (const id of everyone(scene)) footingOf(scene, id).holds = [];
  // Running out the stalemate clock puts the question to the GM in the way that every fight does.
  fight.lastHurt = fight.round - STALEMATE_ROUNDS - 1;
  emit(scene, { type: "lull" });
}

/** A turn lasts until all that it started is settled. */
function turnHolder(scene: Scene): string | null {
  const { exchange, offScript } = scene.fight.state;
  if (!exchange) return offScript?.fighter ?? current(scene);
  const { fighter, target } = exchange.attack;
  return "seizer" in exchange && exchange.seizer === fighter ? target : fighter;
}

export function order(scene: Scene): TurnOrder {
  const places = scene.fight.state.order.map((id) => ({ fighter: id, initiative: footingOf(scene, id).bid }));
  return { places, current: turnHolder(scene) };
}
