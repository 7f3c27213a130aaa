import { partsOf } from "../core/creatures/body-plans.ts";
import { inReach, isSpread } from "../core/ground/distance.ts";
import { modifierTo } from "../core/magic/modifiers.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { leftOf } from "../core/stacks.ts";
import type { Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import { BANDS, type Answer, type TurnAction } from "./answers.ts";
import { armorClass } from "./armor.ts";
import { bandBetween, flankersNeeded, isAloft, isMeleeBand, knownFoes } from "./battlefield.ts";
import { conOf, readyDice, tollOf } from "./fighter.ts";
import { wouldFlee } from "./movement.ts";
import { leavesOnlyMove } from "./round.ts";
import { attacksAfterNext, canAttack } from "./several-attacks.ts";
import { PARTS } from "./sheet.ts";
import { situationOf, type Situation } from "./situation.ts";
import type { Turn } from "./state.ts";
import { firstAid, freeHand } from "./tactics-aid.ts";
import { bestWeapon, planAttack } from "./tactics-attack.ts";
import { closingOn, drawSteel, getAt, handiestFoes, heftOf, keepDistance } from "./tactics-ground.ts";
import { bestUse, spellRange } from "./tactics-magic.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";
import { checkRange, isMissile, profileOf } from "./weapons.ts";

/** The share of CON at which the cautious have had enough. */
const BREAKING_POINT = 2 / 3;

/** A pursuer keeps pace for ever, so after this many bloodless rounds whoever is trying to leave gives in. */
const LONGEST_CHASE = 5;

export function chooseTurn(scene: Scene, turn: Turn, temperament: Temperament, random: Random): Answer {
  const now = situationOf(scene, turn, temperament);
  const { id, fighter } = now;
  const foes = knownFoes(scene, id);
  const spread = isSpread(scene);
  const target = canAttack(turn)
    ? best(spread ? handiestFoes(now, foes) : foes, (foe) => appeal(now, foe, random))
    : foes[0];
  const leaving = target !== undefined && wantsOut(now, foes);
  if (leaving && scene.fight.round - scene.fight.lastHurt > LONGEST_CHASE)
    return { type: "turn", deed: { action: "surrender" }, last: false };
  const fighting = target !== undefined && canAttack(turn);
  const retreat = target === undefined ? undefined : backOff(now, foes, leaving);
  const use = bestUse(now, target, leaving);
  const casting = use && spellRange(fighter) > 0;
  // Moving and drawing both undo clamps, so they come before first aid.
  const deed =
    (casting ? (rise(now) ?? use) : undefined) ??
    (fighting && !leaving ? prepare(now, target) : undefined) ??
    use ??
    firstAid(now) ??
    // With two actions and no move, whoever is leaving spends both on it.
    (leaving && scene.options.economy === "twoActions" ? retreat : undefined) ??
    (fighting ? spareThrow(now, target) : undefined) ??
    (fighting ? (spread ? strikeOnGround(now, target, leaving) : strike(now, target)) : undefined) ??
    retreat ??
    freeHand(now);
  if (!deed) return { type: "turn", deed: { action: "end" }, last: true };
  const last = !retreat && !casting && leavesOnlyMove(scene, turn, deed);
  const all = deed.action === "attack" && attacksAfterNext(fighter, turn) > 0;
  return all ? { type: "turn", deed, last, all } : { type: "turn", deed, last };
}

/** Anyone in reach comes first. Then the reckless take whoever is there, and the rest pair up on the weak. */
function appeal({ scene, id, temperament, held }: Situation, target: string, random: Random): number {
  const away = held.some(isMissile) ? 0 : Math.max(1, BANDS.indexOf(bandBetween(scene, id, target)));
  if (temperament === "reckless") return random(10) - 20 * away;
  const foe = fighterOf(scene, target);
  const { attacks, prone } = footingOf(scene, target);
  const softness = tollOf(foe) - conOf(foe) - readyDice(foe) - armorClass(foe, "torso");
  // Once there are enough attackers to flank, one more adds nothing that another foe would not get more from.
  const others = attacks.length - Number(attacks.some(({ by }) => by === id));
  return (
    softness + (others < flankersNeeded(foe) ? 2 * others : -3 * others) + 2 * Number(prone) + random(3) - 20 * away
  );
}

function isArmed({ held }: Situation): boolean {
  return held.some(({ stats }) => stats.die > 1);
}

function rise({ scene, id, temperament, legal }: Situation): TurnAction | undefined {
  return footingOf(scene, id).prone && temperament !== "reckless" ? legal({ action: "rise" }) : undefined;
}

function rearm({ fighter, legal }: Situation): TurnAction | undefined {
  const spares = fighter.items.weapon.filter(({ id, stats }) => stats.die > 1 && legal({ action: "draw", item: id }));
  const weapon = best(spares, (each) => heftOf(fighter, each));
  return weapon && { action: "draw", item: weapon.id };
}

/** Unless they are fearless, even the reckless leave once they can hurt nobody, since the fight might otherwise never end. */
function wantsOut(now: Situation, foes: string[]): boolean {
  const { scene, id, fighter, temperament } = now;
  if (fighter.creature?.fearless) return false;
  if (temperament === "cautious" && tollOf(fighter) >= BREAKING_POINT * conOf(fighter)) return true;
  if (isArmed(now) || readyDice(fighter) > 0 || footingOf(scene, id).controlled.length > 0) return false;
  if (spellRange(fighter) > 0) return false;
  const punch = 1 + fighter.stats.damageModifier + modifierTo(fighter, "damage");
  const isProof = (foe: Fighter): boolean => partsOf(foe, PARTS).every((part) => armorClass(foe, part) >= punch);
  return !rearm(now) && foes.every((foe) => isProof(fighterOf(scene, foe)));
}

/** Those who are leaving run. A cautious archer gives ground, as does a caster who has cast, but stays on the field. */
function backOff(now: Situation, foes: string[], leaving: boolean): TurnAction | undefined {
  const { scene, id, fighter, temperament, held, legal } = now;
  const walk = { action: "retreat", dash: false } as const;
  if (leaving) return legal({ action: "retreat", dash: true }) ?? legal(walk);
  const range = footingOf(scene, id).aimedAt?.length ? spellRange(fighter) : 0;
  if (isSpread(scene)) return keepDistance(now, foes, range);
  if (range > 0 && temperament !== "reckless" && foes.some((foe) => isMeleeBand(bandBetween(scene, id, foe))))
    return legal(walk);
  return temperament === "cautious" && held.some(isMissile) && !wouldFlee(scene, id, walk) ? legal(walk) : undefined;
}

/** The move that the attack needs, if it needs one. */
function prepare(now: Situation, target: string): TurnAction | undefined {
  const { scene, id, temperament, held, legal } = now;
  const band = bandBetween(scene, id, target);
  const { controlled } = footingOf(scene, id);
  if (spareThrow(now, target)) return undefined;
  const drawn = isArmed(now) || controlled.length > 0 ? undefined : rearm(now);
  if (drawn) return drawn;
  if (isSpread(scene)) {
    if (!inReach(scene, id, target)) return getAt(now, target);
    const steel = drawSteel(now);
    if (steel) return steel;
  }
  if (!isMeleeBand(band) && !held.some(isMissile)) {
    const dash =
      band === "distant" &&
      (temperament !== "cautious" || isAloft(scene, id)) &&
      legal({ action: "advance", target, dash: true });
    return dash || legal({ action: "advance", target, dash: false });
  }
  const main = best(held, ({ stats }) => stats.die);
  const cramped = band === "close" && (main ? isCramped(main) : controlled.length > 0);
  const shift = cramped ? legal({ action: "retreat", dash: false }) : undefined;
  if (shift) return shift;
  const risen = rise(now);
  if (risen) return risen;
  const gaps = band === "standard" && main?.stats.findsGaps && armorClass(fighterOf(scene, target), "torso") > 0;
  return gaps ? legal({ action: "advance", target, dash: false }) : undefined;
}

/** One of a stack is thrown at a foe who is in range and not yet in melee. The last is kept to fight with. */
function spareThrow(now: Situation, target: string): TurnAction | undefined {
  const { scene, id, held, legal } = now;
  const spare = held.find((weapon) => weapon.stats.kind === "thrown" && leftOf(scene, id, weapon) > 1);
  return spare && bandBetween(scene, id, target) === "far" ? legal(planAttack(now, target, spare, true)) : undefined;
}

function isCramped(weapon: Weapon): boolean {
  return isMissile(weapon) || profileOf(weapon, "close", false).die < weapon.stats.die;
}

/** Whoever is leaving strikes only from where they stand. Sight and range may still rule out a shot or a throw. */
function strikeOnGround(now: Situation, target: string, leaving: boolean): TurnAction | undefined {
  const stays = leaving || inReach(now.scene, now.id, target) || now.held.some(isMissile);
  const deed = strike(now, target, stays ? undefined : closingOn(now, target));
  return deed && now.legal(deed);
}

function strike(now: Situation, target: string, closing?: { dash: boolean }): TurnAction | undefined {
  const { scene, id, fighter, temperament, held, legal } = now;
  const band = closing ? "standard" : bandBetween(scene, id, target);
  const weapon = bestWeapon(now, target, band);
  if (weapon) return planAttack(now, target, weapon, false, closing?.dash);
  const unloaded = band === "close" ? undefined : held.find(({ stats }) => stats.reloads && stats.unloaded);
  if (unloaded) return legal({ action: "reload", item: unloaded.id });
  if (isMeleeBand(band)) return planAttack(now, target, null, false, closing?.dash);
  // Only the reckless throw away their last weapon.
  const armsLeft = fighter.items.weapon.reduce(
    (count, each) => count + (each.stats.die > 1 && !each.stats.broken ? leftOf(scene, id, each) : 0),
    0,
  );
  const spare = temperament === "reckless" || armsLeft - footingOf(scene, id).dropped.length > 1;
  const thrown = spare ? held.find((each) => !checkRange(each, band, true)) : undefined;
  return thrown && planAttack(now, target, thrown, true);
}
