import type { Rolling } from "../core/dice.ts";
import { isSpread } from "../core/ground/distance.ts";
import type { Destination } from "../core/ground/ground.ts";
import { emit, everyone, fighterOf, footingOf, isPresent, openCard, setPresence } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { NO_PRESSES, type TurnAction, type TurnActionOf } from "./answers.ts";
import { approachOf, checkApproach, foresee } from "./approach.ts";
import { checkAttack, mustClose } from "./attack.ts";
import { foesOf, isProne } from "./battlefield.ts";
import { checkClamp, checkTourniquet, clamp, isClampedBy, release, tieTourniquet } from "./bleeding.ts";
import { checkClosing, checkWalk, isWalk } from "./course.ts";
import { checkDraw, draw, heldItem } from "./drawing.ts";
import { checkCost, costOf, pay } from "./economy.ts";
import { attack } from "./exchange.ts";
import { canStand } from "./fighter.ts";
import { forgoSpareFeet } from "./footwork.ts";
import { armsHolding, gripOf, holdable, holds } from "./hands.ts";
import { checkMove, move } from "./movement.ts";
import { countAttack } from "./several-attacks.ts";
import { PARTS } from "./sheet.ts";
import type { Turn } from "./state.ts";
import { closeToStrike, walk } from "./travel.ts";
import type { Scene } from "./types.ts";
import { checkUsing, use } from "./uses.ts";
import { checkWeapon, letGo, weaponOf } from "./weapons.ts";

/** Why the fighter whose turn it is can't do this, if they can't. */
export function checkTurnAction(scene: Scene, turn: Turn, deed: TurnAction): Refusal | null {
  const approach = approachOf(scene, turn, deed);
  if (!approach) return checkInPlace(scene, turn, deed);
  const after = foresee(scene, turn, approach);
  return checkApproach(scene, turn, approach) ?? checkInPlace(after.scene, after.turn, deed);
}

function checkInPlace(scene: Scene, turn: Turn, deed: TurnAction): Refusal | null {
  if (deed.action === "move" || (isSpread(scene) && isWalk(deed))) return checkWalk(scene, turn, deed);
  const refusal = checkCost(scene, turn, deed.action);
  if (refusal) return refusal;
  const id = turn.fighter;
  const fighter = fighterOf(scene, id);
  switch (deed.action) {
    case "attack":
      return checkAttack(scene, id, deed) ?? checkClosing(scene, turn, deed);
    case "advance":
    case "retreat":
      return checkMove(scene, turn, deed);
    case "rise":
      if (!isProne(scene, id)) return refuse("notProne");
      return canStand(fighter) ? null : refuse("maimedLeg");
    case "draw":
      return checkDraw(scene, id, deed.item);
    case "drop": {
      const item = heldItem(scene, id, deed.item);
      return item && holds(gripOf(fighter), item) ? null : refuse("notInHand");
    }
    case "reload": {
      const stats = weaponOf(fighter, deed.item)?.stats;
      return checkWeapon(scene, id, deed.item) ?? (stats?.reloads && stats.unloaded ? null : refuse("notUnloaded"));
    }
    case "clamp":
      return checkClamp(scene, id, deed.target, deed.part);
    case "release":
      return isClampedBy(scene, id, deed.target, deed.part) ? null : refuse("notClamped");
    case "tourniquet":
      return checkTourniquet(scene, id, deed.target, deed.part);
    case "item":
    case "cast":
      return checkUsing(scene, id, deed);
    case "other":
      if (deed.note.trim() === "") return refuse("sayWhat");
      return deed.target === null || isPresent(scene, deed.target) ? null : refuse("targetGone");
    case "surrender":
    case "end":
      return null;
  }
}

export function plainAttack(target: string, weapon: string | null, thrown = false): TurnActionOf<"attack"> {
  return { action: "attack", target, weapon, thrown, presses: NO_PRESSES, brutal: false, modifier: 0 };
}

/** Everywhere that a move can be sent without picking a spot. */
function destinations(scene: Scene): Destination[] {
  const { way, places } = scene.fight.ground;
  if (way === "places") return places.map((place) => ({ kind: "place", place }));
  return way === "map"
    ? [{ kind: "away" }, ...everyone(scene).map((fighter) => ({ kind: "toward", fighter }) as const)]
    : [];
}

/** Everything that can be done now without words, a spot or a verdict. Attacks are listed with no Presses spent. */
export function legalTurnActions(scene: Scene, turn: Turn): TurnAction[] {
  const fighter = fighterOf(scene, turn.fighter);
  const deeds: TurnAction[] = [];
  for (const target of foesOf(scene, turn.fighter)) {
    for (const { id } of fighter.items.weapon) deeds.push(plainAttack(target, id), plainAttack(target, id, true));
    deeds.push(plainAttack(target, null));
    for (const dash of [false, true]) deeds.push({ action: "advance", target, dash });
  }
  for (const dash of [false, true]) deeds.push({ action: "retreat", dash });
  for (const to of destinations(scene)) for (const dash of [false, true]) deeds.push({ action: "move", to, dash });
  for (const { id } of holdable(fighter))
    for (const action of ["draw", "drop", "reload"] as const) deeds.push({ action, item: id });
  for (const target of everyone(scene))
    for (const part of PARTS.filter((each) => fighterOf(scene, target).stats.parts[each].wounds > 0))
      for (const action of ["clamp", "release", "tourniquet"] as const) deeds.push({ action, target, part });
  for (const deed of deeds.filter((each) => each.action === "attack"))
    if (mustClose(scene, turn.fighter, deed)) deeds.push({ ...deed, dash: true });
  deeds.push({ action: "rise" }, { action: "surrender" }, { action: "end" });
  return deeds.filter((deed) => !checkTurnAction(scene, turn, deed));
}

export function perform(scene: Scene, turn: Turn, deed: TurnAction): Rolling {
  const approach = approachOf(scene, turn, deed);
  return approach ? performAfter(scene, turn, approach, deed) : performInPlace(scene, turn, deed);
}

/** If a hidden foe spoils the approach, the move is spent and the rest of the turn is kept. */
function* performAfter(scene: Scene, turn: Turn, approach: TurnAction, deed: TurnAction): Rolling {
  yield* performInPlace(scene, turn, approach);
  if (checkInPlace(scene, turn, deed)) turn.over = false;
  else yield* performInPlace(scene, turn, deed);
}

function* performInPlace(scene: Scene, turn: Turn, deed: TurnAction): Rolling {
  const id = turn.fighter;
  const fighter = fighterOf(scene, id);
  if (deed.action === "end") {
    turn.over = true;
    return;
  }
  openCard(scene);
  if (deed.action === "move" || (isSpread(scene) && isWalk(deed))) {
    emit(scene, { type: "acted", fighter: id, deed });
    return yield* walk(scene, turn, deed);
  }
  if (deed.action === "attack" && mustClose(scene, id, deed) && !(yield* closeToStrike(scene, turn, deed))) return;
  pay(scene, turn, deed.action);
  if (isSpread(scene) && costOf(scene, deed.action) !== "free") forgoSpareFeet(scene, turn);
  if (deed.action === "attack") {
    turn.struck.push(...armsHolding(fighter, deed.weapon));
    countAttack(fighter, turn, deed.weapon);
    return yield* attack(scene, id, deed);
  }
  if (deed.action === "item" || deed.action === "cast") return yield* use(scene, turn, deed);
  emit(scene, { type: "acted", fighter: id, deed });
  switch (deed.action) {
    case "advance":
    case "retreat":
      return yield* move(scene, turn, deed);
    case "rise":
      footingOf(scene, id).prone = false;
      return;
    case "draw":
    case "drop":
    case "reload":
      return handle(scene, id, deed);
    case "clamp":
      return clamp(scene, id, deed.target, deed.part);
    case "release":
      return release(scene, deed.target, deed.part);
    case "tourniquet":
      return tieTourniquet(scene, id, deed.target, deed.part);
    case "other":
      turn.offScript = deed;
      return;
    case "surrender":
      return setPresence(scene, id, "surrendered");
  }
}

function handle(scene: Scene, id: string, deed: TurnActionOf<"draw" | "drop" | "reload">): void {
  const item = heldItem(scene, id, deed.item);
  if (!item) return;
  if (deed.action === "draw") draw(scene, id, item);
  else if (deed.action === "drop") letGo(scene, id, item);
  else if ("unloaded" in item.stats) item.stats.unloaded = false;
}
