import { REACH } from "../core/ground/bodies.ts";
import { distance } from "../core/ground/distance.ts";
import { isBarrier } from "../core/ground/movement.ts";
import { areFoes, fighterOf, footingOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Action, Declaration } from "./answers.ts";
import { inReach, standing } from "./battlefield.ts";
import { checkDeclaration } from "./declarations.ts";
import { speed } from "./fighter.ts";
import { heldNow, portables, weaponStats } from "./hands.ts";
import { barrierTo, pace, feetOfMoves, shortOf } from "./moves.ts";
import { attackOn, both, CLOSE, DODGE, guardOf, pickFoe, RISE, shoots, standAndFight, type Planner } from "./plans.ts";
import { checkMissile, isMissile, missilesOf } from "./shots.ts";
import { averageDamage, likelyWeapon, readyMissile, weaponAgainst } from "./sizing-up.ts";
import { checkAction } from "./turn-actions.ts";
import type { Scene, Weapon } from "./types.ts";

/** An NPC's tactics when positions count. Plans are offered best first, and the first that is legal is taken. */
type Plans = Generator<Declaration>;

const STAY: Action = { action: "move", to: "about" };
export const BACK_AWAY: Action = { action: "move", to: "about", where: { kind: "away" } };

/** An archer gives ground to a foe who is within this many of that foe's Moves. */
const MOVES_OF_WARNING = 3;

/** In how many rounds of three each temperament waits for a charge, when either could charge the other. */
const PATIENCE = { reckless: 0, steady: 1, cautious: 2 } as const;

/** A plan may be illegal for where everyone is, or because a drag has used up an action. */
export function firstLegal(scene: Scene, id: string, plans: Iterable<Declaration>): Declaration {
  const isLegal = (plan: Declaration): boolean => !checkDeclaration(scene, id, plan);
  for (const plan of plans) {
    if (isLegal(plan)) return plan;
    const attack = plan.actions.find((action) => action.action === "attack");
    if (!attack || checkDeclaration(scene, id, plan)?.reason !== "draggedOneMove") continue;
    const paid = both(isMissile(fighterOf(scene, id), attack.weapon) ? STAY : CLOSE, attack);
    if (isLegal(paid)) return paid;
  }
  return [both(DODGE, DODGE), both(STAY, DODGE)].find(isLegal) ?? both(STAY, STAY);
}

/** `target` is in reach if any foe is. */
export function plansOnGround(planner: Planner, target: string): Plans {
  return inReach(planner.scene, planner.id, target) ? handToHand(planner, target) : fromAfar(planner);
}

function* handToHand(planner: Planner, target: string): Plans {
  const { scene, id } = planner;
  const weapon = weaponAgainst(scene, id, target);
  for (const spare of betterThan(planner, weapon))
    if (spare.stats.kind === "melee") yield* takeUp(planner, spare, attackOn(target, spare.id));
  yield standAndFight(planner, attackOn(target, weapon));
  // An archer can be in reach of someone whom they can't see.
  yield standAndFight(planner, attackOn(target, null));
}

function* fromAfar(planner: Planner): Plans {
  const { scene, id, foes } = planner;
  const fighter = fighterOf(scene, id);
  const [weapon, missile] = [likelyWeapon(fighter), readyMissile(fighter)];
  const archer = missile !== null && weapon === missile;
  if (archer) yield* shoot(planner, missile);
  const ways = foes.map((foe) => ({ foe, shortfall: shortOf(scene, id, foe, feetOfMoves(scene, id)) }));
  const charged = pickFoe(
    planner,
    ways.filter(({ shortfall }) => !shortfall).map(({ foe }) => foe),
  );
  if (!archer && missile !== null && charged === undefined) yield* shoot(planner, missile);

  // A foe who is hemmed in is the last resort, so that a crowd spreads out.
  const open = ways.filter(({ shortfall }) => !isBarrier(shortfall));
  const roomy = open.filter(({ shortfall }) => shortfall?.reason !== "noRoom");
  const target = charged ?? best(roomy.length > 0 ? roomy : open, ({ foe }) => -distance(scene, id, foe))?.foe;
  if (target === undefined) return yield* takeUpMissile(planner);
  const advance: Action = { action: "move", to: "about", where: { kind: "toward", fighter: target } };
  if (footingOf(scene, id).prone && (planner.temperament !== "reckless" || charged === undefined))
    yield both(RISE, advance);
  if (archer) return yield* [both(advance, attackOn(target, missile)), both(advance, advance)];
  for (const spare of betterThan(planner, weapon))
    yield* takeUp(planner, spare, spare.stats.kind === "missile" ? DODGE : advance);

  const attack = attackOn(target, weapon);
  const guard = guardOf(planner).action;
  if (charged !== undefined) {
    if (waitsForCharge(planner, target)) yield both(attack, guard);
    yield both(CLOSE, attack);
  } else if (roomy.length === 0) yield both(advance, guard);
  else if (mayMeet(scene, id, target))
    yield planner.temperament === "reckless" ? both(CLOSE, attack) : both(advance, guard);
  yield both(advance, advance);
}

/** Whether the two would come to blows this round if each made one Move towards the other. */
function mayMeet(scene: Scene, id: string, foe: string): boolean {
  return !shoots(fighterOf(scene, foe)) && distance(scene, id, foe) <= pace(scene, id) + pace(scene, foe) + REACH;
}

export function couldCharge(scene: Scene, foe: string, id: string): boolean {
  return !shortOf(scene, foe, id, pace(scene, foe));
}

/** Whoever waits keeps a guard up, and the charger has none. It is left to chance, or two who waited would never meet. */
function waitsForCharge({ scene, id, foes, temperament, random }: Planner, foe: string): boolean {
  if (random(3) >= PATIENCE[temperament] || foes.some((each) => shoots(fighterOf(scene, each)))) return false;
  const busy = standing(scene).some((other) => areFoes(scene, foe, other) && inReach(scene, foe, other));
  return !busy && couldCharge(scene, foe, id);
}

/** Whether a foe who fights hand to hand is near enough to give ground to. */
export function isComing(scene: Scene, foe: string, id: string): boolean {
  return (
    distance(scene, id, foe) <= MOVES_OF_WARNING * speed(fighterOf(scene, foe)) + REACH &&
    !shoots(fighterOf(scene, foe)) &&
    !barrierTo(scene, foe, id)
  );
}

function* shoot(planner: Planner, weapon: string): Plans {
  const { scene, id, foes, temperament } = planner;
  const coming = foes.filter((foe) => isComing(scene, foe, id));
  const isClear = (foe: string): boolean => !checkMissile(scene, id, foe, weapon);
  const target = pickFoe(planner, coming.filter(isClear)) ?? pickFoe(planner, foes.filter(isClear));
  if (target === undefined) return;
  const shot = attackOn(target, weapon);
  const pressed = coming.some((foe) => couldCharge(scene, foe, id));
  const givesGround = temperament === "cautious" || (temperament === "steady" && !pressed);
  if (coming.length > 0 && givesGround && !footingOf(scene, id).prone) yield both(BACK_AWAY, shot);
  yield standAndFight(planner, shot, !pressed && !foes.some((foe) => shoots(fighterOf(scene, foe))));
}

/** For someone who can walk to no foe. */
function* takeUpMissile(planner: Planner): Plans {
  const { scene, id, foes } = planner;
  for (const spare of missilesOf(fighterOf(scene, id))) {
    const target = foes.find((foe) => !checkMissile(scene, id, foe, spare.id));
    if (target === undefined) continue;
    const shot = attackOn(target, spare.id);
    yield* heldNow(spare) ? [standAndFight(planner, shot)] : takeUp(planner, spare, shot);
  }
}

/** The stowed weapons that are worth an action, best first: any in place of a missile, or a better one than bare hands. */
function betterThan({ scene, id }: Planner, weapon: string | null): Weapon[] {
  const fighter = fighterOf(scene, id);
  const held = weaponStats(fighter, weapon);
  if (held.kind === "melee") return [];
  return fighter.items.weapon
    .filter((each) => !heldNow(each) && (held.kind === "missile" || averageDamage(each.stats) > averageDamage(held)))
    .sort((a, b) => averageDamage(b.stats) - averageDamage(a.stats));
}

/** Grabs a weapon and goes on to the `next` action, or else frees the hands for it. */
function* takeUp({ scene, id }: Planner, { id: item }: Weapon, next: Action): Plans {
  const grab: Action = { action: "grab", item };
  yield both(grab, next);
  if (checkAction(scene, id, grab)?.reason !== "handsFull") return;
  const stows = portables(fighterOf(scene, id))
    .filter((each) => each.hands > 0 && heldNow(each.item))
    .map((each): Action => ({ action: "stow", item: each.item.id }));
  for (const stow of stows) yield both(stow, grab);
  if (stows[0] && stows[1]) yield both(stows[0], stows[1]);
}
