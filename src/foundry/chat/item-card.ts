import { itemBasics, typeOf } from "../bridge/read.ts";
import { chosenAudience } from "../compat.ts";
import { richText } from "../sheets/rich-text.ts";
import { draw } from "../templates.ts";

/** Shows an item and its description, less any secrets, to whomever the user's roll mode says. */
export async function postItem(item: Item): Promise<void> {
  const source = typeOf(item) ? itemBasics(item).description : "";
  const content = await draw("chat/item", {
    item,
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    description: (await richText(item, source, false)).html,
  });
  const speaker = item.actor ? { speaker: ChatMessage.getSpeaker({ actor: item.actor, token: item.actor.token }) } : {};
  await ChatMessage.create({ content, whisper: chosenAudience().whisper, ...speaker });
}
