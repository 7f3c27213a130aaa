import type { Rolling } from "../core/dice.ts";
import { inReach, isSpread } from "../core/ground/distance.ts";
import { checkFoe, checkOpponent, checkSubject } from "../core/parties.ts";
import { emit, everyone, fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Ruling, RulingOf } from "./answers.ts";
import { breakHolds, foesOf, isMeleeBand } from "./battlefield.ts";
import { bleed, bleedingParts, checkClamp, checkTourniquet, clamp, release, tieTourniquet, treat } from "./bleeding.ts";
import { check, contest } from "./checks.ts";
import { checkEffect, inflict } from "./effects.ts";
import { isAtStake, wouldBleed } from "./fighter.ts";
import { place } from "./movement.ts";
import { checkReceive, checkStrike, receive, strike } from "./out-of-fight-attack.ts";
import { rest, restProblems } from "./rest.ts";
import { PARTS } from "./sheet.ts";
import type { Scene } from "./types.ts";
import { describeScar, limbsLeft, loseLongAgo, settleLimb } from "./wounds.ts";

export function checkRuling(scene: Scene, ruling: Ruling): Refusal | null {
  if (ruling.type === "field") return isSpread(scene) ? refuse("bandsFollowGround") : null;
  const id = ruling.fighter;
  const unfit = checkSubject(scene, id);
  if (unfit) return unfit;
  const fighter = fighterOf(scene, id);
  switch (ruling.type) {
    case "contest":
      return checkOpponent(scene, id, ruling.foe);
    case "effect":
      return checkEffect(scene, ruling.effect, id, ruling.by);
    case "limb":
      return isAtStake(fighter, ruling.part) ? null : refuse("notAtStake");
    case "strike":
      return checkStrike(scene, ruling);
    case "receive":
      return checkReceive(scene, ruling);
    case "clamp":
      return checkClamp(scene, ruling.by, id, ruling.part);
    case "tourniquet":
      return checkTourniquet(scene, ruling.by, id, ruling.part);
    case "release":
      return fighter.stats.parts[ruling.part].stanch === "open" ? refuse("notClamped") : null;
    case "scar":
      return ruling.index < fighter.stats.scars.length ? null : refuse("noScar");
    case "oldMaiming":
      return limbsLeft(fighter).includes(ruling.part) ? null : refuse("noLimbToLose");
    case "treat":
      return PARTS.some((part) => wouldBleed(fighter, part) && fighter.stats.parts[part].stanch !== "dressed")
        ? null
        : refuse("notBleeding");
    case "wait":
      return bleedingParts(fighter).length > 0 ? null : refuse("notBleeding");
    case "rest": {
      const [problem] = restProblems(fighter, ruling);
      return problem ? refuse(problem) : null;
    }
    case "band":
      return (ruling.foe === null ? null : checkFoe(scene, id, ruling.foe)) ?? checkBand(scene, ruling);
    case "check":
    case "footing":
      return null;
  }
}

/** Where positions count, a ruling on bands passes over any foe who is out of reach. */
function foesRuledOn(scene: Scene, { fighter, foe }: RulingOf<"band">): string[] {
  return (foe === null ? foesOf(scene, fighter) : [foe]).filter((each) => inReach(scene, fighter, each));
}

function checkBand(scene: Scene, ruling: RulingOf<"band">): Refusal | null {
  if (!isSpread(scene)) return null;
  if (!isMeleeBand(ruling.band)) return refuse("bandsFollowGround");
  return foesRuledOn(scene, ruling).length > 0 ? null : refuse("outOfReach");
}

export function* rule(scene: Scene, ruling: Ruling): Rolling {
  if (ruling.type === "field") return setField(scene, ruling);
  const id = ruling.fighter;
  switch (ruling.type) {
    case "check":
      yield* check(scene, id, ruling.modifier, ruling.skill);
      return;
    case "contest":
      yield* contest(scene, id, ruling.foe, ruling.modifier, ruling.skill);
      return;
    case "effect":
      return yield* inflict(scene, ruling.effect, id, ruling.by);
    case "limb":
      return settleLimb(scene, id, ruling.part, ruling.confirmed);
    case "strike":
      return yield* strike(scene, ruling);
    case "receive":
      return yield* receive(scene, ruling);
    case "clamp":
      return clamp(scene, ruling.by, id, ruling.part);
    case "tourniquet":
      return tieTourniquet(scene, ruling.by, id, ruling.part);
    case "release":
      return release(scene, id, ruling.part);
    case "scar":
      return describeScar(fighterOf(scene, id), ruling.index, ruling.note);
    case "oldMaiming":
      return loseLongAgo(fighterOf(scene, id), ruling.part);
    case "treat":
      return treat(scene, id);
    case "wait":
      for (let turn = 0; turn < ruling.turns; turn++) yield* bleed(scene, id);
      return;
    case "rest":
      return rest(scene, id);
    case "band":
      return place(scene, id, foesRuledOn(scene, ruling), () => ruling.band);
    case "footing":
      return setFooting(scene, ruling);
  }
}

function setField(scene: Scene, { band }: RulingOf<"field">): void {
  scene.fight.state.band = band;
  for (const id of everyone(scene)) footingOf(scene, id).bands = {};
  if (scene.fight.stage === "running") emit(scene, { type: "field", band });
}

function setFooting(scene: Scene, ruling: RulingOf<"footing">): void {
  const footing = footingOf(scene, ruling.fighter);
  footing.prone = ruling.prone;
  footing.disadvantages = ruling.disadvantages;
  if (ruling.release) breakHolds(scene, ruling.fighter);
  if (scene.fight.stage === "running") emit(scene, ruling);
}
