import { areFoes, everyone, fighterOf, isPresent } from "../core/scene.ts";
import { bestWeapon, isUp, wornArmor } from "./fighter.ts";
import type { DamageType } from "./sheet.ts";
import type { Footing } from "./state.ts";
import type { Scene, Shield, Weapon } from "./types.ts";
import type { Zone } from "./zones.ts";

export function footingOf(scene: Scene, id: string): Footing {
  const footing = scene.fight.state.footings[id];
  if (!footing) throw new Error(`No footing for fighter "${id}"`);
  return footing;
}

export function isStanding(scene: Scene, id: string): boolean {
  return isPresent(scene, id) && isUp(fighterOf(scene, id));
}

/** On their feet and aware of the fight. */
export function isReady(scene: Scene, id: string): boolean {
  return isStanding(scene, id) && !footingOf(scene, id).unaware;
}

export function areFighting(scene: Scene, a: string, b: string): boolean {
  return isStanding(scene, a) && isStanding(scene, b) && areFoes(scene, a, b);
}

/** Weapons that are equipped and not dropped. */
export function readyWeapons(scene: Scene, id: string): Weapon[] {
  const { dropped } = footingOf(scene, id);
  return fighterOf(scene, id).items.weapon.filter((weapon) => weapon.equipped && !dropped.includes(weapon.id));
}

/** The one weapon that they attack with, which sets their pool and their reach. Null is bare hands. */
export function weaponInHand(scene: Scene, id: string): Weapon | null {
  const ready = readyWeapons(scene, id);
  if (ready.length < 2) return ready[0] ?? null;
  const { drawn } = footingOf(scene, id);
  return ready.find((weapon) => weapon.id === drawn) ?? bestWeapon(fighterOf(scene, id), ready);
}

/** Ready weapons that take a hand, starting with the one in the right. */
export function heldWeapons(scene: Scene, id: string): Weapon[] {
  const main = weaponInHand(scene, id);
  const others = readyWeapons(scene, id).filter((weapon) => weapon !== main);
  return (main ? [main, ...others] : others).filter((weapon) => weapon.stats.hands > 0);
}

export function readyShields(scene: Scene, id: string): Shield[] {
  const shields = fighterOf(scene, id).items.shield.filter((shield) => shield.equipped);
  return shields.length > 0 && readyWeapons(scene, id).some((weapon) => weapon.stats.hands === 2) ? [] : shields;
}

export function armorAt(scene: Scene, id: string, zone: Zone, type: DamageType): number {
  const worn = wornArmor(fighterOf(scene, id), zone, type);
  if (zone !== "leftHand" && zone !== "rightHand") return worn;
  const [first, second] = heldWeapons(scene, id);
  const held = zone === "rightHand" || first?.stats.hands === 2 ? first : second;
  return Math.max(worn, held?.stats.handArmor ?? 0);
}

/** Ends the initiative, closeness and unfinished business of those who have left or dropped. */
export function tidy(scene: Scene): void {
  const { state } = scene.fight;
  for (const id of everyone(scene)) {
    const footing = footingOf(scene, id);
    if (footing.holds.length > 0) footing.holds = footing.holds.filter(({ over }) => areFighting(scene, id, over));
    if (footing.inside.length > 0) footing.inside = footing.inside.filter((foe) => areFighting(scene, id, foe));
  }
  if (state.offScript && !isStanding(scene, state.offScript.fighter)) state.offScript = null;
  if (!state.exchange) return;
  const { fighter, target } = state.exchange.attack;
  if (!isStanding(scene, fighter) || !isPresent(scene, target) || !areFoes(scene, fighter, target))
    state.exchange = null;
}
