import type { Fighter } from "../fighter.ts";
import type { Scene, Types } from "../ruleset.ts";
import { emit, fighterOf } from "../scene.ts";
import { LIMITS } from "../values.ts";
import type { Share } from "./events.ts";
import { isWorking } from "./powers.ts";
import { FEET_PER_POINT, type ModifierEntry, type ModifierTarget } from "./terms.ts";

/** What a roll is made with. A weapon's own modifiers to attack, defence and damage count only when it is named here. */
export interface Means {
  weapon?: string | null | undefined;
  skill?: string | null | undefined;
}

const OF_THE_WEAPON: readonly ModifierTarget[] = ["attack", "defence", "damage"];

function amountIn(modifiers: readonly ModifierEntry[], target: ModifierTarget, { skill }: Means): number {
  let total = 0;
  for (const each of modifiers)
    if (each.target === target && (each.skill === "" || each.skill === skill)) total += each.amount;
  return total;
}

/** Most fighters have none, even among those who carry a potion. */
export function hasModifiers({ powers, effects }: Fighter<Types>): boolean {
  if (effects) return true;
  if (powers) for (const { modifiers } of powers) if (modifiers.length > 0) return true;
  return false;
}

/** Every source that changes this figure, from the fighter's items and effects. */
export function sharesOf(fighter: Fighter<Types>, target: ModifierTarget, means: Means = {}): Share[] {
  const shares: Share[] = [];
  for (const power of fighter.powers ?? []) {
    const amount = amountIn(power.modifiers, target, means);
    if (amount === 0) continue;
    const isOwn = power.type === "weapon" && OF_THE_WEAPON.includes(target);
    if (isOwn ? power.id === means.weapon : isWorking(fighter, power)) shares.push({ source: power.name, amount });
  }
  for (const { name, modifiers } of Object.values(fighter.effects ?? {})) {
    const amount = amountIn(modifiers, target, means);
    if (amount !== 0) shares.push({ source: name, amount });
  }
  return shares;
}

/** The sum of those, within the limit of any modifier. It is for odds and tactics as much as for rolls. */
export function modifierTo(fighter: Fighter<Types>, target: ModifierTarget, means?: Means): number {
  if (!hasModifiers(fighter)) return 0;
  const total = sharesOf(fighter, target, means).reduce((sum, { amount }) => sum + amount, 0);
  return Math.max(-LIMITS.modifier, Math.min(LIMITS.modifier, total));
}

/** The feet that modifiers add to a fighter's speed. */
export function extraFeet(fighter: Fighter<Types>): number {
  return FEET_PER_POINT * modifierTo(fighter, "speed");
}

/**
 * A ruleset calls this once a roll or a blow has had `modifierTo` added. It lists the sources on the card, and ends those
 * that were only for the next roll.
 */
export function tellModifiers(scene: Scene<Types>, id: string, target: ModifierTarget, means: Means = {}): void {
  const fighter = fighterOf(scene, id);
  if (!hasModifiers(fighter)) return;
  const shares = sharesOf(fighter, target, means);
  if (shares.length > 0) emit(scene, { type: "modified", fighter: id, target, shares });
  spendModifiers(fighter, target, means);
}

/** Ends the modifiers to this figure that were only for the next roll. Alone, it is for a figure that is idle. */
export function spendModifiers({ effects }: Fighter<Types>, target: ModifierTarget, means: Means = {}): void {
  if (!effects) return;
  for (const [key, effect] of Object.entries(effects)) {
    if (effect.ends.kind !== "roll" || amountIn(effect.modifiers, target, means) === 0) continue;
    // A boon to the next attack and its damage keeps its second half until the damage is rolled.
    const modifiers = effect.modifiers.filter((each) => each.target !== target);
    if (modifiers.length > 0) effects[key] = { ...effect, modifiers };
    else delete effects[key];
  }
}
