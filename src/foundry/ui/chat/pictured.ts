import { memberOf, type CardData } from "../../store/card-data.ts";
import type { Names } from "../../views/names.ts";

/** Gives each of a card's fighters the name and the portrait by which this user knows them. */
export function pictured<T extends { fighter: string }>(
  card: CardData,
  names: Names,
  fighters: readonly T[],
): (T & { name: string; portrait: string | undefined })[] {
  return fighters.map((each) => ({
    ...each,
    name: names.name(each.fighter),
    portrait: names.visible(each.fighter) ? memberOf(card, each.fighter)?.portrait : undefined,
  }));
}
