import { fighterOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Payment } from "./events.ts";
import { footingOf, weaponInHand } from "./field.ts";
import { actionPool, initiativePool } from "./fighter.ts";
import type { Scene } from "./types.ts";

export function fullPool(scene: Scene, id: string): number {
  return actionPool(fighterOf(scene, id), weaponInHand(scene, id));
}

export function poolLeft(scene: Scene, id: string): number {
  return Math.max(0, fullPool(scene, id) - footingOf(scene, id).poolSpent);
}

export function reserveLeft(scene: Scene, id: string): number {
  return Math.max(0, initiativePool(fighterOf(scene, id)) - footingOf(scene, id).reserveSpent);
}

export function diceLeft(scene: Scene, id: string): number {
  return poolLeft(scene, id) + reserveLeft(scene, id);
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
  return { pool, reserve, poolLeft: poolLeft(scene, id), reserveLeft: reserveLeft(scene, id) };
}
