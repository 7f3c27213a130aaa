import { clash } from "../../../src/rules/clash/index.ts";
import { Match } from "../harness.ts";
import { inPlaces, mapOf, pointOf, wall } from "../maps.ts";
import { card, fight } from "./cast.ts";

export const onMap = (fighters, at, more?) => new Match(clash, fighters, {}, mapOf(at, more)).begin();
export const placed = (fighters, byPlace, ...shotsOnly) => fight(fighters).common(inPlaces(byPlace, ...shotsOnly));

/** A wall down the left side of column 5, with a gap at row 5. */
export const DOORWAY = { walls: [wall(5, -20, 5, 5), wall(5, 6, 5, 30)] };

export const move = (to) => card("move", { to });
export const moveTo = (column, row) => move({ kind: "spot", ...pointOf(column, row) });
export const enter = (place) => move({ kind: "place", place });
export const toward = (fighter) => move({ kind: "toward", fighter });
export const by = (answer, column, row) => ({ ...answer, card: { ...answer.card, via: pointOf(column, row) } });

/** The types of the events on the card that told the last event of this type. */
export function toldWith(match, type) {
  const { card: number } = match.log.findLast(({ event }) => event.type === type);
  return match.log.filter((entry) => entry.card === number).map(({ event }) => event.type);
}
