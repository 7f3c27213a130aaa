import { LiveFight } from "../fight/live.ts";
import { watchFights } from "../fight/watch.ts";
import { inBackground } from "../words.ts";

interface Sheet {
  readonly actor: Actor;
  readonly element: HTMLElement | null | undefined;
  /** Whether its actor was in a running fight when it was last drawn. */
  readonly drawnInFight: boolean;
  render(): Promise<unknown>;
}

const following = new Set<Sheet>();
let watching = false;

function redrawStale(): void {
  for (const sheet of following) {
    if (!sheet.element?.isConnected) following.delete(sheet);
    else if (sheet.drawnInFight !== LiveFight.involves(sheet.actor)) inBackground(sheet.render());
  }
}

/**
 * Core redraws a sheet only when its actor changes, but what a sheet offers also depends on whether the actor is
 * fighting. Until the sheet is closed, this redraws it when they enter or leave a running fight.
 */
export function followFight(sheet: Sheet): void {
  if (!watching) watchFights(redrawStale);
  watching = true;
  following.add(sheet);
}
