import type { Rolling } from "../core/dice.ts";
import { hasClocks } from "../core/magic/rounds.ts";
import { everyone, fighterOf, footingOf, openCard } from "../core/scene.ts";
import { TurnAction } from "./answers.ts";
import { spendsMove } from "./approach.ts";
import { isStanding } from "./battlefield.ts";
import { bleed, bleedingParts, couldClampSelf, losesBlood } from "./bleeding.ts";
import { costOf, openExtraTurn, openTurn } from "./economy.ts";
import { playExchange } from "./exchange.ts";
import { followUp } from "./follow-up.ts";
import { spareFeet } from "./footwork.ts";
import { armsHolding } from "./hands.ts";
import { reviseInitiative, rollInitiative } from "./initiative.ts";
import { canAttack, furtherAttacks } from "./several-attacks.ts";
import type { Turn } from "./state.ts";
import type { Scene } from "./types.ts";

/** Whether the end of this turn will cost its fighter blood. */
export function endsInBleeding(scene: Scene, turn: Turn): boolean {
  return !turn.extra && losesBlood(scene, turn.fighter);
}

function takeExtraTurn(scene: Scene): Turn | null {
  const { extraTurns } = scene.fight.state;
  for (let id = extraTurns?.shift(); id !== undefined; id = extraTurns?.shift())
    if (isStanding(scene, id)) return openExtraTurn(scene, id);
  return null;
}

/** Starts the next turn of this round, if there is one. The fallen have a turn only to bleed in. */
function takeTurn(scene: Scene): Turn | null {
  const { state, round } = scene.fight;
  for (const id of state.order) {
    const footing = footingOf(scene, id);
    if (footing.lastTurn === round) continue;
    footing.lastTurn = round;
    const turn = openTurn(scene, id);
    if (isStanding(scene, id) || losesBlood(scene, id)) return turn;
  }
  return null;
}

export function* nextTurn(scene: Scene): Rolling {
  const { state } = scene.fight;
  if (!state.turn) reviseInitiative(scene);
  if (state.order.length !== everyone(scene).length) yield* rollInitiative(scene);
  state.turn = takeExtraTurn(scene) ?? takeTurn(scene);
  if (state.turn) return;
  scene.fight.round++;
  // Sleepers wake and reinforcements arrive after this step, and must not find that their place has gone by.
  if (hasClocks(scene)) return;
  reviseInitiative(scene);
  state.turn = takeTurn(scene);
}

/** A spent turn stays open only for the rest of a dragged move, or to clamp the bleed that its end would bring. */
export function hasChoice(scene: Scene, turn: Turn): boolean {
  if (turn.over || turn.further?.onto || !isStanding(scene, turn.fighter)) return false;
  if (canAttack(turn) || turn.moves > 0 || spareFeet(scene, turn) > 0) return true;
  return endsInBleeding(scene, turn) && couldClampSelf(scene, turn.fighter);
}

/** Whether the action, with any attacks that it brings, leaves only a move to give up, and no bleed to clamp. */
export function leavesOnlyMove(scene: Scene, turn: Turn, deed: TurnAction): boolean {
  const { action } = deed;
  if (action === "clamp" && !canAttack(turn))
    return turn.moves > 0 && bleedingParts(fighterOf(scene, turn.fighter)).length <= 1;
  if (costOf(scene, action) !== "action" || turn.moves === 0) return false;
  if (furtherAttacks(turn) > 0 && (action !== "attack" || turn.actions > 0)) return false;
  if (spendsMove(scene, turn, deed)) return false;
  if (!endsInBleeding(scene, turn)) return true;
  const busy = action === "attack" ? armsHolding(fighterOf(scene, turn.fighter), deed.weapon) : [];
  return !couldClampSelf(scene, turn.fighter, busy);
}

/** The turn is gone at once, unless its end has yet to cost them blood. */
export function skip(scene: Scene): void {
  const { state } = scene.fight;
  state.exchange = null;
  if (state.turn?.further) state.turn.further.onto = null;
  state.turn = state.turn && endsInBleeding(scene, state.turn) ? { ...state.turn, over: true, offScript: null } : null;
}

export function* proceed(scene: Scene): Rolling {
  const { exchange, turn } = scene.fight.state;
  if (exchange) return yield* playExchange(scene);
  if (turn?.further?.onto) return yield* followUp(scene, turn, turn.further);
  if (turn && endsInBleeding(scene, turn)) {
    openCard(scene);
    yield* bleed(scene, turn.fighter);
  }
  yield* nextTurn(scene);
}
