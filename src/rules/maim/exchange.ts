import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, isPresent } from "../core/scene.ts";
import type { DeedOf, Dodge } from "./answers.ts";
import { attackTerms, commit, blowEdge, locate, rollDamage, swingOf } from "./attack.ts";
import { block, blockingShield, dodge, meansOf, PLAIN_EDGE, strikeArmor, type Means } from "./defence.ts";
import { bandBetween, noteAttack } from "./field.ts";
import { isAsked, orderedBlock, orderedDodge } from "./orders.ts";
import { applyHolds } from "./presses.ts";
import type { Exchange, ExchangeAt } from "./state.ts";
import type { Prompt, Scene } from "./types.ts";
import { wound } from "./wounds.ts";

export function* attack(scene: Scene, id: string, deed: DeedOf<"attack">): Rolling {
  const { target, presses } = deed;
  const terms = attackTerms(scene, id, deed);
  const rolled = yield* commit(scene, id, target, terms);
  applyHolds(scene, id, target, presses);
  noteAttack(scene, id, target);
  const part = yield* locate(scene, fighterOf(scene, target), presses.part);
  const swing = swingOf(fighterOf(scene, id), terms);
  scene.fight.state.exchange = {
    stage: "block",
    attacker: id,
    victim: target,
    part,
    edge: blowEdge(terms),
    swing,
    rolled,
  };
  yield* playExchange(scene);
}

export function meansIn(scene: Scene, { attacker, victim, edge, rolled, riposte }: ExchangeAt<"dodge">): Means {
  return meansOf(scene, victim, edge, bandBetween(scene, attacker, victim), riposte ? rolled : 0);
}

/** What the victim must be asked now, if they have a real choice and no standing order. */
export function defenderQuestion(scene: Scene, exchange: Exchange): Prompt | null {
  const { attacker, victim: fighter, part } = exchange;
  if (!isAsked(fighterOf(scene, fighter), exchange.stage)) return null;
  if (exchange.stage === "block") {
    const shield = blockingShield(scene, fighter, exchange.edge);
    return shield && { kind: "block", fighter, to: "owner", sealed: false, attacker, part, shield: shield.id };
  }
  const { hitDice, parry } = meansIn(scene, exchange);
  if (hitDice === 0) return null;
  const { damage } = exchange;
  return {
    kind: "dodge",
    fighter,
    to: "owner",
    sealed: false,
    attacker,
    part,
    damage,
    hitDice,
    parry: parry?.weapon ?? null,
  };
}

/** Resolves the exchange as far as it can go without asking anyone. */
export function* playExchange(scene: Scene): Rolling {
  const { state } = scene.fight;
  while (state.exchange && !defenderQuestion(scene, state.exchange)) {
    const { exchange } = state;
    const victim = fighterOf(scene, exchange.victim);
    if (exchange.stage === "block") yield* settleBlock(scene, exchange, orderedBlock(victim, exchange.part));
    else
      yield* settleDodge(
        scene,
        exchange,
        orderedDodge(victim, meansIn(scene, exchange), exchange.part, exchange.damage),
      );
  }
}

export function* settleBlock(scene: Scene, exchange: ExchangeAt<"block">, blocks: boolean): Rolling {
  const { attacker, victim, part, edge } = exchange;
  const shield = blocks && blockingShield(scene, victim, edge);
  const { damage, rolled } = yield* rollDamage(scene, attacker, exchange.swing);
  scene.fight.state.exchange = null;
  if (shield) block(scene, victim, shield, edge, damage);
  else
    land(scene, {
      stage: "dodge",
      attacker,
      victim,
      part,
      edge,
      damage,
      rolled: exchange.rolled + rolled,
      riposte: false,
    });
}

/** Meets the armour. Only what gets through is left to be dodged. */
function land(scene: Scene, blow: ExchangeAt<"dodge">): void {
  blow.damage = strikeArmor(scene, blow.victim, blow.part, blow.edge, blow.damage);
  if (blow.damage > 0) scene.fight.state.exchange = blow;
  else emit(scene, { type: "unhurt", fighter: blow.victim });
}

export function* settleDodge(scene: Scene, exchange: ExchangeAt<"dodge">, choice: Dodge): Rolling {
  const { attacker, victim, rolled } = exchange;
  const { left, returned } = yield* dodge(scene, victim, meansIn(scene, exchange), choice, exchange.damage);
  scene.fight.state.exchange = null;
  yield* wound(scene, victim, exchange.part, left);
  if (returned === 0 || !isPresent(scene, attacker)) return;
  emit(scene, { type: "riposte", fighter: victim, target: attacker, damage: returned });
  const part = yield* locate(scene, fighterOf(scene, attacker), null);
  land(scene, {
    stage: "dodge",
    attacker: victim,
    victim: attacker,
    part,
    edge: PLAIN_EDGE,
    damage: returned,
    rolled,
    riposte: true,
  });
}
