import { property } from "../lib/property.ts";
import { eventsOf, isUndone, type CardData } from "./card-data.ts";

/** The event that ends a fight, if this is that fight's last card and it stands. */
export function endingOn(card: CardData): unknown {
  return isUndone(card) ? undefined : eventsOf(card).find((event) => property(event, "type") === "ended");
}

function listedIn(card: CardData, list: string): CardData["cast"] {
  const ids = property(endingOn(card), list);
  return Array.isArray(ids) ? card.cast.filter(({ id }) => ids.includes(id)) : [];
}

export function fallenIn(card: CardData): CardData["cast"] {
  return listedIn(card, "fallen");
}

export function ailingIn(card: CardData): CardData["cast"] {
  return listedIn(card, "ailing");
}
