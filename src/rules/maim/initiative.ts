import { drawLot, rollOne, type Rolling } from "../core/dice.ts";
import { modifierTo, tellModifiers } from "../core/magic/modifiers.ts";
import type { TurnOrder } from "../core/ruleset.ts";
import { emit, everyone, fighterOf, footingOf, isPresent, isWaiting, openCard } from "../core/scene.ts";
import type { Scene } from "./types.ts";

/** Their die and what modifiers added to it, or null if they have yet to roll. */
export function initiativeOf(scene: Scene, id: string): number | null {
  const { initiative, initiativeModifier = 0 } = footingOf(scene, id);
  return initiative === null ? null : initiative + initiativeModifier;
}

/** Takes up the modifiers of those who have `moved` in the order, sorts everyone who has rolled, and tells of the first. */
function reorder(scene: Scene, moved: string[]): void {
  const { state } = scene.fight;
  for (const id of moved) {
    const [footing, modifier] = [footingOf(scene, id), modifierTo(fighterOf(scene, id), "initiative")];
    if (modifier !== (footing.initiativeModifier ?? 0)) footing.initiativeModifier = modifier;
  }
  const precedence = (id: string): number => (initiativeOf(scene, id) ?? 0) * 2 + Number(fighterOf(scene, id).pc);
  state.order = everyone(scene)
    .filter((id) => footingOf(scene, id).initiative !== null)
    .sort((a, b) => precedence(b) - precedence(a) || footingOf(scene, b).lot - footingOf(scene, a).lot);
  const rolls = state.order
    .filter((id) => moved.includes(id))
    .map((fighter) => {
      const { initiative, initiativeModifier: modifier } = footingOf(scene, fighter);
      return { fighter, die: initiative ?? 0, ...(modifier ? { modifier } : {}) };
    });
  openCard(scene);
  emit(scene, { type: "initiative", rolls });
  for (const id of moved) tellModifiers(scene, id, "initiative");
}

/** Rolls for everyone who has no place yet: all at the start, and latecomers between turns. */
export function* rollInitiative(scene: Scene): Rolling {
  const newcomers = everyone(scene).filter((id) => footingOf(scene, id).initiative === null && !isWaiting(scene, id));
  for (const id of newcomers) {
    const footing = footingOf(scene, id);
    footing.initiative = yield* rollOne(6, id, "initiative");
    footing.lot = yield* drawLot();
  }
  if (newcomers.length > 0) reorder(scene, newcomers);
}

/** The die is rolled only once, so a modifier that has come or gone since then moves its fighter as a round begins. */
export function reviseInitiative(scene: Scene): void {
  const { state, round } = scene.fight;
  if (state.order.some((id) => footingOf(scene, id).lastTurn === round)) return;
  const moved = state.order.filter(
    (id) =>
      modifierTo(fighterOf(scene, id), "initiative") !== (footingOf(scene, id).initiativeModifier ?? 0) &&
      isPresent(scene, id),
  );
  if (moved.length > 0) reorder(scene, moved);
}

export function order(scene: Scene): TurnOrder {
  const { state } = scene.fight;
  const places = state.order
    .filter((id) => !isWaiting(scene, id))
    .map((id) => ({ fighter: id, initiative: initiativeOf(scene, id) }));
  return { places, current: state.turn?.fighter ?? null };
}
