import type { Fight } from "../../rules/core/fight.ts";
import type { Drag } from "../../rules/core/ground/ground.ts";
import { isSameSpot, type BattleMap } from "../../rules/core/ground/map.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import type { TokenMove } from "../store/world.ts";

/**
 * A fight on the map stores where everyone is. When a step or an undo changes that, the tokens are moved to match. When a
 * token is found anywhere else, someone has dragged it, and the fight is changed to match.
 */

export function movesTo({ ground, stage }: Fight<unknown>, map: BattleMap | undefined): TokenMove[] {
  if (stage !== "running") return [];
  return Object.entries(map?.tokens ?? {}).flatMap(([id, { uuid, spot: from }]) => {
    const to = ground.spots[id];
    return to && !isSameSpot(from, to) ? [{ uuid, from, to }] : [];
  });
}

/** A latecomer's token counts too, so that the fight has a spot to put it back on. `byPlayers` holds tokens' UUIDs. */
export function dragsIn({ isRunning, stored, scene }: Snapshot, byPlayers: ReadonlySet<string>): Drag[] {
  const { way, spots } = stored.fight.ground;
  if (!isRunning || way !== "map") return [];
  return Object.entries(scene.map?.tokens ?? {}).flatMap(([fighter, { uuid, spot }]) =>
    Object.hasOwn(scene.fighters, fighter) && !isSameSpot(spots[fighter], spot)
      ? [{ fighter, spot, byPlayer: byPlayers.has(uuid) }]
      : [],
  );
}
