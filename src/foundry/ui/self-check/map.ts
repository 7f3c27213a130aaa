import { isSameSpot, type BattleMap, type Spot } from "../../../rules/core/ground/map.ts";
import { stopsMovement } from "../../../rules/core/ground/walls.ts";
import { property } from "../../lib/property.ts";
import { mapOf, moveTokens } from "../../store/map.ts";
import { rolesIn } from "../../store/roles.ts";
import { combatantFor } from "../../store/tokens.ts";
import { scratchCombat } from "./checks.ts";
import { demand } from "./demand.ts";
import { scratchToken } from "./screen.ts";

/** Nothing is drawn, since that would need the scene in view. */
function checkDrawing(): void {
  if (!canvas.ready) return;
  for (const [holder, method] of [
    [canvas, "canvasCoordinatesFromClient"],
    [canvas.interface, "createScrollingText"],
    [PIXI.Graphics.prototype, "lineStyle"],
  ] as const)
    demand(typeof property(holder, method) === "function", `the canvas has no ${method}`);
}

/** Reads a token and a shut door back, moves the token past the door, and opens it. */
export async function checkMap(): Promise<string> {
  const { token } = await scratchToken();
  const combat = await scratchCombat([combatantFor(token)]);
  const read = (): { map: BattleMap; spot: Spot } => {
    const map = mapOf(rolesIn(combat));
    const [placed] = Object.values(map?.tokens ?? {});
    demand(map && placed?.spaces.length === 1, "the token could not be read back");
    return { map, spot: placed.spot };
  };
  const { map, spot: from } = read();
  const { size } = map.grid;
  const at = (across: number, down: number): [number, number] => [from[0] + across * size, from[1] + down * size];
  const isShut = (): boolean => {
    const [[x, y], [beyond]] = [at(0.5, 0.5), at(3.5, 0.5)];
    return stopsMovement(read().map.walls, { x, y }, { x: beyond, y });
  };
  const c: [number, number, number, number] = [...at(2, 0), ...at(2, 2)];
  const [door] = (await token.parent?.createEmbeddedDocuments("Wall", [{ c, door: CONST.WALL_DOOR_TYPES.DOOR }])) ?? [];
  demand(door && isShut(), "a shut door could not be read back");
  const to: Spot = [...at(3, 0), from[2]];
  await moveTokens([{ uuid: token.uuid, from, to }], null, () => {});
  demand(isSameSpot(read().spot, to), `the token was sent to ${to.join()}, and is at ${read().spot.join()}`);
  await door.update({ ds: CONST.WALL_DOOR_STATES.OPEN });
  demand(!isShut(), "an open door still stands in the way");
  checkDrawing();
  return "a token moved, and a door read shut and open";
}
