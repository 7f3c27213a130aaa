import { hasHands } from "../core/creatures/body-plans.ts";
import { aimOf } from "../core/magic/aiming.ts";
import { actionPowerOf } from "../core/magic/powers.ts";
import { checkStock, checkUse } from "../core/magic/uses.ts";
import { checkFoe } from "../core/parties.ts";
import { fighterOf, footingOf, isPresent } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Card, CardOf } from "./answers.ts";
import { exposedWeapon, isGrappling, isInHand, isMeleeCard, isStanding, knownFoes, roomAround } from "./battlefield.ts";
import { needsWeapon } from "./effects.ts";
import { canWield, isDying, isMelee, isRanged } from "./fighter.ts";
import { checkPosition, checkRun, toCloseOn } from "./position.ts";
import type { Play } from "./state.ts";
import type { Scene, Weapon } from "./types.ts";
import { actionFor, namesOnlyTheFallen, powerOn, readyPowers, type ItemCard } from "./uses.ts";

/** A card with no words and no modifier written on it. */
export const PLAIN = { note: "", modifier: 0 };
export const GUARD: Card = { action: "guard", ...PLAIN };

export function newPlay(scene: Scene, id: string, card: Card, count: number | null): Play {
  const finishing = isAttack(card) ? !isStanding(scene, card.target) : namesOnlyTheFallen(scene, id, card);
  return { card, action: "pending", count, finishing, stakes: null, terms: "open", paid: false };
}

export function isAttack(card: Card): card is CardOf<"melee" | "stunt" | "shoot"> {
  return isMeleeCard(card) || card.action === "shoot";
}

/** Why this fighter can't play this card as things stand, if they can't. A card is `revealed` once its count has come. */
export function checkCard(scene: Scene, id: string, card: Card, revealed = false): Refusal | null {
  return checkRun(scene, id, card) ?? checkAction(scene, id, card, revealed) ?? checkPosition(scene, id, card);
}

/** The same, wherever everyone may be, but for the range of a use. */
export function checkAction(scene: Scene, id: string, card: Card, revealed = false): Refusal | null {
  const footing = footingOf(scene, id);
  switch (card.action) {
    case "melee":
    case "stunt":
      return (
        (card.weapon === null ? null : checkWeapon(scene, id, card.weapon, isMelee)) ?? checkMelee(scene, id, card)
      );
    case "shoot":
      if (footing.engaged.length > 0) return refuse("engaged");
      return checkWeapon(scene, id, card.weapon, isRanged) ?? checkFoe(scene, id, card.target);
    case "item":
    case "cast":
      return checkItem(scene, id, card, revealed);
    case "free":
      if (!footing.stuck.includes(card.weapon)) return refuse("notStuck");
      return footing.dropped.includes(card.weapon) ? refuse("weaponDropped") : null;
    case "recover":
      return footing.dropped.includes(card.weapon) ? null : refuse("notDropped");
    case "rise":
      return footing.prone ? null : refuse("notProne");
    case "help":
      if (!hasHands(fighterOf(scene, id))) return refuse("noHands");
      return isPresent(scene, card.target) && isDying(fighterOf(scene, card.target)) ? null : refuse("notDying");
    case "flee":
      return isGrappling(scene, id) ? refuse("grappling") : null;
    case "other":
      if (card.note.trim() === "") return refuse("sayWhat");
      return card.target === null || isPresent(scene, card.target) ? null : refuse("targetGone");
    case "move":
    case "guard":
    case "surrender":
      return null;
  }
}

function checkItem(scene: Scene, id: string, card: ItemCard, revealed: boolean): Refusal | null {
  if (powerOn(scene, id, card))
    return toCloseOn(scene, id, card) === null
      ? checkUse(scene, id, card.item, aimOf(card), revealed)
      : checkStock(scene, id, card.item);
  if (!usables(scene, id, card.action).includes(card.item)) return refuse("nothingToUse");
  return card.target === null || isPresent(scene, card.target) ? null : refuse("targetGone");
}

/** Spells that can be cast, or things that can be used: whatever has a use, other gear, and stowed weapons to draw. */
export function usables(scene: Scene, id: string, action: "item" | "cast"): string[] {
  const fighter = fighterOf(scene, id);
  const { items } = fighter;
  const powers = readyPowers(scene, id).filter((power) => actionFor(power) === action);
  const stocked = (action === "cast" ? items.spell : hasHands(fighter) ? items.gear : []).filter(
    (item) => (!item.consumable || item.quantity > 0) && !actionPowerOf(fighter, item.id),
  );
  const { stuck, dropped } = footingOf(scene, id);
  const stowed = (action === "item" ? items.weapon : []).filter(
    (weapon) =>
      !weapon.equipped &&
      !weapon.stats.destroyed &&
      !stuck.includes(weapon.id) &&
      !dropped.includes(weapon.id) &&
      canWield(fighter, weapon),
  );
  return [...powers, ...stocked, ...stowed].map((item) => item.id);
}

export function checkWeapon(
  scene: Scene,
  id: string,
  weaponId: string,
  suits: (weapon: Weapon) => boolean,
): Refusal | null {
  const weapon = fighterOf(scene, id).items.weapon.find((each) => each.id === weaponId);
  if (!weapon) return refuse("noWeapon");
  if (isInHand(scene, id, weapon)) return suits(weapon) ? null : refuse("wrongWeapon");
  if (weapon.stats.destroyed) return refuse("weaponDestroyed");
  if (!canWield(fighterOf(scene, id), weapon)) return refuse("noHands");
  if (!weapon.equipped) return refuse("weaponStowed");
  return refuse(footingOf(scene, id).dropped.includes(weaponId) ? "weaponDropped" : "weaponStuck");
}

function checkMelee(scene: Scene, id: string, card: CardOf<"melee" | "stunt">): Refusal | null {
  const refusal = checkFoe(scene, id, card.target);
  if (refusal) return refusal;
  const { attackers } = footingOf(scene, card.target);
  if (attackers.length >= roomAround(scene, card.target) && !attackers.includes(id)) return refuse("crowded");
  if (card.action !== "stunt") return null;
  if (!isStanding(scene, card.target)) return refuse("targetGone");
  if (card.stunt === "custom" && card.note.trim() === "") return refuse("sayWhat");
  return needsWeapon(card.stunt) && !exposedWeapon(scene, card.target, card.stunt) ? refuse("nothingToTake") : null;
}

/** Why a revealed card can't be played now that its count has come. */
export function checkPlay(scene: Scene, id: string, play: Play): Refusal | null {
  const { card } = play;
  if (play.terms === "declined") return refuse("declined");
  if (play.blank) return refuse("extraAction");
  const refusal = checkCard(scene, id, card, true);
  if (refusal || play.finishing) return refusal;
  if (play.further && toCloseOn(scene, id, card) !== null) return refuse("outOfReach");
  const fallen = isAttack(card) ? !isStanding(scene, card.target) : namesOnlyTheFallen(scene, id, card);
  return fallen ? refuse("targetGone") : null;
}

export function withoutVia<C extends Card>(card: C): C {
  const straight = { ...card };
  if ("via" in straight) delete straight.via;
  return straight;
}

/** The same card with another target, by the straight way. */
export function aimedAt<A extends CardOf<"melee" | "stunt" | "shoot">>(card: A, target: string): A {
  const aimed = withoutVia(card);
  aimed.target = target;
  return aimed;
}

/** Standing foes whom the same card could name instead, leaving out any who are hidden. */
export function otherTargets(
  scene: Scene,
  id: string,
  card: CardOf<"melee" | "stunt" | "shoot">,
  among = knownFoes(scene, id),
): string[] {
  return among.filter((target) => !checkCard(scene, id, aimedAt(card, target)));
}
