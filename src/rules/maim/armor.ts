import { modifierTo } from "../core/magic/modifiers.ts";
import { best } from "../core/values.ts";
import { PARTS, type Part } from "./sheet.ts";
import type { Armor, Fighter, Shield } from "./types.ts";

export const ARMOR_AC = { hide: 1, gambeson: 2, leather: 3, chain: 4, scale: 5, plate: 6 } as const;
export const SHIELD_AC = { leather: 2, wood: 4, metal: 6 } as const;

export function pieceAc({ stats }: Armor, part: Part): number {
  return Math.max(0, ARMOR_AC[stats.material] - stats.sundered[part]);
}

export function shieldAc({ stats }: Shield): number {
  return Math.max(0, SHIELD_AC[stats.material] - stats.sundered);
}

function piecesOn(fighter: Fighter, part: Part): Armor[] {
  return fighter.items.armor.filter((armor) => armor.equipped && armor.stats.parts.includes(part));
}

/** Armour doesn't layer: only the best piece on a part counts. */
export function armorOn(fighter: Fighter, part: Part): Armor | null {
  return best(piecesOn(fighter, part), (armor) => pieceAc(armor, part)) ?? null;
}

/** The AC of what is worn on a part, which is all that can be sundered. */
export function wornAc(fighter: Fighter, part: Part): number {
  let ac = 0;
  for (const armor of fighter.items.armor)
    if (armor.equipped && armor.stats.parts.includes(part)) ac = Math.max(ac, pieceAc(armor, part));
  return ac;
}

/** A part's AC with the fighter's modifiers, once `sunder` has been taken off what is worn there. */
export function armorClass(fighter: Fighter, part: Part, sunder = 0): number {
  return Math.max(0, Math.max(0, wornAc(fighter, part) - sunder) + modifierTo(fighter, "armor"));
}

export function isLayered(fighter: Fighter): boolean {
  return PARTS.some((part) => piecesOn(fighter, part).filter(isWorn).length > 1);
}

/** Natural armour protects, but is not worn, so it hampers nothing. */
function isWorn(armor: Armor): boolean {
  return armor.equipped && !armor.natural && armor.stats.parts.length > 0;
}

export function wearsArmor(fighter: Fighter): boolean {
  return fighter.items.armor.some(isWorn);
}

/** Metal is noisy, and rules out resting and swimming. */
export function wearsMetal(fighter: Fighter): boolean {
  return fighter.items.armor.some(
    (armor) => isWorn(armor) && ["chain", "scale", "plate"].includes(armor.stats.material),
  );
}
