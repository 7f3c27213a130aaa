import { hasHands } from "../core/creatures/body-plans.ts";
import { isSpread } from "../core/ground/distance.ts";
import { fighterOf, footingOf, rosterEntryOf } from "../core/scene.ts";
import { best, refuse, without, type Refusal } from "../core/values.ts";
import { bandBetween, isControlled, isMeleeBand, isStanding } from "./battlefield.ts";
import { isClamping } from "./bleeding.ts";
import { grips } from "./fighter.ts";
import { gripOf, handsFor, holdable, holds, isBroken, takeInHand, type Held } from "./hands.ts";
import { ARMS, type Arm } from "./sheet.ts";
import type { Footing } from "./state.ts";
import type { Scene } from "./types.ts";

export function heldItem(scene: Scene, id: string, item: string): Held | undefined {
  return holdable(fighterOf(scene, id)).find((each) => each.id === item);
}

/** The arm to draw with: an idle one if there is one, and its usual one if that makes no difference. */
function drawingArm(scene: Scene, id: string, item: Held): Arm | undefined {
  const fighter = fighterOf(scene, id);
  const grip = gripOf(fighter);
  const usable = ARMS.filter((arm) => grips(fighter, arm) && !(grip[arm] && isControlled(scene, id, grip[arm].id)));
  if (usable.length < handsFor(item)) return undefined;
  // Putting something away is better than letting a wound bleed.
  const merit = (arm: Arm): number => (isClamping(scene, id, arm) ? 0 : grip[arm] ? 2 : 4);
  return best(usable, (arm) => merit(arm) + Number(arm === item.stats.hand));
}

/** Where on the ground the item must be fetched from. Nowhere, while one of a stack is still carried. */
function onGround(scene: Scene, id: string, item: Held): Footing["dropped"] {
  const lying = footingOf(scene, id).dropped.filter((each) => each.item === item.id);
  return lying.length < item.quantity ? [] : lying;
}

/** Where positions count, a thrown weapon stays by a target who has fallen. */
function isToHand(scene: Scene, id: string, { near }: Footing["dropped"][number]): boolean {
  if (near === null || isMeleeBand(bandBetween(scene, id, near))) return true;
  return isSpread(scene) ? rosterEntryOf(scene, near).presence === "fled" : !isStanding(scene, near);
}

export function checkDraw(scene: Scene, id: string, itemId: string): Refusal | null {
  const item = heldItem(scene, id, itemId);
  if (item && isBroken(item)) return refuse("weaponDestroyed");
  if (!item || handsFor(item) === 0 || item.quantity === 0) return refuse("nothingToUse");
  if (!hasHands(fighterOf(scene, id))) return refuse("handless");
  if (holds(gripOf(fighterOf(scene, id)), item)) return refuse("alreadyInHand");
  if (!drawingArm(scene, id, item)) return refuse("noHand");
  const lying = onGround(scene, id, item);
  return lying.length === 0 || lying.some((each) => isToHand(scene, id, each)) ? null : refuse("tooFar");
}

/** Draws a weapon or shield, or picks it up. */
export function draw(scene: Scene, id: string, item: Held): void {
  const footing = footingOf(scene, id);
  const fetched = onGround(scene, id, item).find((each) => isToHand(scene, id, each));
  if (fetched) footing.dropped = without(footing.dropped, fetched);
  takeInHand(fighterOf(scene, id), item, drawingArm(scene, id, item) ?? item.stats.hand);
}
