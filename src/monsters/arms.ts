import * as v from "valibot";
import { meanOf, within, type Damage } from "../rules/core/creatures/conversion.ts";
import { MOST_ATTACKS } from "../rules/core/creatures/creature.ts";
import { MOST_FEET } from "../rules/core/ground/ground.ts";
import { Use } from "../rules/core/magic/terms.ts";
import { LIMITS } from "../rules/core/values.ts";
import { capitalised, type NamedAttack, type NamedUse } from "./actor.ts";
import { icon } from "./icons.ts";
import { armIn, type Arm } from "./kinds.ts";
import type { ReadAttack, StatLine } from "./reading/stat-line.ts";
import type { Words } from "./words.ts";

/** Turns the attacks that were read into weapons and uses. */

const USUAL_DAMAGE: Damage = { count: 1, sides: 6, bonus: 0 };
const FEEBLE_DAMAGE: Damage = { count: 1, sides: 3, bonus: 0 };
const NATURAL: Arm = { kind: "natural", skill: "brawling" };
const MADE: Arm = { kind: "melee", skill: "swords" };

/** The least mean damage of each level of harm after the first. */
const HARM_STEPS = [2.5, 4, 7, 14];

const POISON = v.parse(Use, {
  when: "wound",
  resist: "check",
  resistWith: "body",
  success: [{ kind: "harmEachRound", level: 2, count: 3 }],
});

function isBreath({ name }: ReadAttack): boolean {
  return /\bbreath/i.test(name ?? "");
}

function says({ name, notes }: ReadAttack, pattern: RegExp): boolean {
  return [name ?? "", ...notes].some((words) => pattern.test(words));
}

/** An attack with no damage is a weapon only if its name is one's: a gaze is not. */
function isWeapon(attack: ReadAttack): boolean {
  return !isBreath(attack) && (attack.damage !== null || attack.name === null || armIn(attack.name) !== undefined);
}

/** The higher of two dice is worth about a sixth of a die's sides more than one die. */
function damageOf({ damage, keepsHigher }: ReadAttack): Damage {
  if (!damage) return USUAL_DAMAGE;
  return keepsHigher ? { ...damage, bonus: damage.bonus + Math.round(damage.sides / 6) } : damage;
}

function titleOf({ name }: ReadAttack, t: Words): string {
  return capitalised(name ?? t("importer.made.attack")).slice(0, LIMITS.name);
}

/** The most that it makes together. Everyone in Cairn has one action. */
export function attacksARound({ attacks, isCairn }: StatLine): number {
  const weapons = isCairn ? [] : attacks.filter(isWeapon);
  const together = (option: number): number =>
    weapons.reduce((total, each) => total + (each.option === option ? each.count : 0), 0);
  return within(1, Math.max(0, ...weapons.map(({ option }) => together(option))), MOST_ATTACKS);
}

export function usesMadeWeapons({ attacks }: StatLine): boolean {
  return attacks.map(({ name }) => armIn(name ?? "")).some((arm) => arm?.kind === "melee" || arm?.skill === "archery");
}

/** What has no hands holds nothing. `isArmed` says what an attack with no name is made with. */
export function weaponsOf(line: StatLine, hasHands: boolean, isArmed: boolean, t: Words): NamedAttack[] {
  const weapons = line.attacks.filter(isWeapon).map((attack): NamedAttack => {
    const known = attack.name === null ? (isArmed ? MADE : NATURAL) : (armIn(attack.name) ?? NATURAL);
    const arm = known.kind === "melee" && !hasHands ? NATURAL : known;
    // A spear that can also be thrown stays a spear.
    const isShot = arm.kind === "missile" || (arm.kind === "natural" && !arm.icon && (attack.range ?? 0) > 30);
    return {
      name: titleOf(attack, t),
      icon: arm.icon,
      damage: damageOf(attack),
      kind: isShot ? "missile" : arm.kind,
      skill: isShot && arm.kind !== "missile" ? "throwing" : arm.skill,
      range: isShot ? within(0, attack.range ?? arm.range ?? 0, MOST_FEET) : 0,
      ignoresArmor: says(attack, /\bignor(?:es?|ing) armou?r/i),
      use: says(attack, /\b(?:poison|venom)/i) ? POISON : undefined,
    };
  });
  if (weapons.every(({ kind }) => kind === "missile")) {
    const name = t("importer.made.feeble");
    weapons.push({ ...NATURAL, name, icon: icon("fist"), damage: FEEBLE_DAMAGE, ignoresArmor: false });
  }
  const inHand = weapons.find(({ kind }) => kind !== "natural");
  return weapons.map((each) => ({ ...each, stowed: hasHands && each.kind !== "natural" && each !== inHand }));
}

/** A blast or a breath falls on an area, twice between rests. One with no damage of its own goes by Hit Dice. */
export function usesOf({ attacks }: StatLine, hitDice: number, t: Words): NamedUse[] {
  return attacks
    .filter((attack) => isBreath(attack) || (attack.damage && says(attack, /^blast$/i)))
    .map((attack) => {
      const mean = attack.damage ? meanOf(damageOf(attack)) : 2 * hitDice;
      const level = 1 + HARM_STEPS.filter((least) => mean >= least).length;
      const use = v.parse(Use, {
        when: "action",
        targets: "area",
        range: 30,
        perRest: 2,
        resist: "check",
        success: [{ kind: "harm", level }],
        failure: level > 2 ? [{ kind: "harm", level: level - 2 }] : [],
      });
      const name = titleOf(attack, t);
      if (isBreath(attack)) return { name, icon: icon("fire-breath"), use };
      return { name: t("importer.made.blast", { name }).slice(0, LIMITS.name), icon: icon("explosion-rays"), use };
    });
}
