import { callHook, expireEffectsAtStart } from "../compat.ts";
import type { LiveFight } from "../fight/live.ts";
import { activeView } from "../rulesets/index.ts";
import { asExtra } from "../words.ts";
import { requireSeat } from "./seat.ts";

/** Core sorts by initiative alone, so a place in the order rides along as a fraction too small to show. */
const PLACE = 0.0001;

export async function mirrorInitiative({ combat, stage, isRunning }: LiveFight): Promise<void> {
  const { places } = activeView().rules.order(stage.scene);
  const wanted = new Map(
    places.map(({ fighter, initiative }, index) => [
      fighter,
      initiative === null || !isRunning ? null : Number((initiative + (places.length - index) * PLACE).toFixed(4)),
    ]),
  );
  const updates = combat.combatants.contents
    .map(({ id }) => ({ _id: id ?? "", initiative: wanted.get(id ?? "") ?? null }))
    .filter(({ _id, initiative }) => combat.combatants.get(_id)?.initiative !== initiative);
  requireSeat();
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

export interface Position {
  round: number;
  turn: number | null;
}

export function positionOf({ combat, stage, isRunning }: LiveFight): Position {
  const { current } = activeView().rules.order(stage.scene);
  const turn = isRunning ? combat.turns.findIndex(({ id }) => id === current) : -1;
  return { round: stage.scene.fight.round, turn: turn < 0 ? null : turn };
}

/** Fires the hook that core's own buttons would, before the write as they do. */
export function announce(combat: Combat.Stored, next: Position): void {
  if (combat.round === 0 && next.round > 0) callHook("combatStart", combat, next);
  else if (next.round !== combat.round)
    callHook("combatRound", combat, next, { direction: Math.sign(next.round - combat.round) });
  else if (next.turn !== combat.turn)
    callHook("combatTurn", combat, next, { direction: (next.turn ?? Infinity) < (combat.turn ?? -1) ? -1 : 1 });
}

/** Core does these as each turn starts, and in a phase of sealed answers it is nobody's turn. */
export function startRound(combat: Combat.Stored, previous: number): void {
  asExtra("clear the tokens' paths", () => combat.clearMovementHistories());
  if (previous === 0) asExtra("end the effects that last until a fight", () => expireEffectsAtStart(combat));
}
