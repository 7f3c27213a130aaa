import type { Rolling } from "../dice.ts";
import type { Power } from "../fighter.ts";
import type { Scene, Types } from "../ruleset.ts";
import { emit, everyone, fighterOf, openCard, rosterEntryOf } from "../scene.ts";
import type { Magic } from "./contract.ts";
import { endEffects } from "./effects.ts";
import { suffer } from "./outcomes.ts";
import { TIMED_OUTCOMES, type Outcome } from "./terms.ts";

function outlastsItsStep({ use }: Power): boolean {
  const lasts = ({ kind }: Outcome): boolean => kind === "extraAction" || TIMED_OUTCOMES.some((each) => each === kind);
  return use.success.some(lasts) || use.failure.some(lasts);
}

/** Whether the end of a round has anything to do here. A forecast asks, so that plain fights pay nothing for it. */
export function hasClocks(scene: Scene<Types>): boolean {
  return everyone(scene).some((id) => {
    const { powers, effects } = fighterOf(scene, id);
    return powers?.some(outlastsItsStep) || effects !== undefined || rosterEntryOf(scene, id).presence === "waiting";
  });
}

/** Runs once a ruleset has begun a new round: effects do their harm and count down, and reinforcements arrive. */
export function* turnRound<T extends Types>(magic: Magic<T>, scene: Scene<T>): Rolling {
  const { fight, log } = scene;
  const [{ card, cards }, told] = [fight, log.length];
  fight.extraActions = {};
  openCard(scene);
  for (const id of everyone(scene)) {
    yield* countDown(magic, scene, id);
    const entry = rosterEntryOf(scene, id);
    if (entry.presence === "waiting" && (entry.arrives ?? Infinity) <= fight.round) bringOn(scene, id);
  }
  if (log.length === told) Object.assign(fight, { card, cards });
  else if (magic.afterwards) yield* magic.afterwards(scene);
}

function* countDown<T extends Types>(magic: Magic<T>, scene: Scene<T>, id: string): Rolling {
  const { effects } = fighterOf(scene, id);
  if (!effects) return;
  for (const key of Object.keys(effects)) {
    const effect = effects[key];
    if (effect?.ends.kind !== "rounds") continue;
    const { left, fresh } = effect.ends;
    effects[key] = { ...effect, ends: { kind: "rounds", left: fresh ? left : left - 1, fresh: false } };
    if (!fresh && effect.harm > 0 && rosterEntryOf(scene, id).presence === "present")
      yield* suffer(magic, scene, id, effect.name, effect.harm);
  }
  endEffects(scene, id, ({ ends }) => ends.kind === "rounds" && ends.left <= 0);
}

export function bringOn(scene: Scene<Types>, id: string): void {
  const entry = rosterEntryOf(scene, id);
  entry.presence = "present";
  delete entry.arrives;
  if (scene.fight.stage !== "running") return;
  scene.fight.lastHurt = Math.max(scene.fight.lastHurt, scene.fight.round - 1);
  emit(scene, { type: "arrived", fighter: id });
}
