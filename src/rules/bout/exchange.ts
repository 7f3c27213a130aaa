import type { Rolling } from "../core/dice.ts";
import { fighterOf } from "../core/scene.ts";
import type { Answer } from "./answers.ts";
import { mostAttackDice } from "./attacks.ts";
import { areFighting, isStanding } from "./battlefield.ts";
import { resolveBlow } from "./blows.ts";
import { canDefend, defend, type Defence } from "./defences.ts";
import { nextAttack } from "./further-attacks.ts";
import { giveUpInitiative, winInitiative } from "./initiative.ts";
import { followsOrders, orderedAnswer, type Reaction } from "./orders.ts";
import { diceLeft } from "./pools.ts";
import { closeBidding, counter, firstBlow, laterBlow, mostSeizeBid, seize } from "./seize.ts";
import { letFly } from "./shots.ts";
import { isOutsideInitiative, isShot, type Attack, type Exchange } from "./state.ts";
import type { Scene } from "./types.ts";

export const OWNER = { to: "owner", sealed: false } as const;

/** The choice that the exchange has come to, if there is a real one. */
function choiceAt(scene: Scene, exchange: Exchange): Reaction | null {
  const { attack } = exchange;
  const { fighter, target } = attack;
  switch (exchange.stage) {
    case "declared": {
      const maySeize = mostSeizeBid(scene, attack) > 0;
      return maySeize || canDefend(scene, target, isShot(attack))
        ? { kind: "defend", fighter: target, attack, maySeize, ...OWNER }
        : null;
    }
    case "bidding":
      // An answer that falls short would only throw dice away.
      if (diceLeft(scene, fighter) < exchange.bid) return null;
      return { kind: "outbid", fighter, seizer: target, bid: exchange.bid, ...OWNER };
    case "countering":
      if (!isStanding(scene, target) || mostAttackDice(scene, target, fighter) === 0) return null;
      return { kind: "counter", fighter: target, target: fighter, first: exchange.seized, ...OWNER };
    case "firstBlow":
    case "laterBlow":
      if (target === exchange.seizer || !canDefend(scene, target, false)) return null;
      return { kind: "defend", fighter: target, attack, maySeize: false, ...OWNER };
  }
}

/** What a person must be asked before the exchange can go on. */
export function questionAt(scene: Scene, exchange: Exchange): Reaction | null {
  const choice = choiceAt(scene, exchange);
  return choice && !followsOrders(fighterOf(scene, choice.fighter)) ? choice : null;
}

/**
 * Plays the exchange on, starting with this answer if there is one, and then any further attacks of the turn, until all
 * are over or a person is needed.
 */
export function* playExchange(scene: Scene, given?: Answer): Rolling {
  const { state } = scene.fight;
  if (state.exchange && given) state.exchange = yield* advance(scene, state.exchange, given);
  for (;;) {
    if (state.flurry) state.exchange ??= nextAttack(scene);
    if (!state.exchange) return;
    const choice = choiceAt(scene, state.exchange);
    if (choice && !followsOrders(fighterOf(scene, choice.fighter))) return;
    state.exchange = yield* advance(scene, state.exchange, choice && orderedAnswer(scene, choice));
  }
}

function* advance(scene: Scene, exchange: Exchange, answer: Answer | null): Rolling<Exchange | null> {
  const { attack } = exchange;
  const defence = answer?.type === "defend" ? defend(scene, attack.target, answer) : null;
  switch (exchange.stage) {
    case "declared":
      return answer?.type === "seize" ? seize(scene, attack, answer) : yield* onlyBlow(scene, attack, defence);
    case "bidding":
      return closeBidding(scene, exchange, answer?.type === "outbid" ? answer : null);
    case "countering":
      // A ruling or an edit can leave a seizer with nothing to strike with. They have still given up their defence.
      return answer?.type === "counter" ? counter(scene, exchange, answer) : yield* onlyBlow(scene, attack, null);
    case "firstBlow":
      return yield* firstBlow(scene, exchange, defence);
    case "laterBlow":
      return yield* laterBlow(scene, exchange, defence);
  }
}

function* onlyBlow(scene: Scene, attack: Attack, defence: Defence | null): Rolling<null> {
  const { fighter, target, manoeuvre } = attack;
  const { outcome } = yield* resolveBlow(scene, attack, defence);
  if (isShot(attack)) letFly(scene, fighter, attack.weapon);
  if (isOutsideInitiative(attack) || !areFighting(scene, fighter, target)) return null;
  if (outcome === "stopped" && defence?.takesInitiative) winInitiative(scene, target, fighter);
  if (outcome === "hit" && manoeuvre && !manoeuvre.takesInitiative) giveUpInitiative(scene, fighter, target);
  return null;
}
