import type { ItemType } from "../../../rules/core/fighter.ts";
import { itemBasics, sortedItems } from "../../store/fighters.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { activeView } from "../../rulesets/index.ts";
import { t } from "../../lib/words.ts";

export const EQUIPPABLE: readonly ItemType[] = ["weapon", "armor", "shield"];
export const COUNTABLE: readonly ItemType[] = ["spell", "gear"];
const POSTABLE: readonly ItemType[] = ["spell", "gear", "trait"];

const COLUMNS: ItemType[][] = [
  ["weapon", "armor", "shield", "gear"],
  ["skill", "trait", "spell"],
];

function lineOf(actor: Actor, bound: BoundScene, id: string, type: ItemType): object[] {
  const view = activeView();
  return sortedItems(actor)
    .filter((item) => item.type === type)
    .map((item) => {
      const read = bound.scene.fighters[id]?.items[type].find((each) => each.id === item.id);
      const { equipped, consumable, quantity } = itemBasics(item);
      return {
        id: item.id,
        name: item.name,
        img: item.img,
        equippable: EQUIPPABLE.includes(type),
        postable: POSTABLE.includes(type),
        equipped,
        quantity: COUNTABLE.includes(type) && (consumable || quantity !== 1) ? t("sheet.quantity", { quantity }) : "",
        ...(read
          ? view.itemLine(bound, id, type, read)
          : { flag: t("sheet.noFiguresShort", { ruleset: t(`${view.rules.id}.name`) }) }),
      };
    });
}

/** The lists of items on an actor's sheet, in two columns. */
export function inventory(actor: Actor, bound: BoundScene, id: string): object[][] {
  return COLUMNS.map((types) =>
    types.map((type) => ({
      type,
      title: t(`sheet.lists.${type}`),
      add: t("sheet.add", { type: game.i18n.localize(`TYPES.Item.${type}`) }),
      items: lineOf(actor, bound, id, type),
    })),
  );
}
