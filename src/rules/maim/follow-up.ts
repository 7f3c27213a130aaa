import type { Rolling } from "../core/dice.ts";
import { knowsOf } from "../core/scene.ts";
import type { TurnAction } from "./answers.ts";
import { mustClose } from "./attack.ts";
import { bandBetween, foesOf, isMeleeBand, isStanding } from "./battlefield.ts";
import { situationOf, type Situation } from "./situation.ts";
import type { Turn } from "./state.ts";
import { bestWeapon, planAttack } from "./tactics-attack.ts";
import { perform } from "./turn-actions.ts";
import type { Scene } from "./types.ts";

/** A creature's further attacks, when one answer has asked for them all. They roll no Hit Dice, and make no move. */

function blowAt(now: Situation, target: string): TurnAction | undefined {
  const { scene, id, legal } = now;
  const band = bandBetween(scene, id, target);
  const weapon = bestWeapon(now, target, band) ?? null;
  if (!weapon && !isMeleeBand(band)) return undefined;
  const deed = planAttack(now, target, weapon, false);
  return mustClose(scene, id, deed) ? undefined : legal(deed);
}

/** Attacks the same foe while they stand, and then another. With nobody to strike, the choice goes back to its owner. */
export function* followUp(scene: Scene, turn: Turn, further: NonNullable<Turn["further"]>): Rolling {
  const id = turn.fighter;
  const foes = isStanding(scene, id) ? foesOf(scene, id).filter((foe) => isStanding(scene, foe)) : [];
  const others = foes.filter((foe) => foe !== further.onto && knowsOf(scene, id, foe));
  for (const target of [...foes.filter((foe) => foe === further.onto), ...others]) {
    const deed = blowAt(situationOf(scene, turn), target);
    if (!deed) continue;
    further.onto = target;
    return yield* perform(scene, turn, deed);
  }
  further.onto = null;
}
