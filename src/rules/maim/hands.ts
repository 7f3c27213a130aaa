import { hasHands } from "../core/creatures/body-plans.ts";
import { isLayered } from "./armor.ts";
import { grips } from "./fighter.ts";
import { ARMS, type Arm } from "./sheet.ts";
import type { Fighter, Shield, Weapon } from "./types.ts";

export type Held = Weapon | Shield;
export type Grip = Record<Arm, Held | null>;

export function isWeapon(item: Held): item is Weapon {
  return "die" in item.stats;
}

export function isBroken(item: Held): boolean {
  return isWeapon(item) && item.stats.broken;
}

export function otherArm(arm: Arm): Arm {
  return arm === "leftArm" ? "rightArm" : "leftArm";
}

/** Natural weapons and broken shields take no hand. */
export function handsFor(item: Held): number {
  if (!isWeapon(item)) return item.stats.hp > 0 ? 1 : 0;
  if (item.stats.kind === "natural") return 0;
  return item.stats.twoHanded ? 2 : 1;
}

export function holdable({ items }: Fighter): Held[] {
  return [...items.weapon, ...items.shield];
}

function carriedInHand({ items }: Fighter): Held[] {
  const carried: Held[] = [];
  for (const weapon of items.weapon)
    if (weapon.equipped && !weapon.stats.broken && handsFor(weapon) > 0) carried.push(weapon);
  for (const shield of items.shield) if (shield.equipped && handsFor(shield) > 0) carried.push(shield);
  return carried;
}

/** What each arm holds. Everything gets its own hand if it can, and then what is left over tries the other. */
export function gripOf(fighter: Fighter): Grip {
  // Undefined marks a hand that is still free.
  let right: Held | null | undefined = grips(fighter, "rightArm") ? undefined : null;
  let left: Held | null | undefined = grips(fighter, "leftArm") ? undefined : null;
  const leftOver: Held[] = [];
  for (const item of carriedInHand(fighter)) {
    if (handsFor(item) === 2) {
      if (right === undefined && left === undefined) right = left = item;
    } else if (item.stats.hand === "rightArm" && right === undefined) right = item;
    else if (item.stats.hand === "leftArm" && left === undefined) left = item;
    else leftOver.push(item);
  }
  for (const item of leftOver) {
    if (right === undefined) right = item;
    else if (left === undefined) left = item;
  }
  return { rightArm: right ?? null, leftArm: left ?? null };
}

export function holds(grip: Grip, item: Held): boolean {
  return grip.rightArm === item || grip.leftArm === item;
}

/** Weapons that are gripped, or need no grip. */
export function weaponsHeld(fighter: Fighter): Weapon[] {
  const grip = gripOf(fighter);
  return fighter.items.weapon.filter(
    (weapon) => weapon.equipped && !weapon.stats.broken && (handsFor(weapon) === 0 || holds(grip, weapon)),
  );
}

export function shieldHeld(fighter: Fighter): Shield | null {
  if (fighter.items.shield.length === 0) return null;
  const grip = gripOf(fighter);
  return fighter.items.shield.find((shield) => holds(grip, shield)) ?? null;
}

export function isEmptyHand(fighter: Fighter, arm: Arm): boolean {
  return grips(fighter, arm) && gripOf(fighter)[arm] === null;
}

/** Takes an item in this arm's hand, or in both, putting away whatever that leaves no hand for. */
export function takeInHand(fighter: Fighter, item: Held, arm: Arm): void {
  const other = otherArm(arm);
  const kept = gripOf(fighter)[other];
  for (const each of carriedInHand(fighter)) each.equipped = false;
  if (kept && handsFor(kept) + handsFor(item) === 2) {
    kept.equipped = true;
    kept.stats.hand = other;
  }
  item.equipped = true;
  item.stats.hand = arm;
}

export type LoadoutProblem = "handless" | "shieldWithTwoHander" | "tooManyHands" | "maimedArm" | "layeredArmor";

export function loadoutProblems(fighter: Fighter): LoadoutProblem[] {
  const problems: LoadoutProblem[] = [];
  const items = carriedInHand(fighter);
  const hands = items.reduce((total, item) => total + handsFor(item), 0);
  if (hands > 0 && !hasHands(fighter)) problems.push("handless");
  else if (!items.every(isWeapon) && items.some((item) => handsFor(item) === 2)) problems.push("shieldWithTwoHander");
  else if (hands > 2) problems.push("tooManyHands");
  else if (hands > ARMS.filter((arm) => grips(fighter, arm)).length) problems.push("maimedArm");
  if (isLayered(fighter)) problems.push("layeredArmor");
  return problems;
}

/** The arms that hold this weapon. There are none for fists, claws or teeth. */
export function armsHolding(fighter: Fighter, weapon: string | null): Arm[] {
  const grip = gripOf(fighter);
  return ARMS.filter((arm) => grip[arm]?.id === weapon);
}
