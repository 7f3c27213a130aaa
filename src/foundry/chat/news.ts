import { property } from "../data/shape.ts";
import { inBackground } from "../words.ts";
import { readyToTell, storyOf, type Story } from "./story.ts";

/** A write adds one step to the end of a card, or strikes out its last steps. Either way, the news is at the end. */
export function watchCards(listener: (message: ChatMessage, story: Story) => void): void {
  const hear = (message: ChatMessage): void => {
    const story = message.type === "card" && message.isContentVisible && storyOf(message);
    if (story) inBackground(readyToTell(story).then(() => listener(message, story)));
  };
  Hooks.on("createChatMessage", hear);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (property(changed.system, "story")) hear(message);
  });
}
