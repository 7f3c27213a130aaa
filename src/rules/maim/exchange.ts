import type { Rolling } from "../core/dice.ts";
import { inReach } from "../core/ground/distance.ts";
import { afterHit } from "../core/magic/uses.ts";
import { fighterOf } from "../core/scene.ts";
import type { Dodge, TurnActionOf } from "./answers.ts";
import { attackTerms, rollDamage } from "./attack.ts";
import { bandBetween } from "./battlefield.ts";
import { launch, meet, suffer, type Hit, type Landing } from "./blow.ts";
import { blockingShield, meansOf, type Means } from "./defence.ts";
import { MAGIC } from "./magic.ts";
import { isAsked, orderedBlock, orderedDodge } from "./orders.ts";
import type { Exchange, ExchangeAt } from "./state.ts";
import type { Prompt, Scene } from "./types.ts";

export function* attack(scene: Scene, id: string, deed: TurnActionOf<"attack">): Rolling {
  const { target, weapon } = deed;
  const { part, edge, swing, rolled } = yield* launch(scene, id, target, attackTerms(scene, id, deed));
  scene.fight.state.exchange = { stage: "block", attacker: id, victim: target, weapon, part, edge, swing, rolled };
  yield* playExchange(scene);
}

/** A blow that has been struck lands even if the two are then dragged apart, but there is no parry and so no riposte. */
export function meansIn(scene: Scene, { attacker, victim, edge, rolled, riposte }: ExchangeAt<"dodge">): Means {
  const traits = edge.parriable && !inReach(scene, attacker, victim) ? { ...edge, parriable: false } : edge;
  return meansOf(scene, victim, traits, bandBetween(scene, attacker, victim), riposte ? rolled : 0);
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

/** Who strikes whom, and with what. */
type Parties = Pick<Exchange, "attacker" | "victim" | "weapon">;

function landingOf(scene: Scene, { attacker, victim, weapon = null }: Parties): Landing | undefined {
  if (!fighterOf(scene, attacker).powers) return undefined;
  return (result) => afterHit(MAGIC, scene, attacker, weapon, victim, result);
}

export function* settleBlock(scene: Scene, exchange: ExchangeAt<"block">, blocks: boolean): Rolling {
  const { attacker, victim, part, edge } = exchange;
  const { damage, rolled } = yield* rollDamage(scene, attacker, exchange.swing);
  const through = yield* meet(scene, victim, attacker, { part, edge, damage }, blocks, landingOf(scene, exchange));
  scene.fight.state.exchange = through && awaitingDodge(exchange, through, exchange.rolled + rolled, false);
}

export function* settleDodge(scene: Scene, exchange: ExchangeAt<"dodge">, choice: Dodge): Rolling {
  const { attacker, victim, rolled } = exchange;
  const means = meansIn(scene, exchange);
  const riposte = yield* suffer(scene, victim, attacker, exchange, means, choice, landingOf(scene, exchange));
  const back = { attacker: victim, victim: attacker, weapon: means.parry?.weapon ?? null };
  const through = riposte && (yield* meet(scene, attacker, victim, riposte, false, landingOf(scene, back)));
  scene.fight.state.exchange = through && awaitingDodge(back, through, rolled, true);
}

function awaitingDodge(
  { attacker, victim, weapon = null }: Parties,
  hit: Hit,
  rolled: number,
  riposte: boolean,
): Exchange {
  const { part, edge, damage } = hit;
  return { stage: "dodge", attacker, victim, weapon, part, edge, damage, rolled, riposte };
}
