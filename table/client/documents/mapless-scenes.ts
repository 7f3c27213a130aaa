import { asList } from "../../shared/json.ts";
import { byId, type World } from "../../shared/world.ts";

/**
 * The first release of the table had no map, so the scenes in its saved worlds have no size, and their tokens have no
 * position or art. Every browser fills these in the same way as it loads.
 */
export function layOutMaplessScenes(world: World): void {
  for (const scene of asList(world["scenes"]).filter((each) => !("width" in each))) {
    Object.assign(scene, { active: true, width: 2000, height: 1400, padding: 0, tokenVision: false, ...scene });
    asList(scene["tokens"]).forEach((token, index) => {
      const texture = { src: byId(world["actors"], token["actorId"])?.["img"] };
      const place = { x: 700 + (index % 8) * 100, y: 700 + Math.floor(index / 8) * 100 };
      Object.assign(token, { ...place, texture, displayName: 50, displayBars: 40, ...token });
    });
  }
}
