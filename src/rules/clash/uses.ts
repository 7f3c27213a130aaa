import { hasHands } from "../core/creatures/body-plans.ts";
import type { Power } from "../core/fighter.ts";
import { REACH } from "../core/ground/bodies.ts";
import { aimOf } from "../core/magic/aiming.ts";
import { actionPowerOf, usablePowers } from "../core/magic/powers.ts";
import { areFoes, fighterOf, isPresent } from "../core/scene.ts";
import type { Card, CardOf } from "./answers.ts";
import { isInHand, isStanding } from "./battlefield.ts";
import type { Scene } from "./types.ts";

/** Cards that cast a spell or use an item that has a use, and so need no word from the GM. */

export type ItemCard = CardOf<"item" | "cast">;

export function isItemCard(card: Card): card is ItemCard {
  return card.action === "item" || card.action === "cast";
}

export function actionFor({ type }: Power): ItemCard["action"] {
  return type === "spell" ? "cast" : "item";
}

/** A weapon's use needs it in hand, and gear needs hands. */
function isReady(scene: Scene, id: string, power: Power): boolean {
  if (power.type === "gear") return hasHands(fighterOf(scene, id));
  const weapon = fighterOf(scene, id).items.weapon.find((each) => each.id === power.id);
  return !weapon || isInHand(scene, id, weapon);
}

export function readyPowers(scene: Scene, id: string): Power[] {
  return usablePowers(fighterOf(scene, id)).filter((power) => isReady(scene, id, power));
}

/** The power that this card sets off, if any, whether or not there is any of it left. */
export function powerOn(scene: Scene, id: string, card: Card): Power | undefined {
  const power = isItemCard(card) ? actionPowerOf(fighterOf(scene, id), card.item) : undefined;
  return power && actionFor(power) === card.action && isReady(scene, id, power) ? power : undefined;
}

/** Whom the card has to touch, if it is for a use that works by touching one fighter. */
export function touchedByUse(scene: Scene, { use }: Power, card: ItemCard): string | null {
  const [target, other] = use.targets === "one" && use.range <= REACH ? aimOf(card).targets : [];
  return target !== undefined && other === undefined && isPresent(scene, target) ? target : null;
}

/** Whether all who are left of those that a use names are foes who no longer stand. */
export function namesOnlyTheFallen(scene: Scene, id: string, card: Card): boolean {
  if (!isItemCard(card) || (powerOn(scene, id, card)?.use.targets ?? "self") === "self") return false;
  const named = aimOf(card).targets.filter((each) => isPresent(scene, each));
  return named.length > 0 && named.every((each) => areFoes(scene, id, each) && !isStanding(scene, each));
}

/** Whether a use counts as an attack on those whom it falls on. */
export function isAssault({ use }: Power): boolean {
  return use.targets !== "self" && use.success.some(({ kind }) => kind === "harm" || kind === "kill");
}
