import type { Scene, Types } from "../ruleset.ts";
import { areFoes, emit, everyone, fighterOf, isPresent, knowsOf, rosterEntryOf } from "../scene.ts";
import { best, refuse, type Refusal } from "../values.ts";
import { feetBetween, isWithinHeight, middleOf, reaches, type Body } from "./bodies.ts";
import { bodyOf, inMapUnits, inReach, isShotsOnly, isSpread, noteWalked, placeOf } from "./distance.ts";
import type { Destination } from "./ground.ts";
import { isSameSpot, type Point, type Spot } from "./map.ts";
import {
  approach,
  away,
  climb,
  feetWalked,
  isOnMap,
  obstacleTo,
  SLACK,
  spotAt,
  towards,
  type Mover,
} from "./routes.ts";

/** Where a move would take someone, and why that is not all that was asked for, if it is not. */
export interface Trip {
  /** The spots that they stop at in turn, on the map. */
  spots: Spot[];
  /** The place that they go to, in places. */
  place?: string;
  feet: number;
  shortfall: Refusal | null;
}

/** No amount of movement in a straight line gets past these. The other shortfalls are `tooFar` and `noRoom`. */
const BARRIERS = ["wallBetween", "otherHeight", "shotsOnly"];

export function isBarrier(refusal: Refusal | null): boolean {
  return refusal !== null && BARRIERS.includes(refusal.reason);
}

/** Whether two fighters are level with each other, on a map that has no walls. */
function isOpenGround(scene: Scene<Types>, a: string, b: string): boolean {
  const { map } = scene;
  const first = bodyOf(scene, a);
  const second = bodyOf(scene, b);
  if (!map || !first || !second) return false;
  return map.walls.length === 0 && isWithinHeight(map.grid, first, second) && isOnMap(map, second);
}

function staying(reason?: string): Trip {
  return { spots: [], feet: 0, shortfall: reason === undefined ? null : refuse(reason) };
}

function walking({ map, body }: Mover, spot: Spot | null, reason?: string): Trip {
  if (!spot || isSameSpot(spot, body.spot)) return staying(reason);
  return { ...staying(reason), spots: [spot], feet: feetWalked(map.grid, body.spot, spot) };
}

function flies(scene: Scene<Types>, id: string): boolean {
  return fighterOf(scene, id).creature?.flying === true;
}

/** Any movement at all is enough to change places, and it is all used. */
function crossing(scene: Scene<Types>, id: string, place: string | undefined, feet: number): Trip {
  const here = placeOf(scene, id);
  if (place === undefined || !scene.fight.ground.places.includes(place)) return staying("nowhereToGo");
  if (place === here) return staying();
  if (isShotsOnly(scene, here, place) && !flies(scene, id)) return staying("shotsOnly");
  return feet > SLACK ? { spots: [], place, feet, shortfall: null } : staying("tooFar");
}

function toPoint(mover: Mover, point: Point, feet: number): Trip {
  const spot = spotAt(mover, point);
  if (isSameSpot(spot, mover.body.spot)) return staying();
  const tooFar = feetWalked(mover.map.grid, mover.body.spot, spot) > feet + SLACK;
  const reason = obstacleTo(mover, spot) ?? (tooFar ? "tooFar" : undefined);
  return walking(mover, reason ? towards(mover, point, feet) : spot, reason);
}

/** The mover as they stand at the end of a trip. */
function after(mover: Mover, { spots }: Trip): Mover {
  return { ...mover, body: { token: mover.body.token, spot: spots.at(-1) ?? mover.body.spot } };
}

/** The trip so far, and then a flier's climb or dive to the height of their target. */
function rising(mover: Mover, target: Body, before: Trip, feet: number): Trip {
  const leg = walking(mover, climb(mover, target, feet - before.feet));
  return { ...before, spots: [...before.spots, ...leg.spots], feet: before.feet + leg.feet };
}

export interface Movement<T extends Types> {
  /** The trip that closing on a target would be, as far as the fighter can know. With nothing to close, it is empty. */
  planClosing(scene: Scene<T>, id: string, target: string, feet: number, via?: Point): Trip;
  /** Why that trip would fall short, if it would. It takes much less work than the trip. */
  shortOf(scene: Scene<T>, id: string, target: string, feet: number): Refusal | null;
  /** What no amount of movement in a straight line to the target would get past, if anything. */
  barrierTo(scene: Scene<T>, id: string, target: string): Refusal | null;
  /** Moves the fighter into reach, or else as near as they can get. Says whether they are now in reach. */
  closeOn(scene: Scene<T>, id: string, target: string, feet: number, via?: Point): boolean;
  planMove(scene: Scene<T>, id: string, to: Destination, feet: number): Trip;
  /** Moves the fighter as far towards a destination as they can get. */
  moveTo(scene: Scene<T>, id: string, to: Destination, feet: number): void;
}

/**
 * Movement for a ruleset, which says who is standing. A plan takes no notice of hidden foes, since a prompt would give
 * them away. A move that is made goes round them, and so may fall short of its plan.
 */
export function movementBy<T extends Types>(isStanding: (scene: Scene<T>, id: string) => boolean): Movement<T> {
  function moverOf(scene: Scene<T>, id: string, seesAll: boolean): Mover | undefined {
    const { map } = scene;
    const body = bodyOf(scene, id);
    if (!map || !body) return undefined;
    const mover: Mover = { map, body, others: [], foes: [], dead: [], flies: flies(scene, id) };
    for (const other of everyone(scene)) {
      const theirs = other !== id && (seesAll || knowsOf(scene, id, other)) && bodyOf(scene, other);
      if (!theirs) continue;
      const { presence } = rosterEntryOf(scene, other);
      const gone = fighterOf(scene, other).life === "dead" || presence === "fled" || presence === "waiting";
      (gone ? mover.dead : mover.others).push(theirs);
      if (areFoes(scene, id, other) && isStanding(scene, other)) mover.foes.push(theirs);
    }
    return mover;
  }

  /** `partWay` finds where a trip that falls short would end. */
  function closing(
    scene: Scene<T>,
    id: string,
    target: string,
    feet: number,
    seesAll: boolean,
    via?: Point,
    partWay = towards,
  ): Trip {
    if (!via && inReach(scene, id, target)) return staying();
    if (scene.fight.ground.way === "places") return crossing(scene, id, placeOf(scene, target), feet);
    const start = moverOf(scene, id, seesAll);
    const goal = bodyOf(scene, target);
    if (!start || !goal) return staying();
    const detour = via ? toPoint(start, via, feet) : staying();
    const first = start.flies ? rising(after(start, detour), goal, detour, feet) : detour;
    const mover = after(start, first);
    if ((via || first.spots.length > 0) && reaches(mover.map, mover.body, goal)) return { ...first, shortfall: null };
    const left = feet - first.feet;
    const found = approach(mover, goal, left);
    // Whether there is room beside a foe matters only to someone who could get there.
    const isFar = found === "noRoom" && feetBetween(mover.map.grid, mover.body, goal) > left + mover.map.grid.feet;
    const second =
      typeof found === "string"
        ? walking(
            mover,
            found === "otherHeight" ? null : partWay(mover, middleOf(goal), left),
            isFar || (found === "otherHeight" && mover.flies) ? "tooFar" : found,
          )
        : found.feet > left + SLACK
          ? walking(mover, partWay(mover, middleOf({ token: mover.body.token, spot: found.spot }), left), "tooFar")
          : walking(mover, found.spot);
    const shortfall = second.shortfall && (first.shortfall ?? second.shortfall);
    return { spots: [...first.spots, ...second.spots], feet: first.feet + second.feet, shortfall };
  }

  /** The place next door that has the fewest foes in it, if that is fewer than here. */
  function refuge(scene: Scene<T>, id: string): string | undefined {
    const foes = everyone(scene).filter(
      (other) => areFoes(scene, id, other) && isStanding(scene, other) && knowsOf(scene, id, other),
    );
    const danger = (place: string | undefined): number => foes.filter((foe) => placeOf(scene, foe) === place).length;
    const here = placeOf(scene, id);
    const safer = scene.fight.ground.places.filter(
      (place) => danger(place) < danger(here) && (flies(scene, id) || !isShotsOnly(scene, here, place)),
    );
    return best(safer, (place) => -danger(place));
  }

  function moving(scene: Scene<T>, id: string, to: Destination, feet: number, seesAll: boolean): Trip {
    if (!isSpread(scene)) return staying("nowhereToGo");
    if (to.kind === "toward")
      return isPresent(scene, to.fighter) ? closing(scene, id, to.fighter, feet, seesAll) : staying("targetGone");
    if (scene.fight.ground.way === "places")
      return crossing(
        scene,
        id,
        to.kind === "spot" ? undefined : to.kind === "away" ? refuge(scene, id) : to.place,
        feet,
      );
    const mover = moverOf(scene, id, seesAll);
    if (!mover || to.kind === "place") return staying("nowhereToGo");
    if (to.kind === "spot") return toPoint(mover, to, feet);
    const spot = away(mover, feet);
    return walking(mover, spot, spot ? undefined : "nowhereToGo");
  }

  const shortOf: Movement<T>["shortOf"] = (scene, id, target, feet) =>
    closing(scene, id, target, feet, false, undefined, () => null).shortfall;

  return {
    shortOf,
    barrierTo(scene, id, target) {
      const shortfall = isOpenGround(scene, id, target) ? null : shortOf(scene, id, target, 0);
      return isBarrier(shortfall) ? shortfall : null;
    },
    planClosing: (scene, id, target, feet, via) => closing(scene, id, target, feet, false, via),
    closeOn(scene, id, target, feet, via) {
      travel(scene, id, closing(scene, id, target, feet, true, via));
      return inReach(scene, id, target);
    },
    planMove: (scene, id, to, feet) => moving(scene, id, to, feet, false),
    moveTo: (scene, id, to, feet) => travel(scene, id, moving(scene, id, to, feet, true)),
  };
}

function travel(scene: Scene<Types>, id: string, { spots, place, feet }: Trip): void {
  const { ground } = scene.fight;
  const spot = spots.at(-1);
  if (spot) {
    ground.spots[id] = spot;
    emit(scene, { type: "walked", fighter: id, ...inMapUnits(scene, feet) });
  } else if (place === undefined) return;
  else {
    ground.at[id] = place;
    emit(scene, { type: "entered", fighter: id, place });
  }
  noteWalked(scene, id, feet);
}
