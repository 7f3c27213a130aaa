import { hasHands } from "../core/creatures/body-plans.ts";
import type { Item } from "../core/fighter.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { BRAWLING, usableHands } from "./fighter.ts";
import type { Fighter, Shield, Weapon } from "./types.ts";

export const FISTS: Weapon["stats"] = {
  skill: BRAWLING,
  kind: "natural",
  damage: { count: 1, sides: 3 },
  twoHanded: false,
  parrying: false,
  broken: false,
  pierces: false,
};

/** Whether an item is in hand. A second action is judged by what the first will have grabbed or put away. */
export type Holding = (item: Item<unknown>) => boolean;
export const heldNow: Holding = (item) => item.equipped;

export function weaponOf(fighter: Fighter, id: string | null): Weapon | undefined {
  return fighter.items.weapon.find((weapon) => weapon.id === id);
}

export function shieldOf(fighter: Fighter, id: string): Shield | undefined {
  return fighter.items.shield.find((shield) => shield.id === id);
}

export function weaponStats(fighter: Fighter, id: string | null): Weapon["stats"] {
  return weaponOf(fighter, id)?.stats ?? FISTS;
}

export function handsFor({ stats }: Weapon): number {
  if (stats.kind === "natural") return 0;
  return stats.twoHanded ? 2 : 1;
}

/** Weapons that could be dropped. The first is taken to be in the right hand. */
export function wielded(fighter: Fighter, holding = heldNow): Weapon[] {
  return fighter.items.weapon.filter((weapon) => holding(weapon) && handsFor(weapon) > 0);
}

export function handsInUse(fighter: Fighter, holding = heldNow): number {
  const shields = fighter.items.shield.filter(holding).length;
  return wielded(fighter, holding).reduce((hands, weapon) => hands + handsFor(weapon), shields);
}

/** All that can be grabbed or put away, with the hands that it takes. */
export function portables(fighter: Fighter): { item: Item<unknown>; hands: number }[] {
  const { weapon, shield, gear } = fighter.items;
  return [
    ...weapon.map((item) => ({ item, hands: handsFor(item) })).filter(({ hands }) => hands > 0),
    ...shield.map((item) => ({ item, hands: 1 })),
    ...gear.map((item) => ({ item, hands: 0 })),
  ];
}

export function inStock(item: Item<unknown> | undefined, uses = 1): boolean {
  return item !== undefined && (!item.consumable || item.quantity >= uses);
}

export function useUp(item: Item<unknown> | undefined): void {
  if (item?.consumable) item.quantity--;
}

export function checkWeapon(fighter: Fighter, id: string | null, holding = heldNow): Refusal | null {
  if (id === null) return null;
  const weapon = weaponOf(fighter, id);
  if (!weapon) return refuse("noWeapon");
  if (weapon.stats.broken) return refuse("weaponBroken");
  if (handsFor(weapon) > usableHands(fighter)) return refuse(hasHands(fighter) ? "armUseless" : "noHands");
  return holding(weapon) ? null : refuse("weaponStowed");
}

/** Two weapons are two items, or two from one stack, with a hand for each. */
export function checkPair(fighter: Fighter, main: string | null, offHand: string, holding = heldNow): Refusal | null {
  const [first, second] = [weaponOf(fighter, main), weaponOf(fighter, offHand)];
  if (!first || !second || (first === second && first.quantity < 2)) return refuse("needTwoWeapons");
  const shields = fighter.items.shield.filter(holding).length;
  const fits = handsFor(first) + handsFor(second) <= Math.max(0, usableHands(fighter) - shields);
  return checkWeapon(fighter, offHand, holding) ?? (fits ? null : refuse("handsFull"));
}

/** Whether anything in hand could be the second weapon to this one. */
export function hasSecondWeapon(fighter: Fighter, main: string | null): boolean {
  return fighter.items.weapon.some(({ id }) => !checkPair(fighter, main, id));
}

export function checkParry(fighter: Fighter, id: string, holding = heldNow): Refusal | null {
  const shield = shieldOf(fighter, id);
  if (!shield) {
    return (
      checkWeapon(fighter, id, holding) ?? (weaponStats(fighter, id).kind === "melee" ? null : refuse("wrongWeapon"))
    );
  }
  if (!hasHands(fighter)) return refuse("noHands");
  if (!holding(shield)) return refuse("noShield");
  const weaponHands = Math.max(0, ...wielded(fighter, holding).map(handsFor));
  return weaponHands < usableHands(fighter) ? null : refuse("handsFull");
}

export function checkGrab(fighter: Fighter, id: string, holding = heldNow): Refusal | null {
  const found = portables(fighter).find(({ item }) => item.id === id);
  if (!found || !inStock(found.item)) return refuse("nothingToUse");
  if (!hasHands(fighter)) return refuse("noHands");
  if (weaponOf(fighter, id)?.stats.broken) return refuse("weaponBroken");
  if (holding(found.item)) return refuse("alreadyInHand");
  if (found.hands > usableHands(fighter)) return refuse("armUseless");
  const fits = found.hands === 0 || handsInUse(fighter, holding) + found.hands <= usableHands(fighter);
  return fits ? null : refuse("handsFull");
}

export function checkStow(fighter: Fighter, id: string, holding = heldNow): Refusal | null {
  return portables(fighter).some(({ item }) => item.id === id && holding(item)) ? null : refuse("notInHand");
}

export type LoadoutProblem = "noHands" | "shieldWithTwoHander" | "tooManyHands" | "layeredArmor";

export function loadoutProblems(fighter: Fighter): LoadoutProblem[] {
  const problems: LoadoutProblem[] = [];
  if (!hasHands(fighter) && handsInUse(fighter) > 0) problems.push("noHands");
  else if (fighter.items.shield.some(heldNow) && wielded(fighter).some((weapon) => handsFor(weapon) === 2))
    problems.push("shieldWithTwoHander");
  else if (handsInUse(fighter) > usableHands(fighter)) problems.push("tooManyHands");
  const suits = fighter.items.armor.filter(({ equipped, natural, stats }) => equipped && !natural && stats.bonus > 0);
  if (suits.length > 1) problems.push("layeredArmor");
  return problems;
}
