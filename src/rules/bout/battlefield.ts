import { hasHands } from "../core/creatures/body-plans.ts";
import { inReach } from "../core/ground/distance.ts";
import { areFoes, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import { standingBy } from "../core/standing.ts";
import { armorOver, bestWeapon, canWield, isDagger, isUp } from "./fighter.ts";
import { holdsInitiative } from "./initiative.ts";
import type { DamageType } from "./sheet.ts";
import { isGrappled, isShot, type Attack, type Footing } from "./state.ts";
import type { Bout, Fighter, Scene, Shield, Weapon } from "./types.ts";
import type { Zone } from "./zones.ts";

export const { isStanding, knownFoes } = standingBy<Bout>(isUp);

/** On their feet and aware of the fight. */
export function isReady(scene: Scene, id: string): boolean {
  return isStanding(scene, id) && !footingOf(scene, id).unaware;
}

/** A flier is on the wing unless it is knocked down, held or caught unawares. */
export function isAloft(scene: Scene, id: string): boolean {
  if (!fighterOf(scene, id).creature?.flying) return false;
  const footing = footingOf(scene, id);
  return isReady(scene, id) && !footing.prone && !isGrappled(footing);
}

export function areFighting(scene: Scene, a: string, b: string): boolean {
  return isStanding(scene, a) && isStanding(scene, b) && areFoes(scene, a, b);
}

/** In a hold only natural weapons and daggers are any use, and a dagger needs no drawing. */
function isAtHand(fighter: Fighter, weapon: Weapon, { dropped, grips }: Footing): boolean {
  if (!canWield(fighter, weapon)) return false;
  const ready = grips.length === 0 || weapon.stats.hands === 0 ? weapon.equipped : isDagger(weapon);
  return ready && !weapon.stats.broken && (dropped.length === 0 || !dropped.includes(weapon.id));
}

/** Weapons that are equipped and not dropped. */
export function readyWeapons(scene: Scene, id: string): Weapon[] {
  const fighter = fighterOf(scene, id);
  const footing = footingOf(scene, id);
  return fighter.items.weapon.filter((weapon) => isAtHand(fighter, weapon, footing));
}

/** The one weapon that they attack with, which sets their pool and their reach. Null is bare hands. */
export function weaponInHand(scene: Scene, id: string): Weapon | null {
  return wielded(fighterOf(scene, id), footingOf(scene, id));
}

/** Every count of dice starts here, so the usual case of one ready weapon builds no list. */
export function wielded(fighter: Fighter, footing: Footing): Weapon | null {
  let found: Weapon | null = null;
  for (const weapon of fighter.items.weapon) {
    if (!isAtHand(fighter, weapon, footing)) continue;
    if (weapon.id === footing.drawn) return weapon;
    found = found ? bestWeapon(fighter, [found, weapon]) : weapon;
  }
  return found;
}

/** The weapon that sets their pool. A hold changes what they strike with, and leaves the pool as it was. */
export function poolWeapon(fighter: Fighter, footing: Footing): Weapon | null {
  return wielded(fighter, footing.grips.length === 0 ? footing : { ...footing, grips: [] });
}

/** Ready weapons that take a hand, starting with the one in the right. */
export function heldWeapons(scene: Scene, id: string): Weapon[] {
  const main = weaponInHand(scene, id);
  const others = readyWeapons(scene, id).filter((weapon) => weapon !== main);
  return (main ? [main, ...others] : others).filter((weapon) => weapon.stats.hands > 0);
}

export function readyShields(scene: Scene, id: string): Shield[] {
  const fighter = fighterOf(scene, id);
  if (footingOf(scene, id).grips.length > 0 || (fighter.creature && !hasHands(fighter))) return [];
  const shields = fighter.items.shield.filter((shield) => shield.equipped);
  return shields.length > 0 && readyWeapons(scene, id).some((weapon) => weapon.stats.hands === 2) ? [] : shields;
}

export function armorAt(scene: Scene, id: string, zone: Zone, type: DamageType): number {
  const fighter = fighterOf(scene, id);
  if (zone !== "leftHand" && zone !== "rightHand") return armorOver(fighter, zone, type);
  const [first, second] = heldWeapons(scene, id);
  const held = zone === "rightHand" || first?.stats.hands === 2 ? first : second;
  return armorOver(fighter, zone, type, held?.stats.handArmor);
}

/** Whether the foe who threw or disarmed them still has the initiative, so that they can't rise or pick anything up. */
export function isKeptDown(scene: Scene, id: string): boolean {
  const { keptDownBy } = footingOf(scene, id);
  return keptDownBy !== null && isStanding(scene, keptDownBy) && holdsInitiative(scene, keptDownBy, id);
}

/** Ends the initiative, closeness, holds and unfinished business of those who have left, dropped or been parted. */
export function tidy(scene: Scene): void {
  const { state } = scene.fight;
  if (state.practice) [scene.fight.practice, state.practice] = [true, false];
  for (const id in state.footings) {
    const footing = state.footings[id];
    // In a seize, the initiative is not settled until both blows have landed.
    if (footing?.keptDownBy && !state.exchange && !isKeptDown(scene, id)) footing.keptDownBy = null;
    if (!footing || footing.holds.length + footing.inside.length + footing.grips.length === 0) continue;
    const standing = isStanding(scene, id);
    const lasts = (foe: string): boolean =>
      standing && isStanding(scene, foe) && areFoes(scene, id, foe) && inReach(scene, id, foe);
    if (!footing.holds.every(({ over }) => lasts(over)))
      footing.holds = footing.holds.filter(({ over }) => lasts(over));
    if (!footing.inside.every(lasts)) footing.inside = footing.inside.filter(lasts);
    if (!footing.grips.every(lasts)) footing.grips = footing.grips.filter(lasts);
  }
  if (state.offScript && !isStanding(scene, state.offScript.fighter)) state.offScript = null;
  if (!state.exchange || !canLand(scene, state.exchange.attack)) state.exchange = state.flurry = null;
}

function canLand(scene: Scene, attack: Attack): boolean {
  const { fighter, target } = attack;
  const goesOn = isStanding(scene, fighter) && isPresent(scene, target) && areFoes(scene, fighter, target);
  return goesOn && (isShot(attack) || inReach(scene, fighter, target));
}
