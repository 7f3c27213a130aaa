import { checkShot, inReach, isSpread, rangeOf } from "../core/ground/distance.ts";
import { isBarrier, type Trip } from "../core/ground/movement.ts";
import { areFoes, fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Action, Card, CardOf } from "./answers.ts";
import { isGrappling, isMeleeCard, weaponInHand } from "./battlefield.ts";
import { barrierTo, feetToClose, feetToMove, hasRun, planClosing, planMove } from "./speed.ts";
import type { Scene, Weapon } from "./types.ts";
import { isItemCard, powerOn, touchedByUse } from "./uses.ts";

/** What where everyone is means for a card. When all are together, it means nothing, and nobody can Move. */

/** Whether a fighter must break away, or break free, before going anywhere. */
export function isPinned(scene: Scene, id: string): boolean {
  return footingOf(scene, id).engaged.length > 0 || isGrappling(scene, id);
}

export function rangeOfWeapon(weapon: Weapon): number {
  return rangeOf(weapon, weapon.stats.kind === "missile" ? "shot" : "thrown");
}

/** Whom the card has to touch: the target of a blow, the dying, the target of a touch, or a friend on whom gear is used. */
function touchedBy(scene: Scene, id: string, card: Card): string | null {
  if (isMeleeCard(card) || card.action === "help") return card.target;
  const power = powerOn(scene, id, card);
  if (power && isItemCard(card)) return touchedByUse(scene, power, card);
  if (card.action !== "item" || card.target === null || areFoes(scene, id, card.target)) return null;
  return fighterOf(scene, id).items.gear.some((gear) => gear.id === card.item) ? card.target : null;
}

/** Whom the fighter must close on before this card can be played, if anyone. */
export function toCloseOn(scene: Scene, id: string, card: Card): string | null {
  const target = isSpread(scene) ? touchedBy(scene, id, card) : null;
  return target === null || target === id || inReach(scene, id, target) ? null : target;
}

export function viaOf(card: Card): CardOf<"melee">["via"] {
  return "via" in card ? card.via : undefined;
}

/** Where the card would take its writer if it were played now. Null if it has no move in it. */
export function tripOf(scene: Scene, id: string, card: Card): Trip | null {
  if (card.action === "move") return planMove(scene, id, card.to, feetToMove(scene, id));
  const target = toCloseOn(scene, id, card);
  return target === null ? null : planClosing(scene, id, target, feetToClose(scene, id), viaOf(card));
}

const AFTER_A_RUN: readonly Action[] = ["move", "guard", "flee", "surrender"];

export function checkRun(scene: Scene, id: string, { action }: Card): Refusal | null {
  return isSpread(scene) && hasRun(scene, id) && !AFTER_A_RUN.includes(action) ? refuse("ranTooFar") : null;
}

/** What stands between a fighter and a card that is otherwise legal. Distance alone never does, since a foe may come nearer. */
export function checkPosition(scene: Scene, id: string, card: Card): Refusal | null {
  if (card.action === "move") return checkMove(scene, id, card);
  if (!isSpread(scene)) return null;
  const target = toCloseOn(scene, id, card);
  if (target === null) return checkAim(scene, id, card);
  if (isPinned(scene, id)) return refuse("pinned");
  const via = viaOf(card);
  if (!via) return barrierTo(scene, id, target);
  const { shortfall } = planClosing(scene, id, target, feetToClose(scene, id), via);
  return isBarrier(shortfall) ? shortfall : null;
}

/** The shortfalls of a move that can pass once others have moved, or that only end it early. */
const PASSING = ["tooFar", "noRoom", "spaceTaken", "foeInTheWay"];

function checkMove(scene: Scene, id: string, card: CardOf<"move">): Refusal | null {
  if (!isSpread(scene)) return refuse("allTogether");
  if (isGrappling(scene, id)) return refuse("grappling");
  const { shortfall } = planMove(scene, id, card.to, feetToMove(scene, id));
  return shortfall && !PASSING.includes(shortfall.reason) ? shortfall : null;
}

/** A shot needs sight and range, and so does gear that is thrown at a foe. A spell carries as far as its caster sees, and a use has its own range. */
function checkAim(scene: Scene, id: string, card: Card): Refusal | null {
  if (card.action === "shoot") {
    const weapon = weaponInHand(scene, id, card.weapon);
    return weapon && checkShot(scene, id, card.target, rangeOfWeapon(weapon));
  }
  if (!isItemCard(card) || card.target === null || powerOn(scene, id, card)) return null;
  if (card.action === "cast") return checkShot(scene, id, card.target);
  const gear = fighterOf(scene, id).items.gear.find((each) => each.id === card.item);
  return gear && areFoes(scene, id, card.target) ? checkShot(scene, id, card.target, rangeOf(gear, "thrown")) : null;
}
