import type { Rolling } from "../core/dice.ts";
import { hasHands } from "../core/creatures/body-plans.ts";
import { isSpread } from "../core/ground/distance.ts";
import { aimOf } from "../core/magic/aiming.ts";
import { chooseUse } from "../core/magic/tactics.ts";
import { checkUse, useItem } from "../core/magic/uses.ts";
import { emit, fighterOf, footingOf, isPresent, openCard, setPresence } from "../core/scene.ts";
import { best, refuse, without, type Refusal } from "../core/values.ts";
import type { TurnAction } from "./answers.ts";
import { canAttack, checkAttackPlan, checkShotPlan, checkTarget, declare, openToAttack } from "./attacks.ts";
import { isKeptDown, isStanding, weaponInHand } from "./battlefield.ts";
import { playExchange } from "./exchange.ts";
import { canWield, draw, flowOf, isBleeding, isDagger } from "./fighter.ts";
import { checkFurther, flurryOf, foesToLash, furtherCount, nextAttack } from "./further-attacks.ts";
import { giveUpInitiative, takeInitiative } from "./initiative.ts";
import { MAGIC } from "./magic.ts";
import {
  checkClosing,
  checkMove,
  closeOn,
  feetToClose,
  feetToMove,
  hasFoeInReach,
  hasMoved,
  hasRun,
  moveTo,
} from "./movement.ts";
import { diceLeft } from "./pools.ts";
import { foesToShoot, holdsMissile, isMissile, isPressed } from "./shots.ts";
import { isGrappled, isShot, type Flurry } from "./state.ts";
import type { Scene, Weapon } from "./types.ts";
import { treat } from "./wounds.ts";

export function awaitsTurn(scene: Scene, id: string): boolean {
  const { hadTurn, extraTurns } = footingOf(scene, id);
  return (!hadTurn || extraTurns > 0) && isStanding(scene, id);
}

/** Whose turn is next. */
export function current(scene: Scene): string | null {
  return scene.fight.state.order.find((id) => awaitsTurn(scene, id)) ?? null;
}

export function mayRise(scene: Scene, id: string): boolean {
  return footingOf(scene, id).prone && !isKeptDown(scene, id);
}

/** Whether the fighter's turn is worth asking about. If not, it is a forced pass. */
export function hasChoice(scene: Scene, id: string): boolean {
  const { acted, unaware, wantsTurn, extraTurns, dropped } = footingOf(scene, id);
  if (unaware || (acted && extraTurns === 0)) return false;
  if (wantsTurn || extraTurns > 0 || mayRise(scene, id) || scene.fight.playingOn) return true;
  if (dropped.length > 0 && !weaponInHand(scene, id) && drawable(scene, id).length > 0) return true;
  return (
    isStanding(scene, id) && (canStrikeOrMove(scene, id) || hasArchersChoice(scene, id) || hasOtherChoice(scene, id))
  );
}

/** Further attacks, a use that would do some good, or a weapon to draw in place of one that has broken. */
function hasOtherChoice(scene: Scene, id: string): boolean {
  if (foesToLash(scene, id).length > 0 || chooseUse(MAGIC, scene, id, () => 0)) return true;
  const hasBroken = fighterOf(scene, id).items.weapon.some(({ equipped, stats }) => equipped && stats.broken);
  return hasBroken && !weaponInHand(scene, id) && drawable(scene, id).length > 0;
}

/** An archer is asked when they have a shot, and when they are caught with some other weapon to draw. */
function hasArchersChoice(scene: Scene, id: string): boolean {
  if (!holdsMissile(scene, id)) return false;
  if (isPressed(scene, id)) return drawable(scene, id).some((weapon) => !isMissile(weapon));
  return diceLeft(scene, id) > 0 && foesToShoot(scene, id).length > 0;
}

function canStrikeOrMove(scene: Scene, id: string): boolean {
  const { order } = scene.fight.state;
  if (!isSpread(scene)) return order.some(openToAttack(scene, id));
  if (hasMoved(scene, id) || !hasFoeInReach(scene, id)) return true;
  return order.filter(openToAttack(scene, id)).some((foe) => !checkClosing(scene, id, foe));
}

/** Weapons that a turn could bring into hand: stowed, dropped, or held second. */
export function drawable(scene: Scene, id: string): Weapon[] {
  const inHand = weaponInHand(scene, id);
  const { grips, dropped } = footingOf(scene, id);
  const fighter = fighterOf(scene, id);
  return fighter.items.weapon.filter(
    (weapon) =>
      weapon !== inHand &&
      canWield(fighter, weapon) &&
      !weapon.stats.broken &&
      (grips.length === 0 || isDagger(weapon)) &&
      !(dropped.includes(weapon.id) && isKeptDown(scene, id)),
  );
}

type Move<Action> = Extract<TurnAction, { action: Action }>;

function checkFirstAttack(scene: Scene, id: string, move: Move<"attack">): Refusal | null {
  if (isShot(move)) return checkShotPlan(scene, id, move.target, move);
  return (
    checkTarget(scene, id, move.target) ??
    checkClosing(scene, id, move.target, move.via) ??
    checkAttackPlan(scene, id, move.target, move)
  );
}

function checkLashOut(scene: Scene, id: string, { target, via, further = [] }: Move<"lashOut">): Refusal | null {
  if (furtherCount(scene, id) === 0) return refuse("noFurtherAttacks");
  const refusal = checkFurther(scene, id, [target, ...further]);
  return refusal ?? (isStanding(scene, target) ? checkClosing(scene, id, target, via) : refuse("foeIsDown"));
}

/** Why this fighter can't make this move, if they can't. */
export function checkTurnAction(scene: Scene, id: string, move: TurnAction): Refusal | null {
  switch (move.action) {
    case "attack":
      return checkFirstAttack(scene, id, move) ?? (move.further ? checkFurther(scene, id, move.further) : null);
    case "lashOut":
      return checkLashOut(scene, id, move);
    case "move":
      return checkMove(scene, id, move.to);
    case "draw":
      if (hasRun(scene, id)) return refuse("ranTooFar");
      if (drawable(scene, id).some((weapon) => weapon.id === move.weapon)) return null;
      if (!hasHands(fighterOf(scene, id))) return refuse("noHands");
      if (footingOf(scene, id).grips.length > 0) return refuse("inHold");
      return isKeptDown(scene, id) ? refuse("keptDown") : refuse("noWeapon");
    case "help":
      if (!hasHands(fighterOf(scene, id))) return refuse("noHands");
      if (!isPresent(scene, move.target) || !isBleeding(fighterOf(scene, move.target))) return refuse("notBleeding");
      return checkClosing(scene, id, move.target, move.via);
    case "use":
      return hasRun(scene, id) ? refuse("ranTooFar") : checkUse(scene, id, move.item, aimOf(move));
    case "other":
      return move.note.trim() === "" ? refuse("sayWhat") : null;
    case "rise":
      if (!footingOf(scene, id).prone) return refuse("notProne");
      return isKeptDown(scene, id) ? refuse("keptDown") : null;
    case "flee":
      return isGrappled(footingOf(scene, id)) ? refuse("grappling") : null;
    case "pass":
    case "surrender":
      return null;
  }
}

/** The foes over whom the fighter would give up initiative by attacking `target`, or nobody. */
export function forgone(scene: Scene, id: string, target: string | null): string[] {
  const held = footingOf(scene, id).holds.map(({ over }) => over);
  return held.filter((foe) => foe !== target && canAttack(scene, id, foe));
}

/** Closes on the target of an action that has one. If a hidden foe stops them short, all that they can do is pass. */
function closeFor(scene: Scene, id: string, move: TurnAction): TurnAction {
  if (!isSpread(scene) || !("target" in move) || move.target === id) return move;
  if (move.action === "attack" && isShot(move)) return move;
  return closeOn(scene, id, move.target, feetToClose(scene, id), move.via) ? move : { action: "pass" };
}

/** The further attacks that come with a move. */
export function flurryIn(scene: Scene, id: string, move: TurnAction): Flurry | null {
  if (move.action === "attack") return flurryOf(scene, id, move.target, move.further ?? [], isShot(move));
  if (move.action !== "lashOut") return null;
  return flurryOf(scene, id, move.target, [move.target, ...(move.further ?? [])], false);
}

export function* takeTurn(scene: Scene, id: string, chosen: TurnAction): Rolling {
  const footing = footingOf(scene, id);
  if (footing.extraTurns > 0 && (footing.hadTurn || footing.acted)) footing.extraTurns--;
  footing.hadTurn = true;
  footing.wantsTurn = false;
  openCard(scene);
  const yielded = forgone(scene, id, chosen.action === "attack" ? chosen.target : null);
  const move = closeFor(scene, id, chosen);
  if (move.action !== "attack" && move.action !== "lashOut" && move.action !== "use")
    emit(scene, { type: "acted", fighter: id, move });
  for (const foe of yielded) giveUpInitiative(scene, id, foe);
  if (move.action === "pass" && !hasRun(scene, id)) return;
  scene.fight.state.flurry = flurryIn(scene, id, move);
  footing.acted = true;
  switch (move.action) {
    case "lashOut":
      scene.fight.state.exchange = nextAttack(scene, true);
      return yield* playExchange(scene);
    case "attack":
      if (!isShot(move)) takeInitiative(scene, id, move.target);
      scene.fight.state.exchange = { stage: "declared", attack: declare(scene, id, move.target, move) };
      return yield* playExchange(scene);
    case "move":
      return moveTo(scene, id, move.to, feetToMove(scene, id));
    case "pass":
      return;
    case "draw":
      return takeUp(scene, id, move.weapon);
    case "help": {
      const patient = fighterOf(scene, move.target);
      const worst = best(patient.stats.wounds, (wound) => flowOf(patient, wound));
      return treat(scene, move.target, worst ? [worst] : []);
    }
    case "use":
      // Two who trade spells are fighting, and their pools refill no sooner for it.
      scene.fight.state.attacked = true;
      return yield* useItem(MAGIC, scene, id, move.item, aimOf(move));
    case "other":
      scene.fight.state.offScript = { fighter: id, note: move.note };
      return;
    case "rise":
      footing.prone = false;
      return;
    case "flee":
      return setPresence(scene, id, "fled");
    case "surrender":
      return setPresence(scene, id, "surrendered");
  }
}

function takeUp(scene: Scene, id: string, weaponId: string): void {
  const fighter = fighterOf(scene, id);
  const footing = footingOf(scene, id);
  const weapon = fighter.items.weapon.find((each) => each.id === weaponId);
  if (weapon) draw(fighter, weapon);
  footing.drawn = weaponId;
  footing.dropped = without(footing.dropped, weaponId);
}
