import { roleOf } from "../../fight/rulings.ts";
import { rollMode } from "../../lib/compat.ts";
import { itemBasics, typeOf } from "../../store/fighters.ts";
import { FOUNDRY_WORLD } from "../../store/foundry-world.ts";
import { hasMagic, magicOf } from "../../store/item-magic.ts";
import { appearanceOf, tokenOf } from "../../store/roles.ts";
import { onSelectedToken } from "../../store/stand-ins.ts";
import { audienceFor } from "../../store/world.ts";
import { richText } from "../drawing/rich-text.ts";
import { draw } from "../drawing/templates.ts";

/** Shows an item, its magic and its description, less any secrets, to whomever the user's roll mode says. */
export async function postItem(item: Item): Promise<void> {
  const type = typeOf(item);
  const source = type ? itemBasics(item).description : "";
  const magic = type && magicOf(item);
  const content = await draw("chat/item", {
    item,
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    magic: magic && hasMagic(magic) && (await import("../../views/item-words.ts")).magicSentences(type, magic),
    description: (await richText(item, source, false)).html,
  });
  const { actor } = onSelectedToken(item);
  const { whisper } = audienceFor(FOUNDRY_WORLD, rollMode());
  if (!actor) {
    await ChatMessage.create({ content, whisper });
    return;
  }
  const role = roleOf(actor);
  const { name, hidden } = appearanceOf(role);
  await ChatMessage.create({
    content,
    whisper: hidden && whisper.length === 0 ? audienceFor(FOUNDRY_WORLD, "gm").whisper : whisper,
    speaker: ChatMessage.getSpeaker({ actor, token: tokenOf(role), alias: name }),
  });
}
