import * as v from "valibot";
import { ModifierList, Use } from "../../rules/core/magic/terms.ts";
import type { ItemMagic } from "../views/item-words.ts";

const Stored = v.object({ modifiers: ModifierList, use: Use });

/** A copy of what an item of one of our types stores. */
export function magicOf(item: Item): ItemMagic {
  return v.parse(Stored, item._source.system);
}

export function hasMagic({ modifiers, use }: ItemMagic): boolean {
  return modifiers.length > 0 || use.when !== "never";
}
