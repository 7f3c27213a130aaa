import { inReach, isSpread } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent, knowsOf, sideOf } from "../core/scene.ts";
import type { Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import { bestAim, likelyGuard, OPENINGS, plainPlan } from "./aim.ts";
import type { TurnAction } from "./answers.ts";
import { openToAttack } from "./attacks.ts";
import { isStanding, weaponInHand } from "./battlefield.ts";
import { chancePerDie } from "./checks.ts";
import { actionPool, isBleeding, isUp, pain, PAIN_PER_LEVEL, painLimit, profileOf } from "./fighter.ts";
import { arePaired, holdsInitiative } from "./initiative.ts";
import { advance } from "./move-tactics.ts";
import { checkClosing, hasRun, knownFoes } from "./movement.ts";
import { diceLeft, poolLeft } from "./pools.ts";
import { reachCost } from "./reach.ts";
import { STROKES } from "./sheet.ts";
import { STYLES } from "./temperaments.ts";
import { drawable } from "./turn-actions.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";

/** Two careful fighters would parry each other for ever, so each bout makes them this much bolder. */
const IMPATIENCE = 0.05;
/** The levels of wound that another weapon must promise to be worth a turn. */
const WORTH_DRAWING = 2;

export function chooseMove(scene: Scene, id: string, temperament: Temperament, random: Random): TurnAction {
  const care = temperament === "cautious" ? takeCare(scene, id) : null;
  if (care) return care;
  const readying = getReady(scene, id);
  if (readying && temperament !== "reckless") return readying;
  const target = chooseTarget(scene, id, temperament, random);
  if (target === undefined) return readying ?? advance(scene, id) ?? { action: "pass" };
  return attackOn(scene, id, target, temperament, random);
}

/** A bleed takes minutes to kill, so it can wait until every foe in sight is busy with somebody else. */
export function isFreeToHelp(scene: Scene, id: string): boolean {
  return knownFoes(scene, id).every(
    (foe) => !arePaired(scene, id, foe) && everyone(scene).some((other) => arePaired(scene, foe, other)),
  );
}

function takeCare(scene: Scene, id: string): TurnAction | null {
  const fighter = fighterOf(scene, id);
  const { grappled } = footingOf(scene, id);
  if (pain(fighter) * 2 >= painLimit(fighter) && !grappled) return { action: "flee" };
  if (!isFreeToHelp(scene, id)) return null;
  const target = everyone(scene).find((other) => {
    const ally = fighterOf(scene, other);
    const needy = !isUp(ally) && isBleeding(ally) && isPresent(scene, other) && !areFoes(scene, id, other);
    return needy && !checkClosing(scene, id, other);
  });
  return target === undefined ? null : { action: "help", target };
}

/** The wound to be expected from a full pool, with no defence or armour in the way. */
function menace(fighter: Fighter, weapon: Weapon | null): number {
  let most = -Infinity;
  for (const stroke of STROKES) {
    const { tn, bonus } = profileOf(weapon)[stroke];
    if (tn !== null) most = Math.max(most, actionPool(fighter, weapon) * chancePerDie(tn) + bonus);
  }
  return most;
}

/** Getting up, or drawing a much better weapon. */
export function getReady(scene: Scene, id: string): TurnAction | null {
  if (footingOf(scene, id).prone) return { action: "rise" };
  if (hasRun(scene, id)) return null;
  const fighter = fighterOf(scene, id);
  const spare = best(drawable(scene, id), (weapon) => menace(fighter, weapon));
  if (!spare) return null;
  const inHand = weaponInHand(scene, id);
  // Nobody trades a wooden sword for steel in a practice match.
  if (inHand && scene.fight.state.practice) return null;
  const gain = menace(fighter, spare) - menace(fighter, inHand);
  return gain > (inHand ? WORTH_DRAWING : 0) ? { action: "draw", weapon: spare.id } : null;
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
function isExposed(scene: Scene, id: string): boolean {
  const { bout, order } = scene.fight.state;
  const mine = diceLeft(scene, id);
  const side = sideOf(scene, id);
  return order.some(
    (foe) =>
      sideOf(scene, foe) !== side &&
      (bout === 1 || !footingOf(scene, foe).acted) &&
      isStanding(scene, foe) &&
      knowsOf(scene, id, foe) &&
      diceLeft(scene, foe) * 2 > mine,
  );
}

function attackOn(scene: Scene, id: string, target: string, temperament: Temperament, random: Random): TurnAction {
  const reach = reachCost(scene, id, target);
  const [pool, most] = [poolLeft(scene, id) - reach, diceLeft(scene, id) - reach];
  const zones = temperament === "reckless" ? (["head"] as const) : OPENINGS;
  const aim = bestAim(scene, { fighter: id, target }, Math.max(1, pool), zones, random);

  const foe = fighterOf(scene, target);
  const felling = (painLimit(foe) - pain(foe)) / PAIN_PER_LEVEL;
  const decisive = Math.ceil((Math.max(1, felling - aim.edge) + likelyGuard(scene, target)) / aim.chance);
  const exposed = isExposed(scene, id);
  const share = exposed ? Math.min(1, STYLES[temperament].daring + IMPATIENCE * (scene.fight.round - 1)) : 1;
  let dice = Math.ceil(pool * share);
  // The reserve never comes back, so it is kept for a blow that should end the matter.
  if (!exposed && decisive <= most) dice = Math.max(dice, decisive);
  if (!exposed && temperament === "reckless") dice = most;
  if (dice < 1) {
    // When even a full pool falls short, there is nothing to wait for.
    if (footingOf(scene, id).poolSpent === 0) dice = most;
    // One die keeps the foe from attacking for this bout, where a pass would hand them the initiative.
    else if (exposed && holdsInitiative(scene, id, target)) dice = 1;
    else return { action: "pass" };
  }
  return { action: "attack", target, ...plainPlan(scene, id, target, aim, dice) };
}
