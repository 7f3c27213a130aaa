import { hasHands } from "../core/creatures/body-plans.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { best, refuse, type Refusal } from "../core/values.ts";
import type { Band } from "./answers.ts";
import { isControlled, isMeleeBand } from "./battlefield.ts";
import type { Manner } from "./events.ts";
import { handsFor, weaponsHeld, type Held } from "./hands.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";

/** A weapon as it works at one band. */
export interface Profile {
  manner: Manner;
  die: number;
  bonus: number;
  length: number;
  ignoresAc: number;
  findsGaps: boolean;
  reach: boolean;
  hews: boolean;
}

const PLAIN = { bonus: 0, ignoresAc: 0, findsGaps: false, reach: false, hews: false };
const FISTS: Readonly<Profile> = { manner: "melee", die: 1, length: 0, ...PLAIN };
const BLUDGEON: Readonly<Profile> = { manner: "bludgeon", die: 4, length: 2, ...PLAIN };

function isBludgeon({ stats }: Weapon, band: Band): boolean {
  return band === "close" && stats.kind !== "natural" && (stats.twoHanded || stats.reach);
}

export function profileOf(weapon: Weapon | null, band: Band, thrown: boolean): Readonly<Profile> {
  if (!weapon) return FISTS;
  const { stats } = weapon;
  if (isBludgeon(weapon, band)) return stats.guard ? { ...BLUDGEON, die: stats.die } : BLUDGEON;
  const manner = thrown ? "thrown" : stats.kind === "missile" ? "shot" : "melee";
  return {
    manner,
    die: stats.die,
    bonus: stats.bonus,
    length: manner === "melee" ? stats.length : 0,
    ignoresAc: stats.ignoresAc,
    findsGaps: stats.findsGaps && band === "close",
    reach: stats.reach && manner === "melee",
    hews: stats.hews,
  };
}

export function isMissile({ stats }: Weapon): boolean {
  return stats.kind === "missile";
}

export function isMelee({ manner }: Profile): boolean {
  return manner === "melee" || manner === "bludgeon";
}

/** Why this weapon can't be used this way at this band, if it can't. */
export function checkRange(weapon: Weapon | null, band: Band, thrown: boolean): Refusal | null {
  if (thrown) {
    if (weapon?.stats.kind !== "thrown") return refuse("wrongWeapon");
    if (band === "close") return refuse("tooClose");
    return band === "distant" ? refuse("tooFar") : null;
  }
  if (weapon?.stats.kind !== "missile" || isBludgeon(weapon, band)) return isMeleeBand(band) ? null : refuse("tooFar");
  if (band === "close") return refuse("tooClose");
  return weapon.stats.reloads && weapon.stats.unloaded ? refuse("unloaded") : null;
}

export function weaponOf(fighter: Fighter, id: string | null): Weapon | null {
  return fighter.items.weapon.find((weapon) => weapon.id === id) ?? null;
}

/** Weapons ready for use: held, and under nobody else's control. */
export function weaponsInHand(scene: Scene, id: string): Weapon[] {
  return weaponsHeld(fighterOf(scene, id)).filter((weapon) => !isControlled(scene, id, weapon.id));
}

/** The weapons that a foe could control or knock away. */
export function exposedWeapons(scene: Scene, id: string): Weapon[] {
  return weaponsInHand(scene, id).filter((weapon) => handsFor(weapon) > 0);
}

export function checkWeapon(scene: Scene, id: string, weaponId: string): Refusal | null {
  const fighter = fighterOf(scene, id);
  const weapon = weaponOf(fighter, weaponId);
  if (!weapon) return refuse("noWeapon");
  if (weapon.stats.broken) return refuse("weaponDestroyed");
  if (handsFor(weapon) > 0 && !hasHands(fighter)) return refuse("handless");
  if (!weapon.equipped) {
    return refuse(
      footingOf(scene, id).dropped.some(({ item }) => item === weaponId) ? "weaponDropped" : "weaponStowed",
    );
  }
  if (isControlled(scene, id, weaponId)) return refuse("weaponControlled");
  return weaponsHeld(fighter).includes(weapon) ? null : refuse("noHand");
}

/** The length of the longest weapon that they could meet a blow with. */
export function guardLength(scene: Scene, id: string, band: Band): number {
  return Math.max(0, ...weaponsInHand(scene, id).map((weapon) => profileOf(weapon, band, false).length));
}

/** The melee weapon in hand with the biggest die at this band. Fists have no die, even when they are an item. */
export function parryingWeapon(scene: Scene, id: string, band: Band): Weapon | null {
  const weapons = weaponsInHand(scene, id).filter((weapon) => {
    const profile = profileOf(weapon, band, false);
    return isMelee(profile) && profile.die > 1;
  });
  return best(weapons, (weapon) => profileOf(weapon, band, false).die) ?? null;
}

/** The item leaves the hand, and lies at its owner's feet or near the foe it was thrown at. */
export function letGo(scene: Scene, id: string, item: Held, near: string | null = null): void {
  item.equipped = false;
  footingOf(scene, id).dropped.push({ item: item.id, near });
}

/** Of a stack, only the one in hand is lost. */
export function breakWeapon(scene: Scene, id: string, weapon: Weapon): void {
  weapon.equipped = false;
  if (weapon.quantity > 1) weapon.quantity--;
  else weapon.stats.broken = true;
  emit(scene, { type: "weaponBroken", fighter: id, item: weapon.id });
}

export function drop(scene: Scene, id: string, item: Held): void {
  letGo(scene, id, item);
  emit(scene, { type: "dropped", fighter: id, item: item.id });
}
