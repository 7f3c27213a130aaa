import { hasHands } from "../core/creatures/body-plans.ts";
import { isSpread } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent, knowsOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { MOVES, type Action, type ActionOf } from "./answers.ts";
import { inReach, isStanding } from "./battlefield.ts";
import { spellOf } from "./casting.ts";
import { isAiling } from "./fighter.ts";
import { furtherCount } from "./further-attacks.ts";
import { checkGrab, checkPair, checkParry, checkStow, checkWeapon, heldNow, inStock, type Holding } from "./hands.ts";
import { planCharge } from "./moves.ts";
import { checkMissile, checkSpell, isMissile } from "./shots.ts";
import type { Swing, TurnAction } from "./state.ts";
import type { Scene } from "./types.ts";
import { checkUsing, checkUsingNow, isUsing, powerIn } from "./uses.ts";

/**
 * Why this fighter can't take this action as things stand, if they can't. A second action is judged as things will
 * stand `after` the first, so that one can draw and strike, or close and strike. Where positions count, whether an attack, a
 * spell or a Move gets there is left to `courseOf`, which sees both actions.
 */
export function checkAction(scene: Scene, id: string, action: Action, after: Action | null = null): Refusal | null {
  const fighter = fighterOf(scene, id);
  const footing = footingOf(scene, id);
  if (action.action === "wait" || action.action === "surrender") return null;
  if (footing.helpless && action.action !== "other") return refuse("helpless");
  switch (action.action) {
    case "attack":
      return checkAttack(scene, id, action, after);
    case "dodge":
      return null;
    case "parry":
      return checkParry(fighter, action.item, holdingAfter(after));
    case "grab":
      return checkGrab(fighter, action.item, holdingAfter(after));
    case "stow":
      return checkStow(fighter, action.item, holdingAfter(after));
    case "move":
      return action.to === "rise" && (!footing.prone || movesTo(after, "rise")) ? refuse("notProne") : null;
    case "use":
      return checkUsing(scene, id, action, after);
    case "cast": {
      if (powerIn(scene, id, action)) return checkUsing(scene, id, action, after);
      const uses = after?.action === "cast" && after.spell === action.spell ? 2 : 1;
      if (!inStock(spellOf(fighter, action.spell), uses)) return refuse("nothingToUse");
      return action.target === null || isPresent(scene, action.target) ? null : refuse("targetGone");
    }
    case "treat":
      if (!hasHands(fighter)) return refuse("noHands");
      if (!isPresent(scene, action.target)) return refuse("targetGone");
      if (!isAiling(fighterOf(scene, action.target))) return refuse("nothingToTreat");
      return inReach(scene, id, action.target) ? null : refuse("outOfReach");
    case "other": {
      if (action.text.trim() === "") return refuse("sayWhat");
      const uses = after?.action === "other" && after.item === action.item ? 2 : 1;
      const gear = fighter.items.gear.find((each) => each.id === action.item);
      return action.item === null || inStock(gear, uses) ? null : refuse("nothingToUse");
    }
  }
}

export function movesTo(action: Action | null, to: (typeof MOVES)[number]): boolean {
  return action?.action === "move" && action.to === to;
}

function holdingAfter(action: Action | null): Holding {
  if (action?.action !== "grab" && action?.action !== "stow") return heldNow;
  return (item) => (item.id === action.item ? action.action === "grab" : item.equipped);
}

function checkFoe(scene: Scene, id: string, target: string): Refusal | null {
  if (!isPresent(scene, target)) return refuse("targetGone");
  return areFoes(scene, id, target) ? null : refuse("notAFoe");
}

/** Reach is judged only when their turn comes, since they turn to whoever is there. */
function checkFurther(scene: Scene, id: string, targets: readonly string[]): Refusal | null {
  if (targets.length > furtherCount(fighterOf(scene, id))) return refuse("tooManyAttacks");
  return targets.map((target) => checkFoe(scene, id, target)).find(Boolean) ?? null;
}

function checkAttack(scene: Scene, id: string, attack: ActionOf<"attack">, after: Action | null): Refusal | null {
  const { target, weapon, offHand } = attack;
  const fighter = fighterOf(scene, id);
  const holding = holdingAfter(after);
  const refusal =
    checkWeapon(fighter, weapon, holding) ?? (offHand === null ? null : checkPair(fighter, weapon, offHand, holding));
  if (refusal) return refusal;
  const amiss = checkFoe(scene, id, target) ?? (attack.further && checkFurther(scene, id, attack.further));
  if (amiss) return amiss;
  if (isSpread(scene) || inReach(scene, id, target) || movesTo(after, "close")) return null;
  return isMissile(fighter, weapon) && (offHand === null || isMissile(fighter, offHand)) ? null : refuse("outOfReach");
}

/** Whether this blow begins with a run. The Move of a charge waits for the blow, in case that must change its target. */
export function runsFirst(scene: Scene, id: string, { style, weapon, further }: Swing): boolean {
  return style === "charge" && !further && isSpread(scene) && !isMissile(fighterOf(scene, id), weapon);
}

/** A charge is never too far to begin. */
function checkDistance(scene: Scene, id: string, swing: Swing): Refusal | null {
  const { target, weapon } = swing;
  if (isMissile(fighterOf(scene, id), weapon)) return checkMissile(scene, id, target, weapon);
  return runsFirst(scene, id, swing) || inReach(scene, id, target) ? null : refuse("outOfReach");
}

/** Why an action can't be done now that its turn has come. */
export function checkTurnAction(scene: Scene, id: string, deed: TurnAction): Refusal | null {
  if (deed.action === "use" || (deed.action === "cast" && powerIn(scene, id, deed)))
    return footingOf(scene, id).helpless ? refuse("helpless") : checkUsingNow(scene, id, deed);
  if (deed.action === "cast") return checkAction(scene, id, deed) ?? checkSpell(scene, id, deed);
  if (deed.action !== "attack") return checkAction(scene, id, deed);
  const { target, weapon, finishing } = deed;
  const refusal = checkAction(scene, id, { action: "attack", target, weapon, offHand: null });
  if (refusal) return refusal;
  if (!finishing && !isStanding(scene, target)) return refuse("targetGone");
  return isSpread(scene) ? checkDistance(scene, id, deed) : null;
}

/** The same action with one new target. */
function turnedOn(deed: Extract<TurnAction, { target: unknown }>, target: string): TurnAction {
  return isUsing(deed) ? { ...deed, target, aim: undefined } : { ...deed, target };
}

/** Whom an impossible action could name instead. Nobody, if the target is not what is wrong with it. */
export function otherTargets(scene: Scene, id: string, deed: TurnAction): string[] {
  if (!("target" in deed)) return [];
  const eligible = (target: string): boolean =>
    knowsOf(scene, id, target) &&
    (deed.action !== "attack" || (areFoes(scene, id, target) && isStanding(scene, target)));
  const targets = everyone(scene).filter(
    (target) => eligible(target) && !checkTurnAction(scene, id, turnedOn(deed, target)),
  );
  const runs = deed.action === "attack" && runsFirst(scene, id, deed);
  return runs ? targets.filter((target) => !planCharge(scene, id, target).shortfall) : targets;
}
