import { property } from "../../lib/property.ts";
import { asExtra, inBackground } from "../../lib/words.ts";
import type { CardData } from "../../store/card-data.ts";
import { describeHere, readyToDescribe } from "../../store/card-text.ts";
import { cardDataOf } from "../../store/cards.ts";

async function reveal(card: CardData): Promise<void> {
  await readyToDescribe(card);
  if (describeHere(card).reveals) await (await import("./reveal.ts")).showReveal(card);
}

/** A write adds one step to the end of a card, or strikes out its last steps. Either way, the news is at the end. */
export function watchCards(listener: (message: ChatMessage, card: CardData) => void): void {
  // Putting a stale write right brings a step that has been told to the end of its card a second time.
  const told = new Set<string>();
  const hear = (message: ChatMessage): void => {
    const card = message.type === "card" && message.isContentVisible && cardDataOf(message);
    if (!card) return;
    const news = JSON.stringify([message.id, card.steps.map(({ id, undone }) => [id, undone])]);
    if (told.has(news)) return;
    told.add(news);
    inBackground(readyToDescribe(card).then(() => listener(message, card)));
    // A tab that is out of sight would play the reveal late, when it is next looked at.
    if (!document.hidden) asExtra("show the reveal", () => reveal(card));
  };
  Hooks.on("createChatMessage", hear);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (property(changed.system, "story")) hear(message);
  });
}
