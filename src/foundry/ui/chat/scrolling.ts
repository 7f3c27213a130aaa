import { chatLog } from "../../lib/compat.ts";
import { asExtra } from "../../lib/words.ts";

/** The ids of the cards that are to be scrolled to once they have been drawn again. */
const due = new Set<string>();

/** We have scrolled up to an older card, so the log is not at its foot although the reader has not moved it. */
let ledAway = false;

/**
 * Foundry redraws an updated message where it stands, with no pop-up and no scrolling, so a wound that is added to a
 * card would go unseen. Someone who is reading back through the log is left where they are.
 */
export function pointOut(message: ChatMessage, isNew: boolean): void {
  asExtra("point out a card", () => {
    const log = chatLog();
    if (!isNew) log.notify(message);
    if (ledAway || (!isNew && log.isAtBottom)) due.add(message.id ?? "");
  });
}

export function scrollIfDue(message: ChatMessage): void {
  if (!due.delete(message.id ?? "")) return;
  // Core puts the new drawing in the log only after it has been handed back.
  setTimeout(() =>
    asExtra("scroll to a card", async () => {
      const log = chatLog();
      const drawing = log.element.querySelector(`[data-message-id="${message.id}"]`);
      ledAway = Boolean(drawing?.nextElementSibling);
      if (ledAway) drawing?.scrollIntoView({ block: "end" });
      else await log.scrollBottom();
    }),
  );
}
