import type { Fight } from "../../rules/core/fight.ts";
import type { Snapshot } from "../fight/snapshot.ts";

/**
 * A fighter is hidden on going off stage and revealed on arriving, whether by a step or by an undo. Between those two
 * moments the GM may hide or show them by hand, like anyone else.
 */

export interface Hiding {
  /** The fighters to hide, and those to reveal. */
  hide: string[];
  reveal: string[];
  /** Those who were hidden already when they were last sent off stage. Undoing that must not give them away. */
  lurking: string[];
}

function waitingIn({ roster }: Fight<unknown>): string[] {
  return Object.keys(roster).filter((id) => roster[id]?.presence === "waiting");
}

export function hidingFor({ stored, cast }: Snapshot, next: Fight<unknown>, isUndo: boolean): Hiding {
  const [before, after] = [waitingIn(stored.fight), waitingIn(next)];
  const hide = after.filter((id) => !before.includes(id));
  const back = before.filter((id) => !after.includes(id));
  if (isUndo) return { hide, reveal: back.filter((id) => !stored.lurking.includes(id)), lurking: stored.lurking };
  const others = stored.lurking.filter((id) => cast.has(id) && !hide.includes(id));
  return { hide, reveal: back, lurking: [...others, ...hide.filter((id) => cast.get(id)?.hidden)] };
}
