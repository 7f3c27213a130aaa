import { rollMode } from "../../lib/compat.ts";
import { itemBasics, typeOf } from "../../store/fighters.ts";
import { FOUNDRY_WORLD } from "../../store/foundry-world.ts";
import { audienceFor } from "../../store/world.ts";
import { richText } from "../drawing/rich-text.ts";
import { draw } from "../drawing/templates.ts";

/** Shows an item and its description, less any secrets, to whomever the user's roll mode says. */
export async function postItem(item: Item): Promise<void> {
  const source = typeOf(item) ? itemBasics(item).description : "";
  const content = await draw("chat/item", {
    item,
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    description: (await richText(item, source, false)).html,
  });
  const speaker = item.actor ? { speaker: ChatMessage.getSpeaker({ actor: item.actor, token: item.actor.token }) } : {};
  await ChatMessage.create({ content, whisper: audienceFor(FOUNDRY_WORLD, rollMode()).whisper, ...speaker });
}
