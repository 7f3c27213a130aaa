import { aimCost, likelyAim, plainPlan, type Aim, type Pairing } from "../../../rules/bout/aim.ts";
import type { TurnAction } from "../../../rules/bout/answers.ts";
import { attackFrom } from "../../../rules/bout/attacks.ts";
import { areFighting, isStanding } from "../../../rules/bout/battlefield.ts";
import { holdsInitiative } from "../../../rules/bout/initiative.ts";
import { checkClosing, closingTrip } from "../../../rules/bout/movement.ts";
import { chanceToHarm } from "../../../rules/bout/odds.ts";
import { poolLeft, shortfall } from "../../../rules/bout/pools.ts";
import { reachCost } from "../../../rules/bout/reach.ts";
import { checkFlight, foesToShoot } from "../../../rules/bout/shots.ts";
import type { Attack } from "../../../rules/bout/state.ts";
import { roundArmor } from "../../../rules/bout/technique-tactics.ts";
import type { Bout, Scene } from "../../../rules/bout/types.ts";
import { isSpread } from "../../../rules/core/ground/distance.ts";
import { areFoes, everyone, fighterOf, isPresent, knowsOf } from "../../../rules/core/scene.ts";
import { t } from "../../lib/words.ts";
import type { Ask, Option } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { askVia, nearestFirst, withTrip } from "../../views/ground.ts";
import { fighterOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { draftAttack, isFoiledByArmor } from "./attack-form.ts";

/** The attack that a fighter makes on their turn: its target, the way there, and the dice that are filled in. */
export function attackMove(
  context: ViewContext<Bout>,
  fighter: string,
  ask: Ask,
  targets: Option[],
  sentence: string,
): Form<TurnAction> {
  const { scene } = context;
  const ids = targets.map(({ value }) => value);
  const worthwhile = ids.filter((id) => isWorthAttacking(scene, fighter, id));
  const likely =
    ids.find((id) => id === context.target) ??
    worthwhile.find((id) => holdsInitiative(scene, fighter, id)) ??
    worthwhile[0] ??
    ids.find((id) => isKnown(scene, fighter, id));
  const target = ask.select("target", t("form.target"), targets, likely) ?? fighter;
  const way = askVia(context, ask, fighter, closingTrip(scene, fighter, target));
  const dice = likelyDice(scene, { fighter, target });
  const plan = plainPlan(scene, fighter, target, suggestedAim(scene, { fighter, target }, dice), dice);
  const reserve = fighterOf(scene, fighter).pc ? 0 : plan.reserve;
  const drafted = draftAttack(context, ask, { fighter, target }, { ...plan, reserve });
  const form = mapAnswers({ ...drafted, sentence }, (chosen): TurnAction => ({
    action: "attack",
    target,
    ...chosen,
    ...way,
  }));
  const trip = closingTrip(scene, fighter, target, way.via);
  // An attack that falls short is refused, and its button says why.
  return trip.shortfall ? form : withTrip(scene, form, trip);
}

export function shotMove(context: ViewContext<Bout>, fighter: string, ask: Ask, sentence: string): Form<TurnAction> {
  const { scene } = context;
  const foes = fighterOptions(context, (id) => isPresent(scene, id) && areFoes(scene, fighter, id));
  const targets = nearestFirst(context, fighter, foes, (id) => checkFlight(scene, fighter, id));
  const [ids, open] = [targets.map(({ value }) => value), foesToShoot(scene, fighter)];
  const likely =
    ids.find((id) => id === context.target) ??
    ids.find((id) => open.includes(id)) ??
    ids.find((id) => knowsOf(scene, fighter, id));
  const target = ask.select("target", t("form.target"), targets, likely);
  if (target === null) return { sentence, notes: [t("bout.ask.noFoe")], choices: [] };
  const pair = { fighter, target, shot: true };
  const dice = likelyDice(scene, pair);
  const reserve = fighterOf(scene, fighter).pc ? 0 : shortfall(scene, fighter, dice);
  const { stroke, zone } = likelyAim(scene, pair, dice);
  const drafted = draftAttack(context, ask, pair, { stroke, zone, dice, reserve });
  return mapAnswers({ ...drafted, sentence }, (plan) => ({ action: "attack", target, ...plan }));
}

/** Where positions count, even a GM's form never sends a fighter after a foe whom they can't know of. */
function isKnown(scene: Scene, id: string, target: string): boolean {
  return !isSpread(scene) || knowsOf(scene, id, target);
}

/** An attack that would need a player's reserve is theirs to choose, and is never the one filled in. */
export function isWorthAttacking(scene: Scene, id: string, target: string): boolean {
  if (!isStanding(scene, target) || !isKnown(scene, id, target) || checkClosing(scene, id, target)) return false;
  return !fighterOf(scene, id).pc || poolLeft(scene, id) > reachCost(scene, id, target);
}

/** The plain blow that armour stops least, or a technique that wounds and does better. */
function suggestedAim(scene: Scene, pair: Pairing, dice: number): Aim {
  const plain = likelyAim(scene, pair, dice);
  return roundArmor(scene, pair, likelyAim(scene, pair, Math.max(1, poolLeft(scene, pair.fighter)))) ?? plain;
}

/** Half the pool, unless it is about to refill and nobody else could make use of the opening. */
function usualDice(scene: Scene, id: string, target: string, dice: number): number {
  const others = everyone(scene).some((foe) => foe !== target && areFighting(scene, id, foe));
  return Math.max(1, scene.fight.state.bout === 2 && !others ? dice : Math.ceil(dice / 2));
}

/** The chance of a wound that is worth being left with an empty pool. */
const WORTH_THE_POOL = 0.2;

/** The usual dice, unless armour would foil those and the whole pool has a real chance of getting through. */
function likelyDice(scene: Scene, pair: Pairing): number {
  const { fighter, target } = pair;
  const attackWith = (dice: number): Attack => {
    const aim = suggestedAim(scene, pair, dice);
    return attackFrom(scene, fighter, target, plainPlan(scene, fighter, target, aim, dice));
  };
  const all = poolLeft(scene, fighter) - aimCost(scene, fighter, target, suggestedAim(scene, pair, 1));
  const usual = usualDice(scene, fighter, target, all);
  const foiled = all > usual && isFoiledByArmor(scene, attackWith(usual));
  return foiled && chanceToHarm(scene, attackWith(all)) >= WORTH_THE_POOL ? all : usual;
}
