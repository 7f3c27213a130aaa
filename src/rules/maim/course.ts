import { inReach, isSpread } from "../core/ground/distance.ts";
import { isBarrier, movementBy, type Trip } from "../core/ground/movement.ts";
import { SLACK } from "../core/ground/routes.ts";
import { checkFoe } from "../core/parties.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { TurnAction, TurnActionOf } from "./answers.ts";
import { attackTerms, hitDiceCost, mustClose } from "./attack.ts";
import { bandBetween, foesOf, isStanding } from "./battlefield.ts";
import { costOf } from "./economy.ts";
import { readyDice } from "./fighter.ts";
import { feetFor, isHemmedIn, movesLeft, spareFeet } from "./footwork.ts";
import { checkDash } from "./movement.ts";
import type { Turn } from "./state.ts";
import type { Maim, Scene } from "./types.ts";

/** Where a deed would take a fighter when positions count, and whether it may. `travel.ts` carries it out. */

export const { planClosing, shortOf, barrierTo, closeOn, planMove, moveTo } = movementBy<Maim>(isStanding);

export type Walk = TurnActionOf<"advance" | "retreat" | "move">;
export type Travel = Walk | TurnActionOf<"attack">;

export interface Course {
  trip: Trip;
  /** The moves that the deed may use, a Hit Die's among them, and the feet that they give it. */
  moves: number;
  feet: number;
  /** What its last move is spent on, if not on walking. */
  ending: "close" | "flight" | null;
}

const NO_TRIP: Readonly<Trip> = { spots: [], feet: 0, shortfall: null };

export function isWalk(deed: TurnAction): deed is Walk {
  return deed.action === "advance" || deed.action === "retreat" || deed.action === "move";
}

/** Nobody is Distant from a place that is one move away, so in places it is enough to share one with no foe. */
function isClearOfFoes(scene: Scene, id: string): boolean {
  const isClear = (foe: string): boolean =>
    scene.fight.ground.way === "places" ? !inReach(scene, id, foe) : bandBetween(scene, id, foe) === "distant";
  return foesOf(scene, id).every((foe) => !isStanding(scene, foe) || isClear(foe));
}

export function courseOf(scene: Scene, turn: Turn, deed: Travel): Course {
  const id = turn.fighter;
  const own = Math.min(1, movesLeft(scene, turn, deed.action === "attack"));
  const moves = own + Number(deed.dash ?? false);
  const feet = feetFor(scene, turn, moves);
  const walking = (trip: Trip): Course => ({ trip, moves, feet, ending: null });
  if (deed.action === "move") return walking(planMove(scene, id, deed.to, feet));
  if (deed.action === "attack")
    return walking(mustClose(scene, id, deed) ? planClosing(scene, id, deed.target, feet, deed.via) : NO_TRIP);
  if (deed.action === "retreat") {
    if (own > 0 && isClearOfFoes(scene, id)) return { trip: NO_TRIP, moves, feet: 0, ending: "flight" };
    return walking(planMove(scene, id, { kind: "away" }, feet));
  }
  if (inReach(scene, id, deed.target)) return { trip: NO_TRIP, moves, feet: 0, ending: "close" };
  if (deed.dash) {
    const first = feetFor(scene, turn, own);
    const trip = planClosing(scene, id, deed.target, first);
    if (!trip.shortfall) return { trip, moves, feet: first, ending: "close" };
  }
  return walking(planClosing(scene, id, deed.target, feet));
}

/** Whether a course needs more than what is left of a move that has been paid for. */
export function takesMove(scene: Scene, turn: Turn, deed: Travel, { trip, ending }: Course): boolean {
  if (deed.dash || ending !== null || isHemmedIn(scene, turn.fighter)) return true;
  return trip.feet > spareFeet(scene, turn) + SLACK;
}

/** Whether closing for this attack uses up one of the turn's moves. */
export function closingTakesMove(scene: Scene, turn: Turn, attack: TurnActionOf<"attack">): boolean {
  return mustClose(scene, turn.fighter, attack) && takesMove(scene, turn, attack, courseOf(scene, turn, attack));
}

function checkCourse(scene: Scene, turn: Turn, deed: Travel, { trip, moves, feet, ending }: Course): Refusal | null {
  const { shortfall } = trip;
  if (isBarrier(shortfall)) return shortfall;
  if (moves === 0 && (feet === 0 || ending !== null))
    return costOf(scene, "move") === "move" ? refuse("noMove") : refuse("noAction");
  if (ending !== null) return null;
  const hemmedIn = isHemmedIn(scene, turn.fighter);
  if (hemmedIn && deed.action === "retreat") return null;
  if (hemmedIn && feet === 0) return refuse("leaveCloseFirst");
  // Going towards someone is worth doing even if it falls short. A blow or a chosen spot is all or nothing.
  const mayFallShort = deed.action === "advance" || (deed.action === "move" && deed.to.kind === "toward");
  if (trip.feet > 0 && (mayFallShort || !shortfall)) return null;
  // Maim's own `tooFar` is about a weapon's band, and tells the reader to close in.
  return shortfall?.reason === "tooFar" ? refuse("beyondMove") : (shortfall ?? refuse("nowhereToGo"));
}

function isSameCourse(a: Course, b: Course): boolean {
  if (a.ending !== b.ending || a.trip.place !== b.trip.place) return false;
  return a.trip.place !== undefined || a.trip.feet === b.trip.feet;
}

function checkTravel(scene: Scene, turn: Turn, deed: Travel): Refusal | null {
  if (footingOf(scene, turn.fighter).heldBy !== null) return refuse("grappling");
  const course = courseOf(scene, turn, deed);
  const refusal = (deed.dash ? checkDash(scene, turn) : null) ?? checkCourse(scene, turn, deed, course);
  if (refusal || !deed.dash) return refusal;
  const plain = { ...deed, dash: false };
  const without = courseOf(scene, turn, plain);
  const needless =
    !checkCourse(scene, turn, plain, without) && (deed.action === "attack" || isSameCourse(course, without));
  return needless ? refuse("needlessDash") : null;
}

export function checkWalk(scene: Scene, turn: Turn, deed: Walk): Refusal | null {
  if (!isSpread(scene)) return refuse("nowhereToGo");
  if (deed.action === "advance") {
    const refusal = checkFoe(scene, turn.fighter, deed.target);
    if (refusal) return refusal;
    if (bandBetween(scene, turn.fighter, deed.target) === "close") return refuse("tooClose");
  }
  return checkTravel(scene, turn, deed);
}

/** Why the attacker can't get to where an attack that is otherwise legal must be made from, if they can't. */
export function checkClosing(scene: Scene, turn: Turn, attack: TurnActionOf<"attack">): Refusal | null {
  const id = turn.fighter;
  if (!mustClose(scene, id, attack)) return attack.dash ? refuse("needlessDash") : null;
  const refusal = checkTravel(scene, turn, attack);
  if (refusal || !attack.dash) return refusal;
  // The die that is rolled to move may be exhausted, so the blow can't count on it.
  return hitDiceCost(attackTerms(scene, id, attack)) < readyDice(fighterOf(scene, id)) ? null : refuse("noHitDice");
}
