import { partStruck } from "../core/creatures/body-plans.ts";
import { rollOne, sum, type Rolling } from "../core/dice.ts";
import { checkShot, coverOf, inReach, isSpread, rangeOf } from "../core/ground/distance.ts";
import { modifierTo } from "../core/magic/modifiers.ts";
import { checkFoe } from "../core/parties.ts";
import { emit, fighterOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import { takeNext } from "../core/stacks.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Band, BlowTraits, Plan, TurnActionOf } from "./answers.ts";
import { bandBetween } from "./battlefield.ts";
import { explode, rollHitDice } from "./dice.ts";
import type { FreePressReason } from "./events.ts";
import { canCallShots, hasPerk, isSevered, readyDice } from "./fighter.ts";
import { checkPresses, DAMAGE_PER_PRESS, freePresses, pressDice } from "./presses.ts";
import { MAX_TALLY, PARTS, type Part } from "./sheet.ts";
import type { Bonus, Swing } from "./state.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";
import { checkRange, checkWeapon, isMelee, isMissile, letGo, profileOf, weaponOf, type Profile } from "./weapons.ts";

export const HEWING_BONUS = 2;

/** What a plan comes to in its circumstances, before any die is rolled. */
export interface Terms {
  plan: Plan;
  band: Band;
  weapon: Weapon | null;
  profile: Profile;
  openings: FreePressReason[];
  /** The plan's modifier and the GM's together. */
  situation: number;
  /** What the target's cover takes off the damage of a shot or a throw. */
  cover: number;
}

/** Whether this is a melee attack on someone who is out of reach, so that the attacker closes first. */
export function mustClose(scene: Scene, id: string, attack: TurnActionOf<"attack">): boolean {
  if (!isSpread(scene) || attack.thrown || inReach(scene, id, attack.target)) return false;
  const weapon = weaponOf(fighterOf(scene, id), attack.weapon);
  return !weapon || !isMissile(weapon);
}

export function attackTerms(scene: Scene, id: string, attack: TurnActionOf<"attack">): Terms {
  const band = mustClose(scene, id, attack) ? "standard" : bandBetween(scene, id, attack.target);
  const weapon = weaponOf(fighterOf(scene, id), attack.weapon);
  const profile = profileOf(weapon, band, attack.thrown);
  const openings = freePresses(scene, id, attack.target, profile);
  const situation = attack.modifier + nextRollModifier(scene, id);
  const cover = isMelee(profile) ? 0 : coverOf(scene, attack.target);
  return { plan: attack, band, weapon, profile, openings, situation, cover };
}

/** The Hit Dice that the attack rolls, for Presses and for Brutal. */
export function hitDiceCost({ plan, openings }: Terms): number {
  return pressDice(plan.presses, openings.length) + Number(plan.brutal);
}

export function checkTerms(scene: Scene, id: string, terms: Terms): Refusal | null {
  const { plan, weapon, band } = terms;
  const fighter = fighterOf(scene, id);
  const refusal =
    (plan.weapon === null ? null : checkWeapon(scene, id, plan.weapon)) ?? checkRange(weapon, band, plan.thrown);
  if (refusal) return refusal;
  if (plan.presses.part !== null && !canCallShots(fighter)) return refuse("nearlyBlind");
  if (plan.brutal && !hasPerk(fighter, "brutal")) return refuse("notBrutal");
  return hitDiceCost(terms) > readyDice(fighter) ? refuse("noHitDice") : null;
}

export function checkAttack(scene: Scene, id: string, attack: TurnActionOf<"attack">): Refusal | null {
  const refusal = checkFoe(scene, id, attack.target);
  if (refusal) return refusal;
  const terms = attackTerms(scene, id, attack);
  return (
    checkTerms(scene, id, terms) ??
    checkMissile(scene, id, attack.target, terms) ??
    checkPresses(scene, id, attack.target, terms.profile, attack.presses)
  );
}

/** A shot or a throw needs sight of its target, and range. */
function checkMissile(
  scene: Scene,
  id: string,
  target: string,
  { weapon, profile: { manner } }: Terms,
): Refusal | null {
  return weapon && (manner === "shot" || manner === "thrown")
    ? checkShot(scene, id, target, rangeOf(weapon, manner))
    : null;
}

export function swingOf(fighter: Fighter, { plan, profile, openings, situation, cover }: Terms): Swing {
  const bonuses: Bonus[] = [
    { reason: "fighter", value: fighter.stats.damageModifier },
    { reason: "weapon", value: profile.bonus },
    { reason: "magic", value: modifierTo(fighter, "damage", { weapon: plan.weapon }) },
    { reason: "press", value: plan.presses.damage * DAMAGE_PER_PRESS },
    { reason: "prone", value: profile.hews && openings.includes("prone") ? HEWING_BONUS : 0 },
    { reason: "situation", value: situation },
    { reason: "cover", value: -cover },
  ];
  return { die: profile.die, bonuses: bonuses.filter(({ value }) => value !== 0), brutal: plan.brutal };
}

export function bonusOf({ bonuses }: Swing): number {
  return bonuses.reduce((total, { value }) => total + value, 0);
}

export function blowTraits({ plan: { presses }, profile, openings }: Terms): BlowTraits {
  return {
    ignoresAc: profile.ignoresAc,
    findsGaps: profile.findsGaps,
    hews: profile.hews && !openings.includes("prone"),
    sunder: presses.sunder,
    blockable: !presses.bypass,
    parriable: isMelee(profile),
  };
}

/** Pays for the Presses and looses the weapon. Returns how many Hit Dice were rolled without being exhausted. */
export function* payForAttack(scene: Scene, id: string, target: string | null, terms: Terms): Rolling<number> {
  const { plan, band, weapon, profile, openings } = terms;
  const { manner } = profile;
  spendNextRollModifier(scene, id);
  const hitDice = yield* rollHitDice(fighterOf(scene, id), pressDice(plan.presses, openings.length), "presses");
  emit(scene, {
    type: "attack",
    fighter: id,
    target,
    weapon: plan.weapon,
    manner,
    band,
    openings,
    hitDice,
    presses: plan.presses,
  });
  const leavesHand = weapon && (manner === "thrown" || (manner === "shot" && weapon.consumable));
  if (leavesHand && !takeNext(scene, id, weapon)) letGo(scene, id, weapon, target);
  if (weapon?.stats.reloads && manner === "shot") weapon.stats.unloaded = true;
  return hitDice.dice.length - hitDice.exhausted;
}

/** The chosen part, or one that `roller` rolls. With no victim to look at, no part is known to be severed. */
export function* locate(scene: Scene, roller: string, victim: Fighter | null, chosen: Part | null): Rolling<Part> {
  const dice: number[] = [];
  const struck = (part: Part | null | undefined): Part | undefined =>
    part ? partStruck(victim ?? {}, part, PARTS) : undefined;
  let part = struck(chosen);
  while (!part || (victim && isSevered(victim, part))) {
    const die = yield* rollOne(PARTS.length, roller, "location");
    dice.push(die);
    part = struck(PARTS[die - 1]);
  }
  emit(scene, { type: "located", part, dice, ...(victim?.creature ? { target: victim.id } : {}) });
  return part;
}

/** `rolled` is 1 when Brutal's Hit Die was rolled without being exhausted. */
export function* rollDamage(scene: Scene, id: string, swing: Swing): Rolling<{ damage: number; rolled: number }> {
  const fighter = fighterOf(scene, id);
  const dice = yield* explode(swing.die, fighter.id, "damage");
  // The sheet may have been edited while the defender thought about blocking.
  const brutal = yield* rollHitDice(fighter, swing.brutal && readyDice(fighter) > 0 ? 1 : 0, "brutal");
  const total = Math.min(MAX_TALLY, Math.max(0, sum(dice) + bonusOf(swing) + sum(brutal.dice)));
  emit(scene, { type: "damage", fighter: id, sides: swing.die, dice, bonuses: swing.bonuses, brutal, total });
  return { damage: total, rolled: brutal.dice.length - brutal.exhausted };
}
