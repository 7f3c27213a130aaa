import { margin } from "../../../src/rules/margin/index.ts";
import { Match } from "../harness.ts";
import { mapOf, pointOf, wall } from "../maps.ts";
import { attack, declare, move, npc } from "./cast.ts";

/** A fight that has begun on a map, whether or not everyone has a token there. */
export const onMap = (fighters, at, more?) =>
  new Match(margin, fighters, {}, mapOf(at, more))
    .common({ type: "ground", way: "map", places: [], shotsOnly: [], at: {} })
    .begin();

/** A wall between columns 2 and 3, with a gap at row 0. */
export const DOORWAY = [wall(3, -20, 3, 0), wall(3, 1, 3, 20)];

export function archer(id, range = 0) {
  const bowman = npc(id, { weapons: ["bow"], stowed: ["sword"] });
  bowman.items.weapon[0].range = range;
  return bowman;
}

export const charge = (target) => declare(move("close"), attack(target));
export const go = (where) => ({ ...move("about"), where });
export const toward = (fighter) => go({ kind: "toward", fighter });
export const spot = (column, row) => go({ kind: "spot", ...pointOf(column, row) });
