import { hasHands } from "../core/creatures/body-plans.ts";
import { coverOf, distance, inReach, isSpread } from "../core/ground/distance.ts";
import { chooseUse } from "../core/magic/tactics.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent, knowsOf, sideOf } from "../core/scene.ts";
import type { Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import { aimCost, bestAim, likelyGuard, OPENINGS, plainPlan, type Pairing } from "./aim.ts";
import type { TurnAction } from "./answers.ts";
import { openToAttack } from "./attacks.ts";
import { isStanding, knownFoes, weaponInHand } from "./battlefield.ts";
import { isBleeding, isUp, pain, painLimit } from "./fighter.ts";
import { foesToLash, FURTHER_SHARE, furtherCount } from "./further-attacks.ts";
import { arePaired, holdsInitiative } from "./initiative.ts";
import { MAGIC } from "./magic.ts";
import { advance, canClose, giveGround, STRIDES_IN_TWO_TURNS } from "./move-tactics.ts";
import { checkClosing, hasRun } from "./movement.ts";
import { diceLeft, fullPool, poolLeft } from "./pools.ts";
import { reachCost } from "./reach.ts";
import { foesToShoot, holdsMissile } from "./shots.ts";
import { scaleOf } from "./size.ts";
import { isGrappled } from "./state.ts";
import { chooseTechnique } from "./technique-tactics.ts";
import { TERMS } from "./techniques.ts";
import { STYLES } from "./temperaments.ts";
import type { Scene } from "./types.ts";
import { getReady, menace } from "./weapon-tactics.ts";

/** Two careful fighters would parry each other for ever, so each bout makes them this much bolder. */
const IMPATIENCE = 0.05;
/**
 * After so many bouts, nobody passes up the initiative to hoard their last dice. A foe who can't wound them, but who
 * empties their pool with every blow, would otherwise be handed it back for ever.
 */
const LONG_FIGHT = 15;
/** To an archer who is picking a target, a point of cover is as bad as this much more distance. */
const FEET_PER_COVER = 30;
/** The wound to be expected from an ordinary soldier's full pool, which is what the worth of a use is counted in. */
const USUAL_MENACE = 7;

export function chooseMove(scene: Scene, id: string, temperament: Temperament, random: Random): TurnAction {
  const use = chooseItem(scene, id);
  if (use) return use;
  const care = temperament === "cautious" ? takeCare(scene, id) : null;
  if (care) return care;
  const readying = getReady(scene, id);
  if (readying && temperament !== "reckless") return readying;
  const shooting = chooseShot(scene, id, temperament, random);
  if (shooting) return shooting;
  const target = chooseTarget(scene, id, temperament, random);
  if (target === undefined) return readying ?? lashOut(scene, id) ?? advance(scene, id) ?? { action: "pass" };
  const move = attackOn(scene, { fighter: id, target }, temperament, random);
  return move.action === "pass" ? (lashOut(scene, id) ?? move) : move;
}

function lashOut(scene: Scene, id: string): TurnAction | null {
  const target = best(foesToLash(scene, id), (foe) => -diceLeft(scene, foe));
  return target === undefined ? null : { action: "lashOut", target };
}

/** What the attack that the fighter could make with what is left of their pool is worth, beside a use. */
function worthOfAttack(scene: Scene, id: string): number {
  const shooting = foesToShoot(scene, id).length > 0;
  if (!shooting && meleeTargets(scene, id).length === 0 && foesToLash(scene, id).length === 0) return 0;
  const wound = menace(fighterOf(scene, id), weaponInHand(scene, id), shooting ? ["shot"] : undefined);
  const left = poolLeft(scene, id) / Math.max(1, fullPool(scene, id)) + furtherCount(scene, id) * FURTHER_SHARE;
  return (wound * left) / USUAL_MENACE;
}

/** The use that is worth more than that, if one is. */
export function chooseItem(scene: Scene, id: string): Extract<TurnAction, { action: "use" }> | null {
  if (!fighterOf(scene, id).powers || hasRun(scene, id)) return null;
  const planned = chooseUse(MAGIC, scene, id, () => worthOfAttack(scene, id));
  return planned && { action: "use", item: planned.power.id, aim: planned.aim };
}

/** An archer shoots the nearest foe who has least cover, and gives ground while their pool is empty. */
function chooseShot(scene: Scene, id: string, temperament: Temperament, random: Random): TurnAction | null {
  const target = best(
    foesToShoot(scene, id),
    (foe) => -distance(scene, id, foe) - FEET_PER_COVER * coverOf(scene, foe) - diceLeft(scene, foe) / 100,
  );
  if (target === undefined) return null;
  const move = diceLeft(scene, id) > 0 && attackOn(scene, { fighter: id, target, shot: true }, temperament, random);
  return move && move.action === "attack" ? move : (giveGround(scene, id) ?? { action: "pass" });
}

/** A bleed takes minutes to kill, so it can wait until every foe in sight is busy with somebody else. */
export function isFreeToHelp(scene: Scene, id: string): boolean {
  return knownFoes(scene, id).every(
    (foe) => !arePaired(scene, id, foe) && everyone(scene).some((other) => arePaired(scene, foe, other)),
  );
}

function takeCare(scene: Scene, id: string): TurnAction | null {
  const fighter = fighterOf(scene, id);
  const afraid = pain(fighter) * 2 >= painLimit(fighter) && !fighter.creature?.fearless;
  if (afraid && !isGrappled(footingOf(scene, id))) return { action: "flee" };
  if (!hasHands(fighter) || !isFreeToHelp(scene, id)) return null;
  const target = everyone(scene).find((other) => {
    const ally = fighterOf(scene, other);
    const needy = !isUp(ally) && isBleeding(ally) && isPresent(scene, other) && !areFoes(scene, id, other);
    return needy && !checkClosing(scene, id, other);
  });
  return target === undefined ? null : { action: "help", target };
}

/** The foes whom the fighter could strike now. Nobody leaves one who is in reach for another who is not. */
function meleeTargets(scene: Scene, id: string): string[] {
  const open = scene.fight.state.order.filter(openToAttack(scene, id)).filter((foe) => knowsOf(scene, id, foe));
  if (!isSpread(scene)) return open;
  const near = open.filter((foe) => inReach(scene, id, foe));
  return (near.length > 0 ? near : open).filter((foe) => !checkClosing(scene, id, foe));
}

/** The reckless keep at one foe. Others also look for one who is short of dice and within reach. */
function chooseTarget(scene: Scene, id: string, temperament: Temperament, random: Random): string | undefined {
  const targets = meleeTargets(scene, id);
  if (targets.length < 2) return targets[0];
  return best(targets, (foe) => {
    const held = holdsInitiative(scene, id, foe);
    if (temperament === "reckless") return (held ? 10 : 0) + random(10);
    return (held ? 4 : 0) - diceLeft(scene, foe) - reachCost(scene, id, foe) + random(4);
  });
}

/** Whether dice kept back could be needed before the pool refills. */
function isExposed(scene: Scene, id: string, shot: boolean): boolean {
  const { bout, order } = scene.fight.state;
  const mine = diceLeft(scene, id);
  const side = sideOf(scene, id);
  return order.some(
    (foe) =>
      sideOf(scene, foe) !== side &&
      (bout === 1 || !footingOf(scene, foe).acted) &&
      isStanding(scene, foe) &&
      knowsOf(scene, id, foe) &&
      diceLeft(scene, foe) * 2 > mine &&
      (!shot || holdsMissile(scene, foe) || canClose(scene, foe, id, bout === 1 ? STRIDES_IN_TWO_TURNS : 1)),
  );
}

function attackOn(scene: Scene, pair: Pairing, temperament: Temperament, random: Random): TurnAction {
  const { fighter: id, target, shot = false } = pair;
  const reach = shot ? 0 : reachCost(scene, id, target);
  const zones = temperament === "reckless" ? (["head"] as const) : OPENINGS;
  const plain = bestAim(scene, pair, Math.max(1, poolLeft(scene, id) - reach), zones, random);
  const aim = chooseTechnique(scene, pair, plain) ?? plain;
  const cost = aim === plain ? reach : aimCost(scene, id, target, aim);
  const [pool, most] = [poolLeft(scene, id) - cost, diceLeft(scene, id) - cost];

  const foe = fighterOf(scene, target);
  const felling = (painLimit(foe) - pain(foe)) / scaleOf(foe).painPerLevel;
  const decisive = Math.ceil((Math.max(1, felling - aim.edge) + likelyGuard(scene, target)) / aim.chance);
  const exposed = isExposed(scene, id, shot);
  const share = exposed ? Math.min(1, STYLES[temperament].daring + IMPATIENCE * (scene.fight.round - 1)) : 1;
  let dice = Math.ceil(pool * share);
  // The reserve never comes back, so it is kept for a blow that should end the matter.
  const wounds = !aim.technique || TERMS[aim.technique].armor !== undefined;
  if (!exposed && wounds && decisive <= most) dice = Math.max(dice, decisive);
  if (!exposed && temperament === "reckless") dice = most;
  if (dice < 1) {
    // When even a full pool falls short, there is nothing to wait for.
    if (footingOf(scene, id).poolSpent === 0) dice = most;
    // One die keeps the foe from attacking for this bout, where a pass would hand them the initiative.
    else if ((exposed || scene.fight.round > LONG_FIGHT) && holdsInitiative(scene, id, target)) dice = 1;
    else return { action: "pass" };
  }
  return { action: "attack", target, ...plainPlan(scene, id, target, aim, dice) };
}
