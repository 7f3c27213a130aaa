import { roll, sum, type Rolling } from "../core/dice.ts";
import { isPractice } from "../core/magic/harm.ts";
import { modifierTo, tellModifiers } from "../core/magic/modifiers.ts";
import { emit, fighterOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import { best, refuse, type Refusal } from "../core/values.ts";
import type { Band, BlowTraits, Dodge } from "./answers.ts";
import { armorClass, armorOn, pieceAc, shieldAc, wearsArmor, wornAc } from "./armor.ts";
import { HEWING_BONUS } from "./attack.ts";
import { isAwake } from "./battlefield.ts";
import { explode, rollHitDice } from "./dice.ts";
import { checkBlockCost, payForBlock } from "./economy.ts";
import { hasPerk, readyDice } from "./fighter.ts";
import { shieldHeld } from "./hands.ts";
import type { Part } from "./sheet.ts";
import type { Fighter, Scene, Shield } from "./types.ts";
import { parryingWeapon, profileOf, weaponsInHand } from "./weapons.ts";

/** A blow with nothing special about it, which can be neither blocked nor parried: a riposte, or the GM's damage. */
export const PLAIN_TRAITS: Readonly<BlowTraits> = {
  ignoresAc: 0,
  findsGaps: false,
  hews: false,
  sunder: 0,
  blockable: false,
  parriable: false,
};

export function checkBlock(scene: Scene, id: string, traits: BlowTraits): Refusal | null {
  const fighter = fighterOf(scene, id);
  if (!isAwake(fighter)) return refuse("down");
  if (!shieldHeld(fighter)) return refuse("noShield");
  return traits.blockable ? checkBlockCost(scene, id) : refuse("bypassed");
}

/** The shield that could block this blow, if a block is allowed. */
export function blockingShield(scene: Scene, id: string, traits: BlowTraits): Shield | null {
  return checkBlock(scene, id, traits) ? null : shieldHeld(fighterOf(scene, id));
}

/** The whole blow goes to the shield, even one that breaks it. In a practice match the shield takes no harm. */
export function block(scene: Scene, id: string, shield: Shield, traits: BlowTraits, damage: number): void {
  payForBlock(scene, id);
  const lasts = !isPractice(scene);
  const by = lasts ? Math.min(traits.sunder, shieldAc(shield)) : 0;
  shield.stats.sundered += by;
  const ac = shieldAc(shield);
  if (by > 0) emit(scene, { type: "sundered", fighter: id, item: shield.id, by, ac });
  const hewn = traits.hews ? HEWING_BONUS : 0;
  const ignored = Math.min(ac, traits.ignoresAc);
  const taken = lasts ? Math.max(0, damage + hewn - (ac - ignored)) : 0;
  shield.stats.hp = Math.max(0, shield.stats.hp - taken);
  emit(scene, {
    type: "blocked",
    fighter: id,
    shield: shield.id,
    damage,
    hewn,
    ac,
    ignored,
    taken,
    hp: shield.stats.hp,
  });
}

/** The AC that would count against this blow, after sundering and whatever the weapon ignores. */
export function acAgainst(fighter: Fighter, part: Part, traits: BlowTraits): number {
  return traits.findsGaps ? 0 : Math.max(0, armorClass(fighter, part, traits.sunder) - traits.ignoresAc);
}

/** Returns the damage that gets through. */
export function strikeArmor(scene: Scene, id: string, part: Part, traits: BlowTraits, damage: number): number {
  const fighter = fighterOf(scene, id);
  const counted = acAgainst(fighter, part, traits);
  const by = Math.min(traits.sunder, wornAc(fighter, part));
  const ac = armorClass(fighter, part, by);
  const armor = by > 0 && !isPractice(scene) && armorOn(fighter, part);
  if (armor) {
    armor.stats.sundered[part] += by;
    emit(scene, { type: "sundered", fighter: id, item: armor.id, by, ac: pieceAc(armor, part) });
  }
  const left = Math.max(0, damage - counted);
  emit(scene, { type: "armor", fighter: id, part, damage, ac, ignored: ac - counted, left });
  if (!traits.findsGaps) tellModifiers(scene, id, "armor");
  return left;
}

/** What a fighter has to dodge with. */
export interface Means {
  hitDice: number;
  /** The extra die of the Unarmored, which costs nothing and so is always rolled. */
  unarmored: number;
  parry: { weapon: string; sides: number } | null;
  /** The weapon with which they meet a melee blow, and whose own modifier to defence therefore counts. */
  guard: string | null;
  /** Their modifiers to defence. */
  defence: number;
  /** Those and the GM's modifier to their next roll, together. */
  modifier: number;
}

export function unarmoredDice(fighter: Fighter): number {
  return hasPerk(fighter, "unarmored") && !wearsArmor(fighter) && isAwake(fighter) ? 1 : 0;
}

/** Of the weapons in hand, the one that does most for a fighter's defence. */
function guardingWeapon(scene: Scene, id: string): string | null {
  const fighter = fighterOf(scene, id);
  return best(weaponsInHand(scene, id), (each) => modifierTo(fighter, "defence", { weapon: each.id }))?.id ?? null;
}

/** `rolled` Hit Dice have been used already in this attack. */
export function meansOf(scene: Scene, id: string, traits: BlowTraits, band: Band, rolled = 0): Means {
  const fighter = fighterOf(scene, id);
  const hitDice = isAwake(fighter) ? Math.max(0, readyDice(fighter) - rolled) : 0;
  const weapon = hitDice > 0 && traits.parriable && hasPerk(fighter, "parryfreak") && parryingWeapon(scene, id, band);
  const parry = weapon ? { weapon: weapon.id, sides: profileOf(weapon, band, false).die } : null;
  const guard = fighter.powers && traits.parriable ? guardingWeapon(scene, id) : null;
  const defence = modifierTo(fighter, "defence", { weapon: guard });
  return {
    hitDice,
    unarmored: unarmoredDice(fighter),
    parry,
    guard,
    defence,
    modifier: defence + nextRollModifier(scene, id),
  };
}

export function checkDodge(means: Means, { hitDice, parry }: Dodge): Refusal | null {
  if (parry && !means.parry) return refuse("noParry");
  return hitDice + Number(parry) > means.hitDice ? refuse("noHitDice") : null;
}

/** Each die shows at least 1, so more Hit Dice than this could only be exhausted for nothing. */
export function mostUsefulDice(means: Means, damage: number, { parry, modifier }: Omit<Dodge, "hitDice">): number {
  return Math.min(means.hitDice - Number(parry), Math.max(1, damage - modifier - means.modifier));
}

export function rollsAnything(means: Means, { hitDice, parry }: Dodge): boolean {
  return parry || hitDice + means.unarmored > 0;
}

/** Returns the damage that is left, and what a parry returns to the attacker. */
export function* dodge(
  scene: Scene,
  id: string,
  means: Means,
  choice: Dodge,
  damage: number,
): Rolling<{ left: number; returned: number }> {
  if (!rollsAnything(means, choice)) return { left: damage, returned: 0 };
  const parry =
    choice.parry && means.parry ? { ...means.parry, dice: yield* explode(means.parry.sides, id, "parry") } : null;
  const parried = parry ? sum(parry.dice) : 0;
  const hitDice = yield* rollHitDice(fighterOf(scene, id), choice.hitDice, "dodge");
  const unarmored = yield* roll(means.unarmored, 6, id, "unarmored");
  const modifier = choice.modifier + means.modifier;
  spendNextRollModifier(scene, id);
  const left = Math.max(0, damage - parried - Math.max(0, sum(hitDice.dice) + sum(unarmored) + modifier));
  emit(scene, { type: "dodged", fighter: id, damage, parry, hitDice, unarmored, modifier, left });
  tellModifiers(scene, id, "defence", { weapon: means.guard });
  return { left, returned: Math.max(0, parried - damage) };
}
