import { mapOf, SHAPES, spotOf, wall } from "../rules/maps.ts";

/** The map in a soak's world. `board` has its grid and walls, and `tokens` has each fighter's spot and size. */

const [COLUMNS, ROWS] = [14, 8];

/** A room and a yard, with a doorway between them. */
const WALLS = [wall(7, -10, 7, 3), wall(7, 4, 7, 20)];

export function anyBoard(room) {
  return { shape: room.pick(SHAPES), walls: room.pick([[], WALLS]) };
}

export function anySpot({ random, server }) {
  return spotOf([random(COLUMNS), random(ROWS), random(12) === 0 ? 15 : 0], server.world.board.shape);
}

export function tokenUuid(fighter) {
  return `Token.${fighter}`;
}

export function mapIn({ board, tokens, combatants }) {
  const placed = Object.keys(combatants).filter((id) => tokens[tokenUuid(id)]);
  if (!board || placed.length === 0) return undefined;
  const map = mapOf(Object.fromEntries(placed.map((id) => [id, [0, 0, 0, tokens[tokenUuid(id)].size]])), board);
  for (const token of Object.values(map.tokens)) token.spot = tokens[token.uuid].spot;
  return map;
}
