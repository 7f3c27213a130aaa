import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf, isPresent, openCard, setPresence } from "../core/scene.ts";
import { best, refuse, without, type Refusal } from "../core/values.ts";
import type { TurnAction } from "./answers.ts";
import { canAttack, checkAttackPlan, checkTarget, declare, openToAttack } from "./attacks.ts";
import { isStanding, weaponInHand } from "./battlefield.ts";
import { playExchange } from "./exchange.ts";
import { draw, flowOf, isBleeding } from "./fighter.ts";
import { giveUpInitiative, takeInitiative } from "./initiative.ts";
import type { Scene, Weapon } from "./types.ts";
import { treat } from "./wounds.ts";

export function awaitsTurn(scene: Scene, id: string): boolean {
  return !footingOf(scene, id).hadTurn && isStanding(scene, id);
}

/** Whose turn is next. */
export function current(scene: Scene): string | null {
  return scene.fight.state.order.find((id) => awaitsTurn(scene, id)) ?? null;
}

/** Whether the fighter's turn is worth asking about. If not, it is a forced pass. */
export function hasChoice(scene: Scene, id: string): boolean {
  const { acted, unaware, wantsTurn, prone, dropped } = footingOf(scene, id);
  if (acted || unaware) return false;
  if (wantsTurn || prone || scene.fight.playingOn) return true;
  if (dropped.length > 0 && !weaponInHand(scene, id)) return true;
  return isStanding(scene, id) && scene.fight.state.order.some(openToAttack(scene, id));
}

/** Weapons that a turn could bring into hand: stowed, dropped, or held second. */
export function drawable(scene: Scene, id: string): Weapon[] {
  const inHand = weaponInHand(scene, id);
  return fighterOf(scene, id).items.weapon.filter((weapon) => weapon !== inHand);
}

/** Why this fighter can't make this move, if they can't. */
export function checkTurnAction(scene: Scene, id: string, move: TurnAction): Refusal | null {
  switch (move.action) {
    case "attack":
      return checkTarget(scene, id, move.target) ?? checkAttackPlan(scene, id, move.target, move);
    case "draw":
      return drawable(scene, id).some((weapon) => weapon.id === move.weapon) ? null : refuse("noWeapon");
    case "help":
      return isPresent(scene, move.target) && isBleeding(fighterOf(scene, move.target)) ? null : refuse("notBleeding");
    case "other":
      return move.note.trim() === "" ? refuse("sayWhat") : null;
    case "rise":
      return footingOf(scene, id).prone ? null : refuse("notProne");
    case "flee":
      return footingOf(scene, id).grappled ? refuse("grappling") : null;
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

export function* takeTurn(scene: Scene, id: string, move: TurnAction): Rolling {
  const footing = footingOf(scene, id);
  footing.hadTurn = true;
  footing.wantsTurn = false;
  openCard(scene);
  if (move.action !== "attack") emit(scene, { type: "acted", fighter: id, move });
  for (const foe of forgone(scene, id, move.action === "attack" ? move.target : null)) giveUpInitiative(scene, id, foe);
  if (move.action === "pass") return;
  footing.acted = true;
  switch (move.action) {
    case "attack":
      takeInitiative(scene, id, move.target);
      scene.fight.state.exchange = { stage: "declared", attack: declare(scene, id, move.target, move) };
      return yield* playExchange(scene);
    case "draw":
      return takeUp(scene, id, move.weapon);
    case "help": {
      const worst = best(fighterOf(scene, move.target).stats.wounds, flowOf);
      return treat(scene, move.target, worst ? [worst] : []);
    }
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
