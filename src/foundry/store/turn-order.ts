import { callHook, expireEffectsAtStart } from "../lib/compat.ts";
import { asExtra } from "../lib/words.ts";
import type { FightFields } from "./stored-fight.ts";
import type { Position, Stamp } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

/** Core's initiative, round and turn only mirror the fight, for core's own displays and for modules. */

export function writeOrder(
  combat: Combat.Stored,
  initiatives: Map<string, number | null>,
  revived: string[],
  stamp: Stamp,
): Promise<void> {
  const wanted = ({ id, defeated }: Combatant): { initiative: number | null; defeated: boolean } => ({
    initiative: initiatives.get(id ?? "") ?? null,
    defeated: defeated && !revived.includes(id ?? ""),
  });
  const changed = combat.combatants.filter(
    (each) => wanted(each).initiative !== each.initiative || wanted(each).defeated !== each.defeated,
  );
  return toExisting(
    changed,
    () => {},
    (left) =>
      combat.updateEmbeddedDocuments(
        "Combatant",
        left.map((each) => ({ _id: each.id ?? "", ...wanted(each) })),
        stamped(stamp),
      ),
  );
}

/** Fires the hook that core's own buttons would, before the write as they do. */
function announce(combat: Combat.Stored, next: { round: number; turn: number | null }): void {
  if (combat.round === 0 && next.round > 0) callHook("combatStart", combat, next);
  else if (next.round !== combat.round)
    callHook("combatRound", combat, next, { direction: Math.sign(next.round - combat.round) });
  else if (next.turn !== combat.turn)
    callHook("combatTurn", combat, next, { direction: (next.turn ?? Infinity) < (combat.turn ?? -1) ? -1 : 1 });
}

export async function writeFight(combat: Combat.Stored, system: FightFields, position: Position | null): Promise<void> {
  const [before, index] = [combat.round, combat.turns.findIndex(({ id }) => id === position?.current)];
  const next = position && { round: position.round, turn: index < 0 ? null : index };
  if (next) announce(combat, next);
  await toExisting(
    [combat],
    () => {},
    () => combat.update({ system, ...next }),
  );
  if (!next || next.round <= before || !game.combats.has(combat.id)) return;
  // Core does these as a turn starts, and while answers are being sealed it is nobody's turn.
  asExtra("clear the tokens' paths", () => combat.clearMovementHistories());
  if (before === 0) asExtra("end the effects that last until a fight", () => expireEffectsAtStart(combat));
}
