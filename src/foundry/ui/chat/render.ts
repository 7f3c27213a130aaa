import { isUndone, memberOf } from "../../store/card-data.ts";
import { describeHere, describeOwnHarm, readyToDescribe } from "../../store/card-text.ts";
import { cardDataOf } from "../../store/cards.ts";
import { draw } from "../drawing/templates.ts";
import { offerOf, takeOffer } from "./offers.ts";

/** Draws as much of a card as this user may read. A message can show in several places at once, so each drawing gets its own listener. */
export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const card = cardDataOf(message);
  if (!card) return;
  await readyToDescribe(card);
  const whole = message.isContentVisible;
  const { title, parties, rows, strip, lines, sums, headings, names } = (whole ? describeHere : describeOwnHarm)(card);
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
    parties: !whole && message.blind ? [] : parties.map(pictured),
    rows: rows.map(pictured),
    rules: [...headings].map((heading) => ({ chapter: card.ruleset, heading })),
    offer: whole && offerOf(message.id ?? "", card),
    undone: isUndone(card),
  });
  content.querySelector("[data-offer]")?.addEventListener("click", () => takeOffer(message.id ?? "", card));
}
