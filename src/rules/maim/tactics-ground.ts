import { REACH } from "../core/ground/bodies.ts";
import { checkShot, distance, inReach, rangeOf } from "../core/ground/distance.ts";
import { isBarrier } from "../core/ground/movement.ts";
import { modifierTo } from "../core/magic/modifiers.ts";
import { fighterOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { TurnAction } from "./answers.ts";
import { bandBetween, isProne } from "./battlefield.ts";
import { barrierTo, checkClosing, shortOf } from "./course.ts";
import { readyDice } from "./fighter.ts";
import { feetFor, movesLeft, speedIn } from "./footwork.ts";
import type { Situation } from "./situation.ts";
import { plainAttack } from "./turn-actions.ts";
import type { Fighter, Weapon } from "./types.ts";
import { isMissile, weaponsInHand } from "./weapons.ts";

/** What an NPC does about distance, when positions count. */

/** In a crowd, only this many of the nearest foes are weighed as targets to close on. */
const MOST_WEIGHED = 6;

/** An archer stands their ground after this many bloodless rounds, since the chase might otherwise never end. */
const LONGEST_SKIRMISH = 3;

function canShoot({ scene, id }: Situation, weapon: Weapon, target: string): boolean {
  return isMissile(weapon) && !checkShot(scene, id, target, rangeOf(weapon, "shot"));
}

function hasShot(now: Situation, target: string): boolean {
  return now.held.some((weapon) => canShoot(now, weapon, target));
}

/** How they could close on a foe who is out of reach and still strike in this turn, if they could. */
export function closingOn({ scene, turn, id, temperament }: Situation, target: string): { dash: boolean } | undefined {
  const moves = Math.min(1, movesLeft(scene, turn, true));
  const gap = distance(scene, id, target) - 2 * REACH;
  for (const dash of temperament === "cautious" ? [false] : [false, true]) {
    // Planning a route is slow, and a foe on the map who is plainly too far needs none.
    if (scene.fight.ground.way === "map" && gap > feetFor(scene, turn, moves + Number(dash))) continue;
    if (!checkClosing(scene, turn, { ...plainAttack(target, null), dash })) return { dash };
  }
  return undefined;
}

/** The foes who are easiest to get at: in reach, then in range, then a move away, and failing those the nearest. */
export function handiestFoes(now: Situation, foes: string[]): string[] {
  const { scene, id } = now;
  const beside = foes.filter((foe) => inReach(scene, id, foe));
  if (beside.length > 0) return beside;
  const marks = foes.filter((foe) => hasShot(now, foe));
  if (marks.length > 0) return marks;
  const nearest = foes.toSorted((a, b) => distance(scene, id, a) - distance(scene, id, b));
  const ways = nearest.slice(0, MOST_WEIGHED).map((foe) => ({ foe, closing: closingOn(now, foe) }));
  for (const dash of [false, true]) {
    const within = ways.filter(({ closing }) => closing?.dash === dash);
    if (within.length > 0) return within.map(({ foe }) => foe);
  }
  let crowded: string | undefined;
  for (const foe of nearest) {
    const shortfall = shortOf(scene, id, foe, 0);
    if (shortfall?.reason === "tooFar") return [foe];
    if (!isBarrier(shortfall)) crowded ??= foe;
  }
  const seen = crowded ?? nearest.find((foe) => !checkShot(scene, id, foe));
  return seen === undefined ? nearest.slice(0, 1) : [seen];
}

/** For choosing which weapon to draw. A point of damage adds as much as two more sides to the die would. */
export function heftOf(fighter: Fighter, weapon: Weapon): number {
  return weapon.stats.die + 2 * modifierTo(fighter, "damage", { weapon: weapon.id });
}

function drawBest({ fighter, legal }: Situation, suits: (weapon: Weapon) => boolean): TurnAction | undefined {
  const spares = fighter.items.weapon.filter((weapon) => suits(weapon) && legal({ action: "draw", item: weapon.id }));
  const weapon = best(spares, (each) => heftOf(fighter, each));
  return weapon && { action: "draw", item: weapon.id };
}

/** An archer with a foe in reach takes up a melee weapon, if they have one. */
export function drawSteel(now: Situation): TurnAction | undefined {
  const isSteel = (weapon: Weapon): boolean => !isMissile(weapon) && weapon.stats.die > 1;
  return now.held.some(isMissile) && !now.held.some(isSteel) ? drawBest(now, isSteel) : undefined;
}

/** What to do first about a target who is out of reach. Nothing, if they can be attacked as things stand. */
export function getAt(now: Situation, target: string): TurnAction | undefined {
  const { scene, id, temperament, held, legal } = now;
  const archer = held.some(isMissile);
  if (archer ? hasShot(now, target) : closingOn(now, target)) return undefined;
  const distant = bandBetween(scene, id, target) === "distant";
  const advance = legal({ action: "advance", target, dash: false });
  const bow = !archer && (distant || !advance) ? drawBest(now, (weapon) => canShoot(now, weapon, target)) : undefined;
  const first = bow ?? (isProne(scene, id) ? legal({ action: "rise" }) : undefined);
  if (first) return first;
  // A Hit Die is worth risking only to spend less time being shot at.
  const hurries = advance && distant && temperament !== "cautious" && weaponsInHand(scene, target).some(isMissile);
  return (hurries ? legal({ action: "advance", target, dash: true }) : undefined) ?? advance;
}

/** An archer or a caster backs away from a foe who could be on them next turn, so long as that foe stays in range. */
export function keepDistance(now: Situation, foes: string[], spellRange: number): TurnAction | undefined {
  const { scene, id, temperament, held, legal } = now;
  const { round, lastHurt, ground } = scene.fight;
  const bow = held.find(isMissile);
  const range = bow ? rangeOf(bow, "shot") : spellRange;
  if (range === 0 || temperament === "reckless" || ground.way !== "map" || round - lastHurt > LONGEST_SKIRMISH)
    return undefined;
  const isThreat = (foe: string): boolean => {
    const feet = distance(scene, id, foe);
    const moves = readyDice(fighterOf(scene, foe)) > 0 ? 2 : 1;
    if (feet > REACH + moves * speedIn(scene, foe) || feet + speedIn(scene, id) > range) return false;
    return !weaponsInHand(scene, foe).some(isMissile) && !barrierTo(scene, foe, id);
  };
  return foes.some(isThreat) ? legal({ action: "move", to: { kind: "away" }, dash: false }) : undefined;
}
