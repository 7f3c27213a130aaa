import { fighterOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import { likelyAim } from "./aim.ts";
import type { Answer, AnswerOf } from "./answers.ts";
import { chancePerDie, modifiedTn } from "./checks.ts";
import { guardsOf, type Terms } from "./defences.ts";
import { diceLeft, poolLeft, shortfall } from "./pools.ts";
import { reachCost } from "./reach.ts";
import { mostSeizeBid, SEIZE_COST } from "./seize.ts";
import { worthSeizing } from "./seize-tactics.ts";
import { DEFAULT_ORDERS, type Orders } from "./sheet.ts";
import { isShot, type Attack } from "./state.ts";
import type { Fighter, Prompt, Scene } from "./types.ts";

export type Reaction = Extract<Prompt, { kind: "defend" | "outbid" | "counter" }>;

/** What a player is offered never touches their reserve. */
const PLAYER_ORDERS: Readonly<Orders> = { ...DEFAULT_ORDERS, answer: "best", useReserve: false };

export function followsOrders(fighter: Fighter): boolean {
  return !fighter.pc && fighter.stats.orders.answer !== "ask";
}

function ordersOf(scene: Scene, id: string): Readonly<Orders> {
  const fighter = fighterOf(scene, id);
  return fighter.pc ? PLAYER_ORDERS : fighter.stats.orders;
}

function budget(scene: Scene, id: string, orders = ordersOf(scene, id)): number {
  return orders.useReserve ? diceLeft(scene, id) : poolLeft(scene, id);
}

/** How a fighter's standing orders answer. For someone who is asked, it is the answer to fill in. */
export function orderedAnswer(scene: Scene, prompt: Reaction): Answer {
  const id = prompt.fighter;
  switch (prompt.kind) {
    case "defend": {
      const seizing = prompt.maySeize && orderedSeize(scene, prompt.attack);
      return seizing || (orderedDefence(scene, prompt.attack) ?? { type: "nothing" });
    }
    case "outbid": {
      const bid = prompt.bid <= budget(scene, id) ? prompt.bid : 0;
      return { type: "outbid", bid, reserve: shortfall(scene, id, bid) };
    }
    case "counter":
      return orderedCounter(scene, id, prompt.target);
  }
}

/** The best defence that the target could make by keeping nothing back. */
export function utmostDefence(scene: Scene, attack: Attack): AnswerOf<"defend"> | null {
  return orderedDefence(scene, attack, { answer: "best", dice: "all", useReserve: true });
}

export function orderedDefence(
  scene: Scene,
  attack: Attack,
  orders = ordersOf(scene, attack.target),
): AnswerOf<"defend"> | null {
  const id = attack.target;
  if (orders.answer === "nothing") return null;
  // What a manoeuvre does is only text, so nothing but a person can tell when one is worth its cost.
  const plain = guardsOf(scene, id, isShot(attack)).filter(({ guard }) => guard.kind !== "manoeuvre");
  const named = plain.filter(({ guard }) => guard.kind === orders.answer);
  const most = orders.dice === "half" ? Math.ceil(budget(scene, id, orders) / 2) : budget(scene, id, orders);
  const wanted = orders.dice === "match" ? attack.dice * chancePerDie(attack.tn) + 1 : Infinity;
  const plan = ({ guard, tn, cost }: Terms) => {
    const chance = chancePerDie(modifiedTn(scene, id, tn, 0));
    // The allowance keeps a quotient such as 3 / 0.3 from rounding up to one die too many.
    const dice = Math.min(most - cost, Math.ceil(wanted / chance - 1e-9));
    return { guard, dice, total: dice + cost, expected: Math.min(wanted, dice * chance) };
  };
  const plans = (named.length > 0 ? named : plain).map(plan).filter(({ dice }) => dice > 0);
  const chosen = best(plans, ({ expected, total }) => expected - total / 10_000);
  if (!chosen) return null;
  return {
    type: "defend",
    guard: chosen.guard,
    dice: chosen.dice,
    reserve: shortfall(scene, id, chosen.total),
    modifier: 0,
  };
}

/** Seizes only with a bid that the attacker can't match: whenever it can if that is the order, or when it seems worth while if that is left to them. */
function orderedSeize(scene: Scene, attack: Attack): AnswerOf<"seize"> | null {
  const id = attack.target;
  const [fighter, { answer }] = [fighterOf(scene, id), ordersOf(scene, id)];
  const withheld = diceLeft(scene, id) - budget(scene, id);
  if (answer === "judge") return worthSeizing(scene, attack, fighter.temperament, withheld);
  const bid = diceLeft(scene, attack.fighter) + 1;
  if (answer !== "seize" || bid > mostSeizeBid(scene, attack) - withheld) return null;
  return { type: "seize", bid, reserve: shortfall(scene, id, SEIZE_COST + bid) };
}

/** A seizer has no defence to save dice for, so they strike with all that their orders allow. */
export function orderedCounter(scene: Scene, id: string, target: string): AnswerOf<"counter"> {
  const cost = reachCost(scene, id, target);
  const dice = Math.max(1, budget(scene, id) - cost);
  const { stroke, zone } = likelyAim(scene, { fighter: id, target }, dice);
  return {
    type: "counter",
    stroke,
    zone,
    manoeuvre: null,
    dice,
    reserve: shortfall(scene, id, dice + cost),
    modifier: 0,
  };
}
