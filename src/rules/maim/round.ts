import { drawLot, rollOne, type Rolling } from "../core/dice.ts";
import type { TurnOrder } from "../core/ruleset.ts";
import { emit, everyone, fighterOf, footingOf, openCard } from "../core/scene.ts";
import { TurnAction } from "./answers.ts";
import { isStanding } from "./battlefield.ts";
import { bleed, bleedingParts, couldClampSelf } from "./bleeding.ts";
import { closingTakesMove } from "./course.ts";
import { costOf, openTurn } from "./economy.ts";
import { playExchange } from "./exchange.ts";
import { spareFeet } from "./footwork.ts";
import { armsHolding } from "./hands.ts";
import type { Turn } from "./state.ts";
import type { Scene } from "./types.ts";

/** Rolls for everyone who has no place yet: all at the start, and latecomers between turns. */
function* rollInitiative(scene: Scene): Rolling {
  const { state } = scene.fight;
  const ids = everyone(scene);
  const rolls: { fighter: string; die: number }[] = [];
  for (const id of ids) {
    const footing = footingOf(scene, id);
    if (footing.initiative !== null) continue;
    footing.initiative = yield* rollOne(6, id);
    footing.lot = yield* drawLot();
    rolls.push({ fighter: id, die: footing.initiative });
  }
  const precedence = (id: string): number =>
    (footingOf(scene, id).initiative ?? 0) * 2 + Number(fighterOf(scene, id).pc);
  state.order = ids.sort((a, b) => precedence(b) - precedence(a) || footingOf(scene, b).lot - footingOf(scene, a).lot);
  rolls.sort((a, b) => state.order.indexOf(a.fighter) - state.order.indexOf(b.fighter));
  openCard(scene);
  emit(scene, { type: "initiative", rolls });
}

function isBleedingNow(scene: Scene, id: string): boolean {
  const fighter = fighterOf(scene, id);
  return fighter.life === "alive" && bleedingParts(fighter).length > 0;
}

/** Starts the next turn of this round, if there is one. The fallen have a turn only to bleed in. */
function takeTurn(scene: Scene): Turn | null {
  const { state, round } = scene.fight;
  for (const id of state.order) {
    const footing = footingOf(scene, id);
    if (footing.lastTurn === round) continue;
    footing.lastTurn = round;
    const turn = openTurn(scene, id);
    if (isStanding(scene, id) || isBleedingNow(scene, id)) return turn;
  }
  return null;
}

export function* nextTurn(scene: Scene): Rolling {
  const { state } = scene.fight;
  if (state.order.length !== everyone(scene).length) yield* rollInitiative(scene);
  state.turn = takeTurn(scene);
  if (state.turn) return;
  scene.fight.round++;
  state.turn = takeTurn(scene);
}

/** A spent turn stays open only for the rest of a dragged move, or to clamp the bleed that its end would bring. */
export function hasChoice(scene: Scene, turn: Turn): boolean {
  if (turn.over || !isStanding(scene, turn.fighter)) return false;
  return turn.actions + turn.moves > 0 || spareFeet(scene, turn) > 0 || couldClampSelf(scene, turn.fighter);
}

/** Whether the action leaves only a move to give up, and no bleed to clamp. */
export function leavesOnlyMove(scene: Scene, turn: Turn, deed: TurnAction): boolean {
  const { action } = deed;
  if (action === "clamp" && turn.actions === 0)
    return turn.moves > 0 && bleedingParts(fighterOf(scene, turn.fighter)).length <= 1;
  if (costOf(scene, action) !== "action" || turn.moves === 0) return false;
  if (action === "attack" && closingTakesMove(scene, turn, deed)) return false;
  if (!isBleedingNow(scene, turn.fighter)) return true;
  const busy = action === "attack" ? armsHolding(fighterOf(scene, turn.fighter), deed.weapon) : [];
  return !couldClampSelf(scene, turn.fighter, busy);
}

/** The turn is gone at once, unless its end has yet to cost them blood. */
export function skip(scene: Scene, id: string): void {
  const { state } = scene.fight;
  state.exchange = null;
  state.turn = state.turn && isBleedingNow(scene, id) ? { ...state.turn, over: true, offScript: null } : null;
}

export function* proceed(scene: Scene): Rolling {
  const { exchange, turn } = scene.fight.state;
  if (exchange) return yield* playExchange(scene);
  if (turn && isBleedingNow(scene, turn.fighter)) {
    openCard(scene);
    yield* bleed(scene, turn.fighter);
  }
  yield* nextTurn(scene);
}

export function order(scene: Scene): TurnOrder {
  const { state } = scene.fight;
  const places = state.order.map((id) => ({ fighter: id, initiative: footingOf(scene, id).initiative }));
  return { places, current: state.turn?.fighter ?? null };
}
