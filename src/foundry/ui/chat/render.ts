import { t } from "../../lib/words.ts";
import { isUndone } from "../../store/card-data.ts";
import { describeHere, describeOwnHarm, readyToDescribe } from "../../store/card-text.ts";
import { cardDataOf } from "../../store/cards.ts";
import { endingOn } from "../../store/fallen.ts";
import { layOut } from "../../views/card-layout.ts";
import { draw } from "../drawing/templates.ts";
import { offerOf, takeOffer } from "./offers.ts";
import { pictured } from "./pictured.ts";

/** The ids of the cards that this user has unfolded, which stay so when they are drawn again. */
const unfolded = new Set<string>();

/** Draws as much of a card as this user may read. A message can show in several places at once, so each drawing gets its own listeners. */
export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const card = cardDataOf(message);
  if (!card) return;
  await readyToDescribe(card);
  const [id, whole, undone] = [message.id ?? "", message.isContentVisible, isUndone(card)];
  const builder = (whole ? describeHere : describeOwnHarm)(card);
  const { title, rows, strip, sums, headings, names } = builder;
  const { lead, form, gravity, parties, lines } = layOut(builder);
  content.innerHTML = await draw("chat/card", {
    title,
    lead,
    form,
    gravity: !undone && gravity,
    strip,
    lines,
    sums,
    parties: !whole && message.blind ? [] : pictured(card, names, parties),
    rows: pictured(card, names, rows),
    rules: [...headings].map((heading) => ({ chapter: card.ruleset, heading })),
    offer: whole && offerOf(id, card),
    undone,
    fold: t(sums.length > 0 ? "card.arithmetic" : "card.more"),
    open: unfolded.has(id),
  });
  const article = content.querySelector(".bbb-card");
  if (whole && article && endingOn(card))
    await (await import("../party/aftermath.ts")).drawAftermath(id, card, article);
  const frame = content.closest(".chat-message");
  frame?.classList.add("bbb-message");
  frame?.classList.toggle("bbb-private", message.whisper.length > 0);
  content.querySelector("[data-offer]")?.addEventListener("click", () => takeOffer(id, card));
  const fold = content.querySelector("details");
  fold?.addEventListener("toggle", () => (fold.open ? unfolded.add(id) : unfolded.delete(id)));
}
