import * as v from "valibot";
import { property } from "../../lib/property.ts";
import { inBackground, t, warn } from "../../lib/words.ts";

/** An item on an actor. Its UUID goes into a script, so it may hold nothing but ids. */
const OwnedItem = v.object({
  type: v.literal("Item"),
  uuid: v.pipe(v.string(), v.regex(/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+\.Item\.\w+$/)),
});

async function assignMacro(uuid: string, slot: number): Promise<void> {
  const item = await fromUuid(uuid);
  if (!(item instanceof Item) || !item.isOwner) return warn(t("api.notYourItem"));
  const command = `await game.system.api.useItem("${uuid}");`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Core goes on to make a macro of its own unless this returns false at once, and only then looks at its lock. */
export function onHotbarDrop(hotbar: unknown, data: unknown, slot: number | string): boolean {
  if (property(hotbar, "locked") || !v.is(OwnedItem, data)) return true;
  inBackground(assignMacro(data.uuid, Number(slot)));
  return false;
}
