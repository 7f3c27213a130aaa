import { LiveFight } from "../../fight/live.ts";
import { inBackground } from "../../lib/words.ts";
import { effectsOn } from "../../store/fighters.ts";
import { peekFight } from "../../store/foundry-world.ts";
import { slowedByLoad } from "../../store/settings.ts";
import { watchFights } from "../../store/watch.ts";

interface Sheet {
  readonly actor: Actor;
  /** Its actor's circumstances when it was last drawn. */
  readonly drawnUnder: string;
  render(): Promise<unknown>;
}

/** What a sheet shows that is not stored on its actor, as text to compare. */
export function circumstancesOf(actor: Actor): string {
  const combat = LiveFight.combatOf(actor);
  const countsDown = Object.values(effectsOn(actor)).some(({ ends }) => ends.kind === "time");
  const thrown = combat && peekFight(combat)?.fight.thrown;
  return JSON.stringify([Boolean(combat), thrown, countsDown && game.time.worldTime, slowedByLoad()]);
}

const following = new Set<Sheet>();
let watching = false;

function redrawStale(): void {
  for (const sheet of following) if (sheet.drawnUnder !== circumstancesOf(sheet.actor)) inBackground(sheet.render());
}

/** Core redraws a sheet only when its actor changes. Until `stopFollowing`, this redraws it when their circumstances do. */
export function followFight(sheet: Sheet): void {
  if (!watching) watchFights(redrawStale);
  watching = true;
  following.add(sheet);
}

export function stopFollowing(sheet: Sheet): void {
  following.delete(sheet);
}
