import type { Rolling } from "../core/dice.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { checkOpponent, checkSubject } from "../core/parties.ts";
import { areFoes, emit, everyone, fighterOf, footingOf, isOnRoster } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { aftermath } from "./aftermath.ts";
import type { Ruling } from "./answers.ts";
import { disengage, engage, exposedWeapon, hasShield, isAtHand, isStanding } from "./battlefield.ts";
import { checkWeapon } from "./cards.ts";
import { check, contest, effort, type Contest } from "./checks.ts";
import { passTime, stabilise } from "./damage.ts";
import { inflict, needsWeapon } from "./effects.ts";
import { checksMorale, isDying, isUp } from "./fighter.ts";
import { groupOf, musterGroups, recountLeaders, rollMorale } from "./morale.ts";
import { receive, strike } from "./out-of-fight-attack.ts";
import type { Scene } from "./types.ts";

export function checkRuling(scene: Scene, ruling: Ruling): Refusal | null {
  if (ruling.type === "field") return null;
  const id = ruling.fighter;
  const unfit = checkSubject(scene, id, ruling.type === "group");
  if (unfit) return unfit;
  const fighter = fighterOf(scene, id);
  switch (ruling.type) {
    case "contest":
      return checkOpponent(scene, id, ruling.foe);
    case "morale":
      if (fighter.pc) return refuse("noMorale");
      if (!checksMorale(fighter)) return refuse("fearless");
      return isStanding(scene, id) ? null : refuse("down");
    case "effect":
      if (ruling.by !== null && !isOnRoster(scene, ruling.by)) return refuse("noSuchFighter");
      if (ruling.effect === "grapple" && (ruling.by === null || !areFoes(scene, id, ruling.by)))
        return refuse("notAFoe");
      if (ruling.effect === "grapple" && ruling.by !== null && !isAtHand(scene, id, ruling.by))
        return refuse("outOfReach");
      if (ruling.effect === "heal" && isUp(fighter) && fighter.stats.wounds === 0) return refuse("unhurt");
      return needsWeapon(ruling.effect) && !exposedWeapon(scene, id, ruling.effect) ? refuse("nothingToTake") : null;
    case "strike":
      if (!isUp(fighter)) return refuse("down");
      if (isAsleep(fighter)) return refuse("asleep");
      return ruling.weapon === null ? null : checkWeapon(scene, id, ruling.weapon, () => true);
    case "receive":
      if (ruling.defence === "block" && !(ruling.blow.shot && hasShield(scene, id))) return refuse("noShield");
      if (ruling.defence === "none" || ruling.defence === "stand") return null;
      if (!isUp(fighter)) return refuse("down");
      return isAsleep(fighter) ? refuse("asleep") : null;
    case "wait":
    case "stabilise":
      return isDying(fighter) ? null : refuse("notDying");
    case "footing":
      if (!ruling.engaged.every((other) => isStanding(scene, other) && areFoes(scene, id, other)))
        return refuse("notAFoe");
      return ruling.engaged.every((other) => isAtHand(scene, id, other)) ? null : refuse("outOfReach");
    case "check":
    case "group":
      return null;
  }
}

export function* rule(scene: Scene, ruling: Ruling): Rolling {
  const { state } = scene.fight;
  switch (ruling.type) {
    case "check":
      yield* check(scene, effort(scene, ruling.fighter, "contest", ruling.skill, ruling));
      return;
    case "contest":
      yield* plainContest(scene, ruling);
      return;
    case "morale": {
      const fighters = ruling.wholeGroup ? groupOf(scene, ruling.fighter) : [ruling.fighter];
      return yield* rollMorale(scene, fighters, ["called"], ruling.modifier);
    }
    case "effect":
      yield* inflict(scene, ruling.effect, ruling.fighter, ruling.by, ruling.modifier);
      return yield* aftermath(scene);
    case "strike":
      return yield* strike(scene, ruling);
    case "receive":
      yield* receive(scene, ruling);
      return yield* aftermath(scene);
    case "wait": {
      passTime(scene, ruling.fighter, ruling.seconds);
      const { secondsLeft } = fighterOf(scene, ruling.fighter).stats;
      if (secondsLeft > 0) emit(scene, { type: "waited", fighter: ruling.fighter, secondsLeft });
      return;
    }
    case "stabilise":
      return stabilise(scene, ruling.fighter);
    case "field":
      // Surprise has had its effect once the first cards are revealed.
      if (scene.fight.reveals === 0) state.surprise = ruling.surprise;
      state.crowd = ruling.crowd;
      return;
    case "group":
      Object.assign(footingOf(scene, ruling.fighter), { group: ruling.group?.trim() ?? null, leader: ruling.leader });
      if (scene.fight.stage === "running") musterGroups(scene, false);
      return recountLeaders(scene);
    case "footing":
      return setFooting(scene, ruling);
  }
}

type ContestCall = Omit<Ruling & { type: "contest" }, "type">;

export function plainTerms(scene: Scene, { fighter, skill, modifier, foe, against }: ContestCall): Contest {
  return {
    first: effort(scene, fighter, "contest", skill, { modifier }),
    second: effort(scene, foe, "contest", against),
    breakTies: true,
  };
}

/** Returns whether the one who started the contest won it. */
export function* plainContest(scene: Scene, call: ContestCall): Rolling<boolean> {
  return (yield* contest(scene, plainTerms(scene, call)))?.winner.fighter === call.fighter;
}

function setFooting(scene: Scene, { fighter, engaged, prone, unaware, release }: Ruling & { type: "footing" }): void {
  disengage(scene, fighter);
  for (const other of engaged) engage(scene, fighter, other);
  const footing = footingOf(scene, fighter);
  if (unaware !== footing.unaware) delete footing.unawareUntil;
  Object.assign(footing, { prone, unaware });
  if (release) {
    Object.assign(footing, { stuck: [], dropped: [], heldBy: null });
    for (const other of everyone(scene))
      if (footingOf(scene, other).heldBy === fighter) footingOf(scene, other).heldBy = null;
  }
  if (scene.fight.stage === "running") emit(scene, { type: "footing", fighter, engaged, prone, unaware });
}
