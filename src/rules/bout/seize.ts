import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { AnswerOf, AttackPlan } from "./answers.ts";
import { declare, mostAttackDice } from "./attacks.ts";
import { areFighting, isReady, isStanding } from "./battlefield.ts";
import { resolveBlow } from "./blows.ts";
import type { Defence } from "./defences.ts";
import { pain } from "./fighter.ts";
import { winInitiative } from "./initiative.ts";
import { checkPayment, pay } from "./pools.ts";
import { isOutsideInitiative, isShot, type Attack, type Exchange, type ExchangeAt } from "./state.ts";
import type { Scene } from "./types.ts";

export const SEIZE_COST = 1;

/** The most that the target of an attack could bid and still have a die to strike with: 0 if they can't seize. */
export function mostSeizeBid(scene: Scene, attack: Attack): number {
  const { fighter, target } = attack;
  if (isOutsideInitiative(attack) || footingOf(scene, target).acted || !isReady(scene, target)) return 0;
  return mostAttackDice(scene, target, fighter, SEIZE_COST + 1);
}

export function checkSeize(scene: Scene, attack: Attack, { bid, reserve }: AnswerOf<"seize">): Refusal | null {
  if (isShot(attack)) return refuse("notAgainstShot");
  if (attack.further) return refuse("notAgainstFurther");
  if (scene.fight.state.exchange?.stage !== "declared") return refuse("alreadySeized");
  if (footingOf(scene, attack.target).acted) return refuse("attackUsed");
  if (bid > mostSeizeBid(scene, attack)) return refuse("nothingToStrikeWith");
  return checkPayment(scene, attack.target, SEIZE_COST + bid, reserve);
}

export function seize(scene: Scene, attack: Attack, { bid, reserve }: AnswerOf<"seize">): Exchange {
  const { target } = attack;
  footingOf(scene, target).acted = true;
  emit(scene, { type: "seize", fighter: target, bid, paid: pay(scene, target, SEIZE_COST + bid, reserve) });
  return { stage: "bidding", attack, bid };
}

export function closeBidding(
  scene: Scene,
  { attack, bid }: ExchangeAt<"bidding">,
  answer: AnswerOf<"outbid"> | null,
): Exchange {
  const { fighter, target } = attack;
  if (answer && answer.bid > 0) {
    emit(scene, { type: "outbid", fighter, bid: answer.bid, paid: pay(scene, fighter, answer.bid, answer.reserve) });
  }
  const against = answer?.bid ?? 0;
  const seized = bid > against;
  emit(scene, { type: "seized", fighter: target, bid, against, success: seized });
  return { stage: "countering", attack, seized };
}

export function counter(scene: Scene, { attack, seized }: ExchangeAt<"countering">, plan: AttackPlan): Exchange {
  const seizer = attack.target;
  const theirs = declare(scene, seizer, attack.fighter, plan);
  const [first, later] = seized ? [theirs, attack] : [attack, theirs];
  return { stage: "firstBlow", attack: first, seizer, later };
}

export function* firstBlow(
  scene: Scene,
  { attack, later, seizer }: ExchangeAt<"firstBlow">,
  defence: Defence | null,
): Rolling<Exchange | null> {
  const victim = fighterOf(scene, attack.target);
  const before = pain(victim);
  const { damage } = yield* resolveBlow(scene, attack, defence);
  const lands = isStanding(scene, later.fighter) && isPresent(scene, later.target);
  const left = lands ? Math.max(0, later.dice - Math.max(0, pain(victim) - before)) : 0;
  if (left < later.dice) emit(scene, { type: "faltered", fighter: later.fighter, lost: later.dice - left, left });
  if (left > 0) return { stage: "laterBlow", attack: { ...later, dice: left }, seizer, firstDamage: damage };
  settle(scene, attack.fighter, attack.target);
  return null;
}

export function* laterBlow(
  scene: Scene,
  { attack, firstDamage }: ExchangeAt<"laterBlow">,
  defence: Defence | null,
): Rolling<null> {
  const { damage } = yield* resolveBlow(scene, attack, defence);
  if (damage > firstDamage) settle(scene, attack.fighter, attack.target);
  else settle(scene, attack.target, attack.fighter);
  return null;
}

function settle(scene: Scene, holder: string, over: string): void {
  if (areFighting(scene, holder, over)) winInitiative(scene, holder, over);
}
