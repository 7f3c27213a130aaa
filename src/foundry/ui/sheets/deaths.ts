import { LiveFight } from "../../fight/live.ts";
import { actorBasics } from "../../store/fighters.ts";
import { weighDeath } from "./actions.ts";

/** The UUIDs of those who were waiting at the last look. */
let waiting: string[] = [];

/**
 * Asks the GM about a player character who has died outside a running fight, where no prompt would. A question that the
 * GM closes stays on the sheet, and is put again only when the list of those who wait has changed.
 */
export function askAboutDeaths(): void {
  if (!game.user.isActiveGM) return;
  const unlinked =
    canvas.scene?.tokens.contents.flatMap(({ actor, actorLink }) => (actor && !actorLink ? [actor] : [])) ?? [];
  const doomed = [...game.actors, ...unlinked].filter(
    (actor) => actor.type === "character" && actorBasics(actor).life === "doomed" && !LiveFight.around(actor),
  );
  const next =
    doomed.find(({ uuid }) => !waiting.includes(uuid)) ?? (doomed.length < waiting.length ? doomed[0] : undefined);
  waiting = doomed.map(({ uuid }) => uuid);
  if (next) weighDeath(next);
}
