import { drawLot, type Rolling } from "../core/dice.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import type { Opened } from "../core/ruleset.ts";
import { emit, everyone, fighterOf, footingOf, openCard } from "../core/scene.ts";
import { isStanding } from "./battlefield.ts";
import { dexterity, initiativePool } from "./fighter.ts";
import { pay, reserveLeft } from "./pools.ts";
import type { Bout, Scene } from "./types.ts";

/** Everyone at the start of a fight, and latecomers after it. Those who have bid are in the order. */
export function bidders(scene: Scene): string[] {
  const ids = everyone(scene);
  if (ids.length === scene.fight.state.order.length) return [];
  return ids.filter((id) => footingOf(scene, id).bid === null && isStanding(scene, id));
}

/** Below 0 when `a` acts first: by bid, then Dexterity, then Acuity. */
function precedence(scene: Scene, a: string, b: string): number {
  const [first, second] = [fighterOf(scene, a), fighterOf(scene, b)];
  return (
    (footingOf(scene, b).bid ?? 0) - (footingOf(scene, a).bid ?? 0) ||
    dexterity(second) - dexterity(first) ||
    second.stats.acuity - first.stats.acuity
  );
}

function* sortByBid(scene: Scene, order: string[]): Rolling {
  order.sort((a, b) => precedence(scene, a, b));
  // A fighter's lot is drawn the first time that it is needed, and holds for the whole fight.
  for (const [place, id] of order.entries()) {
    const tied = [order[place - 1], order[place + 1]].some((other) => other && precedence(scene, id, other) === 0);
    if (tied) footingOf(scene, id).lot ??= yield* drawLot();
  }
  const lot = (id: string): number => footingOf(scene, id).lot ?? 0;
  order.sort((a, b) => precedence(scene, a, b) || lot(b) - lot(a));
}

export function* reveal(scene: Scene, opened: Opened<Bout>[]): Rolling {
  const { order } = scene.fight.state;
  const bids = opened.flatMap(({ prompt: { fighter }, answer }) =>
    answer.type === "bid" ? [{ fighter, bid: answer.bid, reserve: reserveLeft(scene, fighter) - answer.bid }] : [],
  );
  for (const { fighter, bid } of bids) {
    footingOf(scene, fighter).bid = bid;
    pay(scene, fighter, bid, bid);
    order.push(fighter);
  }
  yield* sortByBid(scene, order);
  bids.sort((a, b) => order.indexOf(a.fighter) - order.indexOf(b.fighter));
  openCard(scene);
  emit(scene, { type: "bids", bids });
  for (const { fighter, reserve } of bids) {
    tellModifiers(scene, fighter, "initiative");
    // A modifier that was only for this bid has now ended, and what was kept back stays as it was told.
    footingOf(scene, fighter).reserveSpent = initiativePool(fighterOf(scene, fighter)) - reserve;
  }
}
