import { draw } from "../templates.ts";
import { offerOf, takeOffer } from "./offers.ts";
import { isUndone, memberOf, readyToTell, storyOf, tell } from "./story.ts";

/** Draws a card for this user. A message can show in several places at once, so each drawing gets its own listener. */
export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const story = storyOf(message);
  if (!story) return;
  await readyToTell(story);
  const { title, parties, rows, strip, lines, sums, headings, names } = tell(story, game.user.isGM);
  const isShown = ({ fighter }: { fighter: string }): boolean => names.visible(fighter);
  const pictured = <T extends { fighter: string }>(each: T): T & { name: string; portrait: string | undefined } => ({
    ...each,
    name: names.name(each.fighter),
    portrait: isShown(each) ? memberOf(story, each.fighter)?.portrait : undefined,
  });
  content.innerHTML = await draw("chat/card", {
    title,
    strip,
    lines,
    sums,
    parties: parties.map(pictured),
    rows: rows.filter(isShown).map(pictured),
    rules: [...headings].map((heading) => ({ chapter: story.ruleset, heading })),
    offer: offerOf(story),
    undone: isUndone(story),
  });
  content.querySelector("[data-offer]")?.addEventListener("click", () => takeOffer(message.id ?? "", story));
}
