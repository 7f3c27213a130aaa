import { paceUnderLoad } from "../core/carrying.ts";
import { feetLeft, isSpread, rangeOf, speedOf, walkedBy } from "../core/ground/distance.ts";
import { SLACK } from "../core/ground/routes.ts";
import type { Allowance, Footwork } from "../core/ruleset.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { closeFoes, isProne, isStanding, setBand } from "./battlefield.ts";
import { checkDraw } from "./drawing.ts";
import { costNow, costOf, pay } from "./economy.ts";
import type { Turn } from "./state.ts";
import type { Maim, Scene } from "./types.ts";
import { isMissile, weaponsInHand } from "./weapons.ts";

/** What a turn's moves come to in feet, when positions count. */

/** The feet that one move covers. The prone crawl, and so does anyone with a maimed leg. */
export function speedIn(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  return (speedOf(fighter) * paceUnderLoad(fighter)) / (isProne(scene, id) ? 2 : 1);
}

/** Whether a conscious foe is at Close, so that it takes a move to get back to Standard before going anywhere. */
export function isHemmedIn(scene: Scene, id: string): boolean {
  return closeFoes(scene, id).some((foe) => isStanding(scene, foe));
}

/** The moves that the turn can still pay for, with or without keeping back an action for an attack. */
export function movesLeft(scene: Scene, turn: Turn, attacking = false): number {
  if (costOf(scene, "move") === "move") return turn.moves;
  return Math.max(0, turn.actions - Number(attacking && costNow(scene, turn, "attack") === "action"));
}

/** The rest of a move that has been paid for and partly walked. */
export function spareFeet(scene: Scene, turn: Turn): number {
  const feet = isSpread(scene) ? feetLeft(scene, turn.fighter, turn.paidFeet) : 0;
  return feet > SLACK && !isHemmedIn(scene, turn.fighter) ? feet : 0;
}

export function forgoSpareFeet(scene: Scene, turn: Turn): void {
  turn.paidFeet = walkedBy(scene, turn.fighter);
}

/** How far the fighter whose turn it is could go by spending this many more moves. */
export function feetFor(scene: Scene, turn: Turn, moves: number): number {
  const walking = Math.max(0, moves - Number(isHemmedIn(scene, turn.fighter)));
  return spareFeet(scene, turn) + walking * speedIn(scene, turn.fighter);
}

function ownTurn(scene: Scene, id: string): Turn | null {
  const { turn } = scene.fight.state;
  return turn?.fighter === id && !turn.over && isStanding(scene, id) ? turn : null;
}

/** A drag rolls no dice, so the move that a Hit Die could buy is not counted. */
function allowance(scene: Scene, id: string): Allowance | null {
  const turn = ownTurn(scene, id);
  if (!turn) return null;
  if (footingOf(scene, id).heldBy !== null) return { withAttack: 0, most: 0 };
  return {
    withAttack: feetFor(scene, turn, movesLeft(scene, turn, true)),
    most: feetFor(scene, turn, movesLeft(scene, turn)),
  };
}

function dragged(scene: Scene, id: string): void {
  const turn = ownTurn(scene, id);
  if (!turn) return;
  if (isHemmedIn(scene, id) && movesLeft(scene, turn) > 0) pay(scene, turn, "move");
  for (const foe of closeFoes(scene, id)) setBand(scene, id, foe, "standard");
  const walked = walkedBy(scene, id);
  while (walked > turn.paidFeet + SLACK && movesLeft(scene, turn) > 0) {
    pay(scene, turn, "move");
    turn.paidFeet += speedIn(scene, id);
  }
  turn.paidFeet = Math.max(turn.paidFeet, walked);
  footingOf(scene, id).moved = true;
}

/** A missile weapon counts if it is in hand or could be drawn. */
function range(scene: Scene, id: string): number {
  const held = weaponsInHand(scene, id);
  const missiles = fighterOf(scene, id).items.weapon.filter(
    (weapon) => isMissile(weapon) && (held.includes(weapon) || !checkDraw(scene, id, weapon.id)),
  );
  return Math.max(0, ...missiles.map((weapon) => rangeOf(weapon, "shot")));
}

export const footwork: Footwork<Maim> = { turnPrompts: ["turn"], allowance, dragged, range };
