import { inReach } from "../core/ground/distance.ts";
import { areFoes, fighterOf, footingOf, isPresent, openCard } from "../core/scene.ts";
import { best, refuse, type Refusal } from "../core/values.ts";
import { likelyAim } from "./aim.ts";
import { announce, attackFrom } from "./attacks.ts";
import { areFighting, knownFoes, readyWeapons, weaponInHand } from "./battlefield.ts";
import { actionPool, profileOf } from "./fighter.ts";
import { checkClosing } from "./movement.ts";
import { diceLeft, pay } from "./pools.ts";
import { MELEE_STROKES } from "./sheet.ts";
import { checkFlight, holdsMissile, isMissile, isPressed } from "./shots.ts";
import type { Attack, Exchange, Flurry } from "./state.ts";
import type { Scene, Weapon } from "./types.ts";

/** The attacks of a creature that has several, after its first. They have dice of their own, and stand outside initiative. */

/** How much of a full Action Pool each one rolls. */
export const FURTHER_SHARE = 1 / 4;

/** They come once a bout, so a creature that has acted has none, even in an extra turn. */
export function furtherCount(scene: Scene, id: string): number {
  const { creature } = fighterOf(scene, id);
  return creature && !footingOf(scene, id).acted ? creature.attacks - 1 : 0;
}

function canStrike(weapon: Weapon | null): boolean {
  return MELEE_STROKES.some((stroke) => profileOf(weapon)[stroke].tn !== null);
}

/** The weapons that take turns, starting with the one in hand. A missile is a club only for want of anything else. */
function weaponsInTurn(scene: Scene, id: string, shot: boolean): (Weapon | null)[] {
  const inHand = weaponInHand(scene, id);
  const ready = readyWeapons(scene, id).toSorted((a, b) => Number(b === inHand) - Number(a === inHand));
  const fit = ready.filter((weapon) => (shot ? isMissile(weapon) : !isMissile(weapon) && canStrike(weapon)));
  return fit.length > 0 || shot ? fit : [canStrike(inHand) ? inHand : null];
}

function weaponFor(scene: Scene, { fighter, shot }: Flurry, number: number): Weapon | null | undefined {
  const weapons = weaponsInTurn(scene, fighter, shot);
  return weapons[(number - 1) % weapons.length];
}

/** What the attack with this number in the turn would be, or null if there is nothing to make it with. */
export function furtherAttack(scene: Scene, flurry: Flurry, number: number, target: string): Attack | null {
  const { fighter, shot } = flurry;
  const weapon = weaponFor(scene, flurry, number);
  if (weapon === undefined) return null;
  const dice = Math.max(1, Math.ceil(actionPool(fighterOf(scene, fighter), weapon) * FURTHER_SHARE));
  const { stroke, zone } = likelyAim(scene, { fighter, target, shot }, dice, weapon);
  const plan = { stroke, zone, manoeuvre: null, dice, reserve: 0, modifier: 0 };
  return { ...attackFrom(scene, fighter, target, plan, weapon), further: number };
}

/** The further attacks of a turn. Each one for which no foe is `named` is meant for the foe of the one before. */
export function flurryOf(
  scene: Scene,
  fighter: string,
  first: string,
  named: readonly string[],
  shot: boolean,
): Flurry | null {
  const length = furtherCount(scene, fighter);
  if (length === 0) return null;
  const targets = Array.from({ length }, (_, place) => named[place] ?? named.at(-1) ?? first);
  return { fighter, shot, targets, next: 2 };
}

export function checkFurther(scene: Scene, id: string, named: readonly string[]): Refusal | null {
  if (named.length > furtherCount(scene, id)) return refuse("tooManyAttacks");
  if (named.some((foe) => !isPresent(scene, foe))) return refuse("targetGone");
  return named.every((foe) => areFoes(scene, id, foe)) ? null : refuse("notAFoe");
}

/** The foes at whom a creature could lash out now. An archer who is free to shoot has no wish to. */
export function foesToLash(scene: Scene, id: string): string[] {
  if (furtherCount(scene, id) === 0 || (holdsMissile(scene, id) && !isPressed(scene, id))) return [];
  const foes = knownFoes(scene, id);
  const near = foes.filter((foe) => inReach(scene, id, foe));
  return (near.length > 0 ? near : foes).filter((foe) => !checkClosing(scene, id, foe));
}

/** The foe that an attack was meant for, or if they are down or out of reach, the one who is shortest of dice. */
function targetFor(scene: Scene, flurry: Flurry, meant: string): string | undefined {
  const { fighter, shot, next } = flurry;
  const weapon = weaponFor(scene, flurry, next) ?? null;
  const isOpen = (foe: string): boolean =>
    areFighting(scene, fighter, foe) &&
    (shot ? !checkFlight(scene, fighter, foe, weapon) : inReach(scene, fighter, foe));
  return isOpen(meant) ? meant : best(knownFoes(scene, fighter).filter(isOpen), (foe) => -diceLeft(scene, foe));
}

/** Declares the next of the turn's further attacks if one is left and has a target. Each has a card of its own. */
export function nextAttack(scene: Scene, opensTurn = false): Exchange | null {
  const { state } = scene.fight;
  const { flurry } = state;
  const meant = flurry?.targets.shift();
  const target = flurry && meant !== undefined ? targetFor(scene, flurry, meant) : undefined;
  const attack = flurry && target !== undefined && furtherAttack(scene, flurry, flurry.next++, target);
  if (!attack) {
    state.flurry = null;
    return null;
  }
  if (!opensTurn) openCard(scene);
  announce(scene, attack, { reach: 0, modifier: 0, paid: pay(scene, attack.fighter, 0, 0) });
  return { stage: "declared", attack };
}
