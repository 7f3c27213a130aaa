import { counted } from "../../lib/words.ts";
import type { CardData } from "../../store/card-data.ts";
import { describeHere } from "../../store/card-text.ts";
import { draw } from "../drawing/templates.ts";
import { clearArea } from "../screen/places.ts";
import { pictured } from "./pictured.ts";

/** In milliseconds, from the cards' coming on to their going off. The style sheet times its movements by this. */
const SHOWN_FOR = 3600;

/** Any more would cover the map. The chat card lists everyone. */
const MOST_CARDS = 10;

/** The steps that have been shown. A card can be written again with the same step at its end. */
const shown = new Set<string>();

/** If a card's newest step opened the sealed answers, turns them over at the foot of the map. Nothing waits for it. */
export async function showReveal(card: CardData): Promise<void> {
  const step = card.steps.at(-1);
  if (!step || step.undone || shown.has(step.id)) return;
  const { reveals, title, rows, names } = describeHere({ ...card, steps: [step] });
  if (!reveals || rows.length === 0) return;
  shown.add(step.id);
  const more = rows.length - MOST_CARDS;
  const html = await draw("chat/reveal", {
    title,
    rows: pictured(card, names, rows.slice(0, MOST_CARDS)),
    more: more > 0 && counted("card.moreRevealed", more),
  });
  // The cards are paper in either theme, as in the chat. Screen readers are told the same by the announcements.
  const table = Object.assign(document.createElement("div"), { className: "bbb bbb-reveal theme-light", inert: true });
  table.innerHTML = html;
  const { left, width } = clearArea();
  table.style.cssText = `--left: ${left}px; --width: ${width}px; --shown-for: ${SHOWN_FOR}ms`;
  document.querySelector(".bbb-reveal")?.remove();
  document.body.append(table);
  setTimeout(() => table.remove(), SHOWN_FOR);
}
