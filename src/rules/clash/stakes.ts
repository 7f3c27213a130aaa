import type { Rolling } from "../core/dice.ts";
import { checkFallout, fallOut } from "../core/magic/outcomes.ts";
import { emit, footingOf, isOnRoster, isPresent } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Stake, Stakes } from "./answers.ts";
import { inflictWith } from "./blows.ts";
import { MAGIC } from "./magic.ts";
import type { Effort } from "./modifiers.ts";
import type { Scene } from "./types.ts";

export function checkStakes(scene: Scene, { win, lose }: Stakes): Refusal | null {
  const others = [...(win.also ?? []), ...(lose.also ?? [])];
  if (!others.every((id) => isOnRoster(scene, id))) return refuse("noSuchFighter");
  return checkFallout(scene, win.fallout, lose.fallout);
}

/** The stakes of this roll, if it is for a custom stunt. */
export function stakesOf(scene: Scene, { fighter, stance }: Effort): Stakes | null {
  return stance === "custom" ? (footingOf(scene, fighter).play?.stakes ?? null) : null;
}

/** A stake's own effect, on the one who lost the contest and on any others whom the GM named. */
export function* payStake(scene: Scene, stake: Stake, payer: string, winner: Effort): Rolling {
  if (stake.text) emit(scene, { type: "told", fighter: payer, text: stake.text });
  for (const id of new Set([payer, ...(stake.also ?? [])]))
    if (isPresent(scene, id)) yield* inflictWith(scene, stake.effect, id, winner);
}

/** Whatever else the GM has said follows from winning or losing this roll. Those who have left the field escape it. */
export function* stakesFallOut(scene: Scene, roll: Effort, side: "win" | "lose"): Rolling {
  const fallout = stakesOf(scene, roll)?.[side].fallout;
  if (!fallout) return;
  yield* fallOut(MAGIC, scene, { ...fallout, on: fallout.on.filter((id) => isPresent(scene, id)) }, roll.fighter);
}
