import { modifierTo } from "../core/magic/modifiers.ts";
import { fighterOf } from "../core/scene.ts";
import type { Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import { NO_PRESSES, type Band, type Presses, type TurnActionOf } from "./answers.ts";
import { armorClass } from "./armor.ts";
import { bandBetween, isControlledBy, strengthOf } from "./battlefield.ts";
import { checkBlock, PLAIN_TRAITS } from "./defence.ts";
import { canCallShots, hasPerk, hitTable, readyDice, tallyOf } from "./fighter.ts";
import { checkPresses, DAMAGE_PER_PRESS, freePresses, pressCount } from "./presses.ts";
import { nextInTurn } from "./several-attacks.ts";
import type { Part } from "./sheet.ts";
import type { Situation } from "./situation.ts";
import type { Fighter, Weapon } from "./types.ts";
import { checkRange, exposedWeapons, profileOf, type Profile } from "./weapons.ts";

const BLOCKABLE = { ...PLAIN_TRAITS, blockable: true };

/** What striking each part is worth, in points of damage, beyond the Wounds themselves. */
const VITAL: Readonly<Record<Part, number>> = { leftArm: 0, rightArm: 1, leftLeg: 0, rightLeg: 0, torso: 1, head: 2 };

interface Survey {
  /** The average AC that this weapon meets. */
  ac: number;
  weakest: Part;
  /** How much better than a rolled part the weakest is, in points of damage. */
  gain: number;
}

function survey(foe: Fighter, { findsGaps, ignoresAc }: Profile): Survey {
  let weakest: Part = "torso";
  let [most, worths, acs, count] = [-Infinity, 0, 0, 0];
  for (const part of hitTable(foe)) {
    const ac = findsGaps ? 0 : Math.max(0, armorClass(foe, part) - ignoresAc);
    const worth = VITAL[part] + tallyOf(foe, part).wounds / 2 - ac;
    if (worth > most) [weakest, most] = [part, worth];
    worths += worth;
    acs += ac;
    count++;
  }
  return { ac: acs / count, weakest, gain: most - worths / count };
}

/** `shortfall` is the Presses that an average blow lacks to get through the armour. */
function diceRisked(temperament: Temperament, ready: number, shortfall: number): number {
  if (temperament === "reckless") return ready;
  const needed = Math.min(ready, shortfall);
  return temperament === "steady" ? Math.max(ready - 1, needed) : needed;
}

/** A Press tires its buyer sooner than dodging it tires the foe. So in single combat, whoever has no more dice than the foe saves them. */
function waitsOut({ scene, id, temperament }: Situation, target: string, ready: number): boolean {
  if (temperament === "reckless" || readyDice(fighterOf(scene, target)) < ready) return false;
  return strengthOf(scene, id) === 1;
}

/** The weapon in hand that does most to this foe at this band, of those whose turn it is. */
export function bestWeapon({ scene, turn, fighter, held }: Situation, target: string, band: Band): Weapon | undefined {
  const usable = held.filter((weapon) => !checkRange(weapon, band, false));
  return best(nextInTurn(turn, usable), (each) => {
    const { die, bonus, ignoresAc, findsGaps } = profileOf(each, band, false);
    const magic = modifierTo(fighter, "damage", { weapon: each.id });
    return die / 2 + bonus + magic + (findsGaps ? armorClass(fighterOf(scene, target), "torso") : ignoresAc);
  });
}

export function planAttack(
  now: Situation,
  target: string,
  weapon: Weapon | null,
  thrown: boolean,
  dash = false,
): TurnActionOf<"attack"> {
  const { scene, id, fighter, temperament } = now;
  const profile = profileOf(weapon, bandBetween(scene, id, target), thrown);
  const foe = fighterOf(scene, target);
  const { ac, weakest, gain } = survey(foe, profile);
  const free = freePresses(scene, id, target, profile).length;
  const magic = modifierTo(fighter, "damage", { weapon: weapon?.id });
  const average = (profile.die + 1) / 2 + profile.bonus + fighter.stats.damageModifier + magic;
  const shortfall = Math.max(0, Math.ceil((ac + 1 - average) / DAMAGE_PER_PRESS) - free);
  const ready = readyDice(fighter) - Number(dash);
  const blocks = !checkBlock(scene, target, BLOCKABLE);
  // Only a die that can explode gets through armour unaided.
  const wasted = (blocks || shortfall > 0) && profile.die > 1 && waitsOut(now, target, ready);
  const dice = now.turn.further?.onto || wasted ? 0 : diceRisked(temperament, ready, shortfall);
  // Brutal's die adds more than a Press would.
  const brutal = dice > 0 && hasPerk(fighter, "brutal");
  const budget = free + dice - Number(brutal);

  const presses = { ...NO_PRESSES };
  const buy = (more: Partial<Presses>): void => {
    if (pressCount(presses) < budget && !checkPresses(scene, id, target, profile, { ...presses, ...more }))
      Object.assign(presses, more);
  };
  if (isControlledBy(scene, id, target)) buy({ wrest: true });
  if (temperament !== "reckless") {
    // A blow that armour would stop anyway is better spent on the shield.
    const worthBypassing = average + (budget - 1) * DAMAGE_PER_PRESS + Math.max(0, gain - DAMAGE_PER_PRESS) > ac;
    if (worthBypassing && blocks) buy({ bypass: true });
    if (gain > DAMAGE_PER_PRESS && canCallShots(fighter)) buy({ part: weakest });
  }
  if (temperament === "cautious" && shortfall === 0) {
    const [exposed] = exposedWeapons(scene, target);
    if (exposed) buy({ control: exposed.id });
    buy({ trip: true });
  }
  const left = budget - pressCount(presses);
  // A fist never explodes, so armour that it can't get through must be worn down.
  if (profile.die === 1 && !brutal && average + left * DAMAGE_PER_PRESS <= ac) presses.sunder = left;
  else presses.damage = left;
  const deed = { action: "attack", target, weapon: weapon?.id ?? null, thrown, presses, brutal, modifier: 0 } as const;
  return dash ? { ...deed, dash } : deed;
}
