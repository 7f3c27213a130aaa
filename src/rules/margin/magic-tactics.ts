import { sum } from "../core/dice.ts";
import type { Power } from "../core/fighter.ts";
import { isSpread } from "../core/ground/distance.ts";
import { aimOf, checkTarget, targetsOf } from "../core/magic/aiming.ts";
import { usablePowers } from "../core/magic/powers.ts";
import { chooseUse, worthOn } from "../core/magic/tactics.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent, knowsOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Action, Declaration } from "./answers.ts";
import { attackPool, damageBonus } from "./attack.ts";
import { inReach } from "./battlefield.ts";
import { checkDeclaration } from "./declarations.ts";
import { BACK_AWAY, couldCharge, isComing } from "./ground-tactics.ts";
import { furtherCount } from "./further-attacks.ts";
import { weaponStats } from "./hands.ts";
import { MAGIC } from "./magic.ts";
import { planCharge } from "./moves.ts";
import { attackOn, both, CLOSE, guardOf, RISE, shoots, type Planner } from "./plans.ts";
import { checkMissile, isMissile } from "./shots.ts";
import { averageDamage, likelyWeapon, typical, weaponAgainst } from "./sizing-up.ts";
import { movesTo } from "./turn-actions.ts";
import type { Scene } from "./types.ts";
import { powerIn, using, type Using } from "./uses.ts";

/** How an NPC fits its spells and potions into two actions. Worth is counted in attacks by an ordinary soldier. */

/** That soldier's typical roll to attack and damage, and the roll at which attacks stop being worth anything. */
const SOLDIER = { attack: 8, damage: 4.5, hopeless: 1 };

/** The least that an action is worth, so that nobody spends a use on next to nothing, and the most that a blow is. */
const [LEAST_WORTH, MOST_WORTH] = [0.2, 1.8];

/** What one attack with this weapon is worth. */
function blowWorth(scene: Scene, id: string, weapon: string | null): number {
  const fighter = fighterOf(scene, id);
  const skill = typical(attackPool(scene, id, { weapon, style: "single", twoWeapons: false })) - SOLDIER.hopeless;
  const damage = averageDamage(weaponStats(fighter, weapon)) + damageBonus(fighter, weapon);
  const worth = (skill / (SOLDIER.attack - SOLDIER.hopeless)) * (damage / SOLDIER.damage);
  return Math.min(MOST_WORTH, Math.max(LEAST_WORTH, worth));
}

/** The same against this foe, which is next to nothing if the fighter can't get at them this round. */
function attackWorth(scene: Scene, id: string, foe: string | undefined): number {
  if (foe === undefined) return LEAST_WORTH;
  const weapon = weaponAgainst(scene, id, foe);
  const isCutOff = isMissile(fighterOf(scene, id), weapon)
    ? checkMissile(scene, id, foe, weapon)
    : planCharge(scene, id, foe).shortfall;
  return isCutOff ? LEAST_WORTH : blowWorth(scene, id, weapon);
}

/** The use that is worth more than an attack on this foe, if there is one. */
export function bestUse(scene: Scene, id: string, foe: string | undefined): Using | undefined {
  if (!fighterOf(scene, id).powers) return undefined;
  const planned = chooseUse(MAGIC, scene, id, () => attackWorth(scene, id, foe));
  return planned ? using(planned.power, planned.aim) : undefined;
}

/** Only harm that is done at once, and costs nothing, is as good a second time. */
function bearsRepeating(scene: Scene, id: string, action: Using): boolean {
  const use = powerIn(scene, id, action)?.use;
  return use !== undefined && use.perRest === 0 && use.success.every(({ kind }) => kind === "harm");
}

/** A use with what goes best with it, best first. */
function* pairings(planner: Planner, use: Using, foe: string | undefined): Generator<Declaration> {
  const { scene, id, foes, temperament } = planner;
  if (footingOf(scene, id).prone) yield both(use, RISE);
  const spread = isSpread(scene);
  const engaged = foes.some((each) => inReach(scene, id, each));
  const pressed = !spread || engaged || foes.some((each) => couldCharge(scene, each, id));
  const safe = !pressed && !foes.some((each) => shoots(fighterOf(scene, each)));
  const repeats = bearsRepeating(scene, id, use);
  const isCaster = blowWorth(scene, id, likelyWeapon(fighterOf(scene, id))) < 1;
  if (spread && isCaster && temperament !== "reckless" && !pressed && foes.some((each) => isComing(scene, each, id)))
    yield both(use, BACK_AWAY);
  if (repeats && (safe || temperament === "reckless")) yield both(use, use);
  const presses = furtherCount(fighterOf(scene, id)) > 0 || (temperament === "reckless" && !repeats);
  if (presses && foe !== undefined) {
    const attack = attackOn(foe, weaponAgainst(scene, id, foe));
    if (inReach(scene, id, foe) || isMissile(fighterOf(scene, id), attack.weapon)) yield both(use, attack);
  }
  yield both(use, guardOf(planner).action);
  yield both(CLOSE, use);
}

/** The best that each power could do for or against one fighter who is out of its range, after a Move towards them. */
function* approaches({ scene, id }: Planner): Generator<Declaration> {
  const fighter = fighterOf(scene, id);
  const least = blowWorth(scene, id, likelyWeapon(fighter));
  const known = everyone(scene).filter((other) => isPresent(scene, other) && knowsOf(scene, id, other));
  const options = usablePowers(fighter)
    .filter(({ use }) => use.targets === "one" || use.targets === "several")
    .flatMap((power) =>
      known
        .filter((other) => checkTarget(scene, id, power.use, other))
        .map((other) => ({ power, other, worth: worthOn(MAGIC, scene, id, power, other) })),
    );
  for (const { power, other } of options.filter(({ worth }) => worth > least).sort((a, b) => b.worth - a.worth))
    yield both(
      { action: "move", to: "about", where: { kind: "toward", fighter: other } },
      using(power, { targets: [other] }),
    );
}

function isHostile(scene: Scene, id: string, action: Action): boolean {
  return "target" in action && aimOf(action).targets.some((target) => areFoes(scene, id, target));
}

/** A legal declaration with a use in it, if one is better than fighting, or than what the fighter would do `instead`. */
export function planMagic(planner: Planner, foe: string | undefined, instead?: Declaration): Declaration | undefined {
  const { scene, id, foes } = planner;
  if (!fighterOf(scene, id).powers) return undefined;
  const use = bestUse(scene, id, foe);
  // Someone who would flee stays for a healing, but not for another bolt.
  if (instead && movesTo(instead.actions[0], "flee") && (!use || isHostile(scene, id, use))) return undefined;
  const mayRoam = isSpread(scene) && !instead && !foes.some((each) => inReach(scene, id, each));
  for (const plan of use ? pairings(planner, use, foe) : mayRoam ? approaches(planner) : [])
    if (!checkDeclaration(scene, id, plan)) return plan;
  return undefined;
}

/** Whom to turn a use on when its own targets are gone. Nobody, unless it would do some good. */
export function bestNewTarget(scene: Scene, id: string, power: Power, targets: readonly string[]): string | null {
  const worth = (target: string): number =>
    sum(
      targetsOf(scene, id, power, { targets: [target] })
        .filter((other) => knowsOf(scene, id, other))
        .map((other) => worthOn(MAGIC, scene, id, power, other)),
    );
  const chosen = best(targets, worth);
  return chosen !== undefined && worth(chosen) > 0 ? chosen : null;
}
