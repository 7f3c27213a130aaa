import { fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { poolWeapon } from "./battlefield.ts";
import type { Payment } from "./events.ts";
import { actionPool, initiativePool } from "./fighter.ts";
import type { Footing } from "./state.ts";
import type { Fighter, Scene } from "./types.ts";

export function fullPool(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  return actionPool(fighter, poolWeapon(fighter, footingOf(scene, id)));
}

function inPool(fighter: Fighter, footing: Footing): number {
  return Math.max(0, actionPool(fighter, poolWeapon(fighter, footing)) - footing.poolSpent);
}

function inReserve(fighter: Fighter, footing: Footing): number {
  return Math.max(0, initiativePool(fighter) - footing.reserveSpent);
}

export function poolLeft(scene: Scene, id: string): number {
  return inPool(fighterOf(scene, id), footingOf(scene, id));
}

export function reserveLeft(scene: Scene, id: string): number {
  return inReserve(fighterOf(scene, id), footingOf(scene, id));
}

export function diceLeft(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  const footing = footingOf(scene, id);
  return inPool(fighter, footing) + inReserve(fighter, footing);
}

/** The least that the reserve must give towards `total` dice. */
export function shortfall(scene: Scene, id: string, total: number): number {
  return Math.max(0, total - poolLeft(scene, id));
}

/** Why they can't lay out `total` dice with `reserve` of them from the reserve, if they can't. */
export function checkPayment(scene: Scene, id: string, total: number, reserve: number): Refusal | null {
  if (reserve > total) return refuse("reserveUnused");
  if (reserve > reserveLeft(scene, id)) return refuse("shortOfReserve");
  return total - reserve > poolLeft(scene, id) ? refuse("shortOfDice") : null;
}

export function pay(scene: Scene, id: string, total: number, reserve: number): Payment {
  const footing = footingOf(scene, id);
  const pool = total - reserve;
  footing.poolSpent += pool;
  footing.reserveSpent += reserve;
  const fighter = fighterOf(scene, id);
  return { pool, reserve, poolLeft: inPool(fighter, footing), reserveLeft: inReserve(fighter, footing) };
}
