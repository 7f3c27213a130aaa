import { isUndone, memberOf } from "../../store/card-data.ts";
import { describe, readyToDescribe } from "../../store/card-text.ts";
import { cardDataOf } from "../../store/cards.ts";
import { draw } from "../drawing/templates.ts";
import { offerOf, takeOffer } from "./offers.ts";

/** Draws a card for this user. A message can show in several places at once, so each drawing gets its own listener. */
export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const card = cardDataOf(message);
  if (!card) return;
  await readyToDescribe(card);
  const { title, parties, rows, strip, lines, sums, headings, names } = describe(card, game.user.isGM);
  const isShown = ({ fighter }: { fighter: string }): boolean => names.visible(fighter);
  const pictured = <T extends { fighter: string }>(each: T): T & { name: string; portrait: string | undefined } => ({
    ...each,
    name: names.name(each.fighter),
    portrait: isShown(each) ? memberOf(card, each.fighter)?.portrait : undefined,
  });
  content.innerHTML = await draw("chat/card", {
    title,
    strip,
    lines,
    sums,
    parties: parties.map(pictured),
    rows: rows.filter(isShown).map(pictured),
    rules: [...headings].map((heading) => ({ chapter: card.ruleset, heading })),
    offer: offerOf(message.id ?? "", card),
    undone: isUndone(card),
  });
  content.querySelector("[data-offer]")?.addEventListener("click", () => takeOffer(message.id ?? "", card));
}
