import * as v from "valibot";
import type { ItemType } from "../../../rules/core/fighter.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { alphabetically, t } from "../../lib/words.ts";

/** The items that a user could add to a sheet. */

const Indexed = v.object({
  _id: v.string(),
  name: v.string(),
  type: v.string(),
  img: v.nullish(v.string()),
  system: v.fallback(v.object({ price: v.number() }), { price: 0 }),
});

export interface Entry {
  uuid: string;
  name: string;
  img: string;
  price: number;
  /** Where it is from. It is blank for the system's own compendiums. */
  source: string;
}

function entryOf(data: unknown, type: ItemType, prefix: string, source: string): Entry[] {
  const parsed = v.safeParse(Indexed, data);
  if (!parsed.success || parsed.output.type !== type) return [];
  const { _id, name, img, system } = parsed.output;
  return [{ uuid: `${prefix}Item.${_id}`, name, img: img ?? "", price: system.price, source }];
}

/** Those of one type in every compendium that this user can see, and among the world's own items. */
export async function entriesOf(type: ItemType): Promise<Entry[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  // The types know only of the fields that every kind of document has.
  const options: object = { fields: ["system.price"] };
  const packed = await Promise.all(
    packs.map(async (pack) => {
      const source = pack.collection.startsWith(`${SYSTEM_ID}.`) ? "" : pack.title;
      const index = await pack.getIndex(options);
      return index.contents.flatMap((data) => entryOf(data, type, `Compendium.${pack.collection}.`, source));
    }),
  );
  const own = game.items
    .filter(({ visible }) => visible)
    .flatMap(({ _source }) => entryOf(_source, type, "", t("picker.world")));
  return [...packed.flat(), ...own].toSorted((a, b) => alphabetically(a.name, b.name));
}
