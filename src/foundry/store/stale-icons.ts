import { syncIcons } from "./icons.ts";
import { isFighter } from "./fighters.ts";
import { awaitsReload } from "./settings.ts";
import { SYSTEM_ID } from "../lib/system.ts";

/** Wounds stay in the ruleset that dealt them, so a change of ruleset changes everyone's icons. */
export async function refreshStaleIcons(guard: () => void): Promise<void> {
  if (!game.settings.get(SYSTEM_ID, "staleIcons") || awaitsReload()) return;
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  for (const actor of [...game.actors, ...tokens.map((token) => token.actor)].filter(isFighter)) {
    guard();
    await syncIcons(actor);
  }
  guard();
  await game.settings.set(SYSTEM_ID, "staleIcons", false);
}
