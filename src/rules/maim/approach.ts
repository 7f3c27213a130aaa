import { bodyOf, inReach, isSpread } from "../core/ground/distance.ts";
import { areFoes, fighterOf, isPresent } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { TurnAction, TurnActionOf } from "./answers.ts";
import { checkWalk, closingTakesMove, courseOf, takesMove } from "./course.ts";
import { costOf } from "./economy.ts";
import type { Turn } from "./state.ts";
import type { Scene } from "./types.ts";
import { isMissile, weaponOf } from "./weapons.ts";

/** First aid goes to its patient, and a shot or a throw to the spot that was picked for it. Each is a move and then the deed. */

type Move = TurnActionOf<"move">;

export function isLoosed(scene: Scene, id: string, attack: TurnActionOf<"attack">): boolean {
  const weapon = weaponOf(fighterOf(scene, id), attack.weapon);
  return attack.thrown || (weapon !== null && isMissile(weapon));
}

/** The move that this deed makes first, if it makes one. */
export function approachOf(scene: Scene, turn: Turn, deed: TurnAction): Move | null {
  if (!isSpread(scene)) return null;
  const id = turn.fighter;
  if (deed.action === "clamp" || deed.action === "tourniquet") {
    const { target } = deed;
    const goes = isPresent(scene, target) && !areFoes(scene, id, target) && !inReach(scene, id, target);
    return goes ? { action: "move", to: { kind: "toward", fighter: target }, dash: false } : null;
  }
  if (deed.action !== "attack" || !deed.via || !bodyOf(scene, id) || !isLoosed(scene, id, deed)) return null;
  const move: Move = { action: "move", to: { kind: "spot", ...deed.via }, dash: false };
  const { spots, shortfall } = courseOf(scene, turn, move).trip;
  return spots.length > 0 || shortfall ? move : null;
}

export function checkApproach(scene: Scene, turn: Turn, move: Move): Refusal | null {
  const refusal = checkWalk(scene, turn, move);
  if (move.to.kind === "spot") return refusal;
  return (refusal ?? courseOf(scene, turn, move).trip.shortfall) ? refuse("outOfReach") : null;
}

/** How things would stand after the move, for checks and odds. It shares all else with the scene, so it must not be changed. */
export function foresee(scene: Scene, turn: Turn, move: Move): { scene: Scene; turn: Turn } {
  const id = turn.fighter;
  const course = courseOf(scene, turn, move);
  const [spot, { place }] = [course.trip.spots.at(-1), course.trip];
  const ground = { ...scene.fight.ground };
  if (spot) ground.spots = { ...ground.spots, [id]: spot };
  if (place !== undefined) ground.at = { ...ground.at, [id]: place };
  const after = { ...turn };
  if (takesMove(scene, turn, move, course)) after[costOf(scene, "move") === "move" ? "moves" : "actions"]--;
  return { scene: { ...scene, fight: { ...scene.fight, ground } }, turn: after };
}

/** Whether getting to where this deed is done uses up one of the turn's moves. */
export function spendsMove(scene: Scene, turn: Turn, deed: TurnAction): boolean {
  const move = approachOf(scene, turn, deed);
  if (move) return takesMove(scene, turn, move, courseOf(scene, turn, move));
  return deed.action === "attack" && closingTakesMove(scene, turn, deed);
}
