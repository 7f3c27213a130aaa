import { LiveFight } from "../../fight/live.ts";
import { watchFights } from "../../store/watch.ts";
import { inBackground } from "../../lib/words.ts";

interface Sheet {
  readonly actor: Actor;
  /** Whether its actor was in a running fight when it was last drawn. */
  readonly drawnInFight: boolean;
  /** The world's time when it was last drawn, if it says how long an effect has left. */
  readonly drawnAt: number | null;
  render(): Promise<unknown>;
}

const following = new Set<Sheet>();
let watching = false;

function redrawStale(): void {
  for (const sheet of following) {
    const isLate = sheet.drawnAt !== null && sheet.drawnAt !== game.time.worldTime;
    if (isLate || sheet.drawnInFight !== Boolean(LiveFight.combatOf(sheet.actor))) inBackground(sheet.render());
  }
}

/**
 * Core redraws a sheet only when its actor changes, but what a sheet offers also depends on whether the actor is
 * fighting. Until `stopFollowing`, this redraws it when they enter or leave a running fight, and as time passes.
 */
export function followFight(sheet: Sheet): void {
  if (!watching) watchFights(redrawStale);
  watching = true;
  following.add(sheet);
}

export function stopFollowing(sheet: Sheet): void {
  following.delete(sheet);
}
