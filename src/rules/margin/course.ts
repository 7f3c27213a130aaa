import { walkedBy } from "../core/ground/distance.ts";
import { type Trip } from "../core/ground/movement.ts";
import { aimOf, checkAim } from "../core/magic/aiming.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Action, ActionOf, Declaration } from "./answers.ts";
import { inReach } from "./battlefield.ts";
import {
  barrierTo,
  coversGround,
  feetOfMoves,
  headingOf,
  isSameMove,
  movesOwed,
  planCharge,
  planMove,
} from "./moves.ts";
import { checkMissile, checkSpell, isMissile } from "./shots.ts";
import { movesTo } from "./turn-actions.ts";
import type { Scene } from "./types.ts";
import { isUsing, powerIn, type Using } from "./uses.ts";

/** How a declaration would go if positions count and nobody else moved first. */
export interface Course {
  trips: Trip[];
  /** It holds a blow that lands only if its target comes into reach. */
  waits: boolean;
  refusal: Refusal | null;
}

/** What others do before the fighter's turn may mend these, so they are no reason to refuse a sealed answer. */
const MAY_PASS = ["tooFar", "noRoom", "spaceTaken", "foeInTheWay"];

/** A scene to read, in which the fighter has made this trip. */
export function sceneAfter(scene: Scene, id: string, { spots, place, feet }: Trip): Scene {
  const [ground, spot] = [{ ...scene.fight.ground }, spots.at(-1)];
  if (spot) ground.spots = { ...ground.spots, [id]: spot };
  if (place !== undefined) ground.at = { ...ground.at, [id]: place };
  ground.walked = { ...ground.walked, [id]: walkedBy(scene, id) + feet };
  return { ...scene, fight: { ...scene.fight, ground } };
}

/** A scene to read, in which the fighter is on their feet. */
function risen(scene: Scene, id: string): Scene {
  const { fight } = scene;
  const footings = { ...fight.state.footings, [id]: { ...footingOf(scene, id), prone: false } };
  return { ...scene, fight: { ...fight, state: { ...fight.state, footings } } };
}

function addTrip(course: Course, trip: Trip): void {
  course.trips.push(trip);
  if (trip.shortfall && !MAY_PASS.includes(trip.shortfall.reason)) course.refusal ??= trip.shortfall;
}

function addAttack(course: Course, scene: Scene, id: string, { target, weapon, offHand }: ActionOf<"attack">): void {
  for (const each of offHand === null ? [weapon] : [weapon, offHand]) {
    if (isMissile(fighterOf(scene, id), each)) course.refusal ??= checkMissile(scene, id, target, each);
    else if (!inReach(scene, id, target)) {
      course.refusal ??= barrierTo(scene, id, target);
      course.waits = true;
    }
  }
}

function checkRange(scene: Scene, id: string, action: Using): Refusal | null {
  const power = powerIn(scene, id, action);
  if (power) return checkAim(scene, id, power, aimOf(action));
  return action.action === "cast" ? checkSpell(scene, id, action) : null;
}

function checkDragPaid(scene: Scene, id: string, actions: readonly Action[]): Refusal | null {
  const owed = movesOwed(movesTo(actions[0] ?? null, "rise") ? risen(scene, id) : scene, id);
  if (actions.filter(coversGround).length >= owed) return null;
  if (actions.some((action) => action.action === "surrender" || movesTo(action, "flee"))) return null;
  return owed === 1 ? refuse("draggedOneMove") : refuse("draggedTwoMoves");
}

/** The actions must be ones that `checkAction` allows. */
export function courseOf(start: Scene, id: string, { actions }: Declaration): Course {
  const course: Course = { trips: [], waits: false, refusal: checkDragPaid(start, id, actions) };
  const [first, second] = actions;
  if (movesTo(first, "close") && second.action === "attack" && !isMissile(fighterOf(start, id), second.weapon)) {
    addTrip(course, planCharge(start, id, second.target, second.via));
    return course;
  }
  const twice = coversGround(first) && isSameMove(first, second);
  let [scene, earlier] = [start, 0];
  for (const [slot, action] of (twice ? [first] : actions).entries()) {
    if (action.action === "attack") addAttack(course, scene, id, action);
    else if (isUsing(action)) course.refusal ??= checkRange(scene, id, action);
    else if (movesTo(action, "rise")) scene = risen(scene, id);
    else if (coversGround(action)) {
      const heading = headingOf(scene, id, action, actions[slot + 1]);
      const feet = feetOfMoves(scene, id, twice ? 2 : 1, earlier++);
      if (!heading) continue;
      const trip = planMove(scene, id, heading, feet);
      addTrip(course, trip);
      scene = sceneAfter(scene, id, trip);
    }
  }
  return course;
}
