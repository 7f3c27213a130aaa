import { drawLot, rollOne, type Rolling } from "../core/dice.ts";
import { renewMovement } from "../core/ground/distance.ts";
import { modifierTo, tellModifiers } from "../core/magic/modifiers.ts";
import type { Opened, TurnOrder } from "../core/ruleset.ts";
import { emit, everyone, fighterOf, footingOf, isWaiting, openCard, sideOf } from "../core/scene.ts";
import { isAtHand, isMeleeCard, pendingPlay } from "./battlefield.ts";
import { newPlay } from "./cards.ts";
import { passTime } from "./damage.ts";
import { dropExtraActions } from "./extra-actions.ts";
import { answeringCard } from "./melee.ts";
import { rollGroupMorale } from "./morale.ts";
import { SECONDS_PER_ROUND } from "./sheet.ts";
import type { Play } from "./state.ts";
import type { Clash, Scene } from "./types.ts";

interface Player {
  id: string;
  play: Play;
}

export function hasSurprise(scene: Scene, id: string): boolean {
  return scene.fight.round === 1 && scene.fight.state.surprise === sideOf(scene, id);
}

/** Order can't matter when one contest settles every card, leaving aside those who only guard. Between two who are apart, it decides where they meet. */
function orderMatters(scene: Scene, players: Player[]): boolean {
  const [first, second, third] = players.filter(({ play }) => play.card.action !== "guard");
  if (!first || !second) return false;
  const { card } = first.play;
  if (third || !isMeleeCard(card) || card.target !== second.id) return true;
  return !isAtHand(scene, first.id, second.id) || !answeringCard(scene, first.id, card);
}

/** Surprise, then the count from 6 down, with PCs first on equal dice. */
function precedence(scene: Scene, { id, play }: Player): number {
  const count = hasSurprise(scene, id) ? 7 : (play.count ?? 0);
  return count * 2 + (fighterOf(scene, id).pc ? 1 : 0);
}

function* rollInitiative(scene: Scene, players: Player[]): Rolling {
  for (const { id, play } of players) {
    if (hasSurprise(scene, id)) continue;
    const count = (yield* rollOne(6, id, "initiative")) + modifierTo(fighterOf(scene, id), "initiative");
    play.count = Math.min(6, Math.max(1, count));
  }
  const ranked = players.map((player) => ({ player, rank: precedence(scene, player), lot: 0 }));
  // A fighter's lot is drawn the first time that it is needed, and holds for the whole fight.
  for (const each of ranked)
    if (ranked.some((other) => other !== each && other.rank === each.rank))
      each.lot = footingOf(scene, each.player.id).lot ??= yield* drawLot();
  ranked.sort((a, b) => b.rank - a.rank || b.lot - a.lot);
  for (const [place, { player }] of ranked.entries()) players[place] = player;
}

export function* reveal(scene: Scene, opened: Opened<Clash>[]): Rolling {
  const players: Player[] = [];
  for (const { prompt, answer } of opened)
    if (answer.type === "card")
      players.push({ id: prompt.fighter, play: newPlay(scene, prompt.fighter, answer.card, null) });
  for (const { id, play } of players) footingOf(scene, id).play = play;
  if (orderMatters(scene, players)) yield* rollInitiative(scene, players);
  else if (scene.fight.state.surprise !== null || players.some(({ play }) => play.card.action === "guard")) {
    const eagerness = ({ id, play }: Player): number =>
      play.card.action === "guard" ? 0 : hasSurprise(scene, id) ? 2 : 1;
    players.sort((a, b) => eagerness(b) - eagerness(a));
  }
  scene.fight.state.phase = "count";
  describeOrder(scene, players);
}

/** A rewritten card can make the order matter in a round where nobody rolled. */
export function* rollLateInitiative(scene: Scene): Rolling {
  const players = scene.fight.state.order.flatMap((id) => {
    const { play } = footingOf(scene, id);
    return play ? [{ id, play }] : [];
  });
  const waiting = players.filter(({ play }) => play.action === "pending");
  if (players.some(({ play }) => play.count !== null) || !orderMatters(scene, waiting)) return;
  yield* rollInitiative(scene, players);
  describeOrder(scene, players);
}

function describeOrder(scene: Scene, players: Player[]): void {
  scene.fight.state.order = players.map(({ id }) => id);
  openCard(scene);
  emit(scene, {
    type: "revealed",
    round: scene.fight.round,
    plays: players.map(({ id, play }) => ({
      fighter: id,
      card: play.card,
      count: play.count,
      surprise: hasSurprise(scene, id),
    })),
  });
  for (const { id, play } of players) if (play.count !== null) tellModifiers(scene, id, "initiative");
}

/** Whose count it is, or whose extra action. */
export function current(scene: Scene): Player | null {
  const { actingAgain } = scene.fight.state;
  const extra = actingAgain !== undefined && pendingPlay(scene, actingAgain);
  if (extra) return { id: actingAgain, play: extra };
  for (const id of scene.fight.state.order) {
    const play = pendingPlay(scene, id);
    if (play) return { id, play };
  }
  return null;
}

export function skip(scene: Scene, id: string): void {
  const play = pendingPlay(scene, id);
  if (play) play.action = "lost";
}

export function* endRound(scene: Scene): Rolling {
  const { state } = scene.fight;
  openCard(scene);
  for (const id of everyone(scene)) {
    const footing = footingOf(scene, id);
    footing.play = null;
    footing.attackers = [];
    if (footing.ran) footing.ran = false;
    renewMovement(scene, id);
    if (footing.unawareUntil !== undefined && footing.unawareUntil <= scene.fight.round) {
      footing.unaware = false;
      delete footing.unawareUntil;
    }
    if (!isWaiting(scene, id)) passTime(scene, id, SECONDS_PER_ROUND);
  }
  dropExtraActions(scene);
  yield* rollGroupMorale(scene, true);
  state.phase = "declare";
  state.order = [];
  scene.fight.round++;
}

export function order(scene: Scene): TurnOrder {
  const places = scene.fight.state.order.map((id) => ({
    fighter: id,
    initiative: hasSurprise(scene, id) ? 7 : (footingOf(scene, id).play?.count ?? null),
  }));
  return { places, current: current(scene)?.id ?? null };
}
