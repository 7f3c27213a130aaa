import type { Rolling } from "../core/dice.ts";
import { inReach } from "../core/ground/distance.ts";
import { checkSubject } from "../core/parties.ts";
import { emit, fighterOf, footingOf, isRunning } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Ruling, RulingOf } from "./answers.ts";
import { areFighting, isStanding } from "./battlefield.ts";
import { check, contest, validateAttempt, validateContest } from "./checks.ts";
import { checkEffect, inflict } from "./effects.ts";
import { initiativePool, isBleeding } from "./fighter.ts";
import { release, takeInitiative } from "./initiative.ts";
import { checkReceive, checkStrike, receive, strike } from "./out-of-fight-attack.ts";
import { fullPool } from "./pools.ts";
import { setClosed } from "./reach.ts";
import type { Scene } from "./types.ts";
import { needsRest, passTime, rest } from "./wounds.ts";

export function checkRuling(scene: Scene, ruling: Ruling): Refusal | null {
  if (ruling.type === "field") return null;
  const id = ruling.fighter;
  const unfit = checkSubject(scene, id);
  if (unfit) return unfit;
  const fighter = fighterOf(scene, id);
  switch (ruling.type) {
    case "check":
      return validateAttempt(scene, id, ruling.attempt);
    case "contest":
      return validateContest(scene, ruling);
    case "effect":
      return checkEffect(scene, id, ruling.effect);
    case "strike":
      return checkStrike(scene, ruling);
    case "receive":
      return checkReceive(scene, ruling);
    case "wait":
      return isBleeding(fighter) ? null : refuse("notBleeding");
    case "rest":
      if (isBleeding(fighter)) return refuse("stillBleeding");
      return needsRest(fighter) ? null : refuse("unhurt");
    case "dice":
      return ruling.pool > fullPool(scene, id) || ruling.reserve > initiativePool(fighter) ? refuse("overFull") : null;
    case "pair":
      if (!areFighting(scene, id, ruling.foe)) return refuse("notAFoe");
      if (!inReach(scene, id, ruling.foe)) return refuse("outOfReach");
      return [null, id, ruling.foe].includes(ruling.holder) ? null : refuse("noSuchFighter");
    case "signal":
      return isStanding(scene, id) ? null : refuse("down");
  }
}

export function* rule(scene: Scene, ruling: Ruling): Rolling {
  switch (ruling.type) {
    case "check":
      yield* check(scene, ruling);
      return;
    case "contest":
      yield* contest(scene, ruling);
      return;
    case "effect":
      return inflict(scene, ruling.fighter, ruling.effect);
    case "strike":
      return yield* strike(scene, ruling);
    case "receive":
      return yield* receive(scene, ruling);
    case "wait":
      return passTime(scene, ruling.fighter, ruling.seconds, "waited");
    case "rest":
      return rest(scene, ruling.fighter, ruling.weeks);
    case "field":
      scene.fight.practice = ruling.practice;
      if (isRunning(scene)) emit(scene, { type: "practice", on: ruling.practice });
      return;
    case "dice":
      return setDice(scene, ruling);
    case "pair":
      return setPair(scene, ruling);
    case "signal":
      footingOf(scene, ruling.fighter).wantsTurn = ruling.wantsTurn;
      return emit(scene, ruling);
  }
}

function setDice(scene: Scene, ruling: RulingOf<"dice">): void {
  const footing = footingOf(scene, ruling.fighter);
  footing.poolSpent = fullPool(scene, ruling.fighter) - ruling.pool;
  footing.reserveSpent = initiativePool(fighterOf(scene, ruling.fighter)) - ruling.reserve;
  if (scene.fight.stage === "running") emit(scene, ruling);
}

function setPair(scene: Scene, ruling: RulingOf<"pair">): void {
  const { fighter, foe, holder, closed } = ruling;
  release(scene, fighter, foe);
  release(scene, foe, fighter);
  if (holder !== null) takeInitiative(scene, holder, holder === fighter ? foe : fighter);
  setClosed(scene, fighter, foe, closed);
  if (scene.fight.stage === "running") emit(scene, ruling);
}
