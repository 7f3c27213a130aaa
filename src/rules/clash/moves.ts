import type { Rolling } from "../core/dice.ts";
import { reaches } from "../core/ground/bodies.ts";
import { bodyOf, inReach, isSpread } from "../core/ground/distance.ts";
import { emit, fighterOf, footingOf, openCard } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Card, CardOf } from "./answers.ts";
import { isAloft, isMeleeCard, pendingPlay } from "./battlefield.ts";
import { checkCard, withoutVia } from "./cards.ts";
import { contest, effort, type Contest } from "./checks.ts";
import { dodgingSkill, rankOf } from "./fighter.ts";
import { checkPosition, tripOf, viaOf } from "./position.ts";
import { closeOn, feetToClose, feetToMove, moveTo } from "./speed.ts";
import type { Play } from "./state.ts";
import type { Scene } from "./types.ts";

/** Takes a fighter up to the one whom their card must touch, or as near as they can get. Says whether they got there. */
export function closeIn(scene: Scene, id: string, play: Play, target: string): boolean {
  if (!play.closed) openCard(scene);
  walkUp(scene, id, play, target);
  const oncoming = isMeleeCard(play.card) && !inReach(scene, id, target) && chargeAt(scene, target, id);
  if (oncoming) walkUp(scene, target, oncoming, id);
  play.closed = inReach(scene, id, target);
  if (!play.closed) emit(scene, { type: "fellShort", fighter: id, target });
  return play.closed;
}

function walkUp(scene: Scene, id: string, play: Play, target: string): void {
  closeOn(scene, id, target, feetToClose(scene, id), viaOf(play.card));
  // If they have to close again, it is not by going back to the same corner.
  play.card = withoutVia(play.card);
}

/** This fighter's play, if it is a blow at that foe, is still to come, and would get to them now. */
function chargeAt(scene: Scene, id: string, foe: string): Play | null {
  const play = pendingPlay(scene, id);
  if (!play || !isMeleeCard(play.card) || play.card.target !== foe) return null;
  if (play.terms === "declined" || play.further || footingOf(scene, id).unaware) return null;
  const refusal = checkCard(scene, id, play.card);
  // Someone who is being attacked needs no room to fight back.
  const barred = refusal?.reason === "crowded" ? checkPosition(scene, id, play.card) : refusal;
  return barred || tripOf(scene, id, play.card)?.shortfall ? null : play;
}

/** The engaged foes whose reach this card would leave, and who could do something about it. */
function leftBehind(scene: Scene, id: string, card: Card): string[] {
  const canFollow = (foe: string): boolean => !isAloft(scene, id) || isAloft(scene, foe);
  const foes = footingOf(scene, id).engaged.filter((foe) => !footingOf(scene, foe).unaware && canFollow(foe));
  if (card.action === "flee") return foes;
  const trip = card.action === "move" && foes.length > 0 ? tripOf(scene, id, card) : null;
  if (trip?.place !== undefined) return foes;
  const [{ map }, token, spot] = [scene, bodyOf(scene, id)?.token, trip?.spots.at(-1)];
  if (!map || !token || !spot) return [];
  return foes.filter((foe) => {
    const theirs = bodyOf(scene, foe);
    return theirs && !reaches(map, { token, spot }, theirs);
  });
}

/** The contest that a Move or a Flee must win first, if there is one. It is against the most skilled of the foes left. */
export function breakAwayContest(scene: Scene, id: string, card: Card, modifier = 0): Contest | null {
  if (!isSpread(scene)) return null;
  const skillOf = (each: string): string => dodgingSkill(fighterOf(scene, each));
  const foe = best(leftBehind(scene, id, card), (each) => rankOf(fighterOf(scene, each), skillOf(each)));
  if (foe === undefined) return null;
  return {
    first: effort(scene, id, "breakAway", skillOf(id), { facing: foe, modifier }),
    second: effort(scene, foe, "hinder", skillOf(foe), { facing: id }),
    breakTies: true,
  };
}

/** Says whether the fighter is free to go. */
export function* breakAway(scene: Scene, id: string, card: Card): Rolling<boolean> {
  const terms = breakAwayContest(scene, id, card);
  return !terms || (yield* contest(scene, terms))?.winner.fighter === id;
}

export function* move(scene: Scene, id: string, card: CardOf<"move">): Rolling {
  if (!(yield* breakAway(scene, id, card))) return;
  const told = scene.log.length;
  moveTo(scene, id, card.to, feetToMove(scene, id));
  if (scene.log.length === told) emit(scene, { type: "stayed", fighter: id });
}
