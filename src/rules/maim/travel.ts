import type { Rolling } from "../core/dice.ts";
import { walkedBy } from "../core/ground/distance.ts";
import { emit, fighterOf, footingOf, openCard, setPresence } from "../core/scene.ts";
import type { TurnActionOf } from "./answers.ts";
import { breakHolds, closeFoes, setBand } from "./battlefield.ts";
import { partClamps } from "./bleeding.ts";
import { closeOn, courseOf, moveTo, takesMove, type Course, type Travel, type Walk } from "./course.ts";
import { rollHitDice } from "./dice.ts";
import { pay } from "./economy.ts";
import { forgoSpareFeet, movesLeft, spareFeet } from "./footwork.ts";
import { place } from "./movement.ts";
import { canAttack } from "./several-attacks.ts";
import type { Turn } from "./state.ts";
import type { Scene } from "./types.ts";

/** Moves that are made on the map or between places. */

/** Pays for a course and lets go of everyone. Returns the feet that may now be walked. */
function* setOut(scene: Scene, turn: Turn, deed: Travel, course: Course): Rolling<number> {
  const id = turn.fighter;
  if (takesMove(scene, turn, deed, course)) {
    if (movesLeft(scene, turn, deed.action === "attack") > 0) pay(scene, turn, "move");
    turn.paidFeet = walkedBy(scene, id) + course.feet;
  }
  footingOf(scene, id).moved = true;
  if (deed.dash) {
    turn.dashed = true;
    emit(scene, {
      type: "dashed",
      fighter: id,
      hitDice: yield* rollHitDice(fighterOf(scene, id), 1, "dash"),
      onGround: true,
    });
  }
  breakHolds(scene, id);
  const left = course.ending === "close" && course.trip.feet === 0 ? [] : closeFoes(scene, id);
  // An attack's card is about the blow, and shows its own band.
  if (deed.action === "attack") for (const foe of left) setBand(scene, id, foe, "standard");
  else if (left.length > 0) place(scene, id, left, () => "standard");
  return spareFeet(scene, turn);
}

export function* walk(scene: Scene, turn: Turn, deed: Walk): Rolling {
  const id = turn.fighter;
  const course = courseOf(scene, turn, deed);
  const before = walkedBy(scene, id);
  const feet = yield* setOut(scene, turn, deed, course);
  partClamps(scene, id);
  if (course.ending === "flight") setPresence(scene, id, "fled");
  else if (deed.action !== "advance") moveTo(scene, id, deed.action === "move" ? deed.to : { kind: "away" }, feet);
  else if (closeOn(scene, id, deed.target, feet) && course.ending === "close")
    place(scene, id, [deed.target], () => "close");
  // A move that a hidden foe stopped dead is lost, or it could be tried for ever.
  if (!canAttack(turn) || course.ending !== null || walkedBy(scene, id) === before) forgoSpareFeet(scene, turn);
}

/** Closes for an attack. If a hidden foe stops the attacker short, the move is spent and the action is not. */
export function* closeToStrike(scene: Scene, turn: Turn, attack: TurnActionOf<"attack">): Rolling<boolean> {
  const id = turn.fighter;
  const { target, via, dash = false } = attack;
  const told = scene.log.length;
  partClamps(scene, id);
  // A wound that is let go has a card to itself, so that the next one is about the attack.
  if (scene.log.length > told) openCard(scene);
  const feet = yield* setOut(scene, turn, attack, courseOf(scene, turn, attack));
  if (closeOn(scene, id, target, feet, via)) return true;
  forgoSpareFeet(scene, turn);
  turn.over = false;
  emit(scene, { type: "acted", fighter: id, deed: { action: "advance", target, dash }, fellShort: true });
  return false;
}
