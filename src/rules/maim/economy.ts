import { renewMovement, walkedBy } from "../core/ground/distance.ts";
import { footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Action } from "./answers.ts";
import { furtherAttacks } from "./several-attacks.ts";
import type { Turn } from "./state.ts";
import type { Scene } from "./types.ts";

export type Cost = "action" | "move" | "free";

const COSTS: Readonly<Record<Action, Cost>> = {
  attack: "action",
  reload: "action",
  tourniquet: "action",
  item: "action",
  cast: "action",
  other: "action",
  advance: "move",
  retreat: "move",
  move: "move",
  rise: "move",
  draw: "move",
  drop: "free",
  clamp: "free",
  release: "free",
  surrender: "free",
  end: "free",
};

export function costOf({ options }: Scene, action: Action): Cost {
  return options.economy === "twoActions" && COSTS[action] === "move" ? "action" : COSTS[action];
}

/** What it costs at this point in the turn. */
export function costNow(scene: Scene, turn: Turn, action: Action): Cost {
  return action === "attack" && furtherAttacks(turn) > 0 ? "free" : costOf(scene, action);
}

export function checkCost(scene: Scene, turn: Turn, action: Action): Refusal | null {
  const cost = costNow(scene, turn, action);
  if (cost === "action" && turn.actions === 0) return refuse("noAction");
  return cost === "move" && turn.moves === 0 ? refuse("noMove") : null;
}

export function pay(scene: Scene, turn: Turn, action: Action): void {
  const cost = costNow(scene, turn, action);
  if (cost === "action") turn.actions--;
  if (cost !== "move") return;
  turn.moves--;
  footingOf(scene, turn.fighter).moved = true;
}

/** A fresh turn, less what blocks have taken out of it. */
export function openTurn(scene: Scene, id: string): Turn {
  const footing = footingOf(scene, id);
  const two = scene.options.economy === "twoActions";
  const actions = two ? Math.max(0, 2 - footing.owed) : 1;
  const moves = two ? 0 : Math.max(0, 1 - footing.owed);
  footing.owed = 0;
  footing.moved = false;
  if (footing.aimedAt) footing.aimedAt = [];
  renewMovement(scene, id);
  return { fighter: id, actions, moves, dashed: false, paidFeet: 0, struck: [], offScript: null, over: false };
}

/** One action and nothing else. It changes nothing about what the fighter may block. */
export function openExtraTurn(scene: Scene, id: string): Turn {
  const paidFeet = walkedBy(scene, id);
  return {
    fighter: id,
    actions: 1,
    moves: 0,
    dashed: true,
    paidFeet,
    struck: [],
    offScript: null,
    over: false,
    extra: true,
  };
}

/** In the fighter's own turn the action is added to it, even if they had given up the rest. */
export function grantAction({ fight: { state } }: Scene, id: string): void {
  if (state.turn?.fighter === id) Object.assign(state.turn, { actions: state.turn.actions + 1, over: false });
  else (state.extraTurns ??= []).push(id);
}

export function blockCost({ options: { economy } }: Scene): Cost {
  return economy === "twoActions" ? "action" : economy === "movementAction" ? "move" : "free";
}

export function checkBlockCost(scene: Scene, id: string): Refusal | null {
  if (scene.fight.stage !== "running") return null;
  const { moved, lastBlock, owed } = footingOf(scene, id);
  switch (scene.options.economy) {
    case "actionAndMove":
      if (moved) return refuse("movedLastTurn");
      return lastBlock === scene.fight.round ? refuse("alreadyBlocked") : null;
    case "movementAction":
      return owed >= 1 ? refuse("noMove") : null;
    case "twoActions":
      return owed >= 2 ? refuse("noAction") : null;
  }
}

export function payForBlock(scene: Scene, id: string): void {
  if (scene.fight.stage !== "running") return;
  const footing = footingOf(scene, id);
  footing.lastBlock = scene.fight.round;
  if (blockCost(scene) !== "free") footing.owed++;
}
