import type { ItemType } from "../../../rules/core/fighter.ts";
import { powerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { itemBasics, sortedItems } from "../../store/fighters.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { activeView } from "../../rulesets/index.ts";
import { t } from "../../lib/words.ts";
import type { UseLine } from "./magic.ts";

export const EQUIPPABLE: readonly ItemType[] = ["weapon", "armor", "shield"];
export const COUNTABLE: readonly ItemType[] = ["spell", "gear"];
const POSTABLE: readonly ItemType[] = ["spell", "gear", "trait"];

const COLUMNS: ItemType[][] = [
  ["weapon", "armor", "shield", "gear"],
  ["skill", "trait", "spell"],
];

type Uses = ReadonlyMap<string, UseLine> | undefined;

function lineOf(actor: Actor, bound: BoundScene, id: string, type: ItemType, uses: Uses): object[] {
  const view = activeView();
  const fighter = fighterOf(bound.scene, id);
  return sortedItems(actor)
    .filter((item) => item.type === type)
    .map((item) => {
      const read = fighter.items[type].find((each) => each.id === item.id);
      const [line, use] = [read && view.itemLine(bound, id, type, read), uses?.get(item.id ?? "")];
      const lacking = !read && !powerOf(fighter, item.id ?? "");
      const { equipped, consumable, quantity } = itemBasics(item);
      return {
        id: item.id,
        name: item.name,
        img: item.img,
        equippable: EQUIPPABLE.includes(type),
        postable: POSTABLE.includes(type),
        equipped,
        quantity: COUNTABLE.includes(type) && (consumable || quantity !== 1) ? t("sheet.quantity", { quantity }) : "",
        ...line,
        ...(lacking ? { flag: t("sheet.noFiguresShort", { ruleset: t(`${view.rules.id}.name`) }) } : {}),
        hint: line?.hint ?? use?.hint,
        use,
      };
    });
}

/** The lists of items on an actor's sheet, in two columns. */
export function inventory(actor: Actor, bound: BoundScene, id: string, uses: Uses): object[][] {
  return COLUMNS.map((types) =>
    types.map((type) => ({
      type,
      title: t(`sheet.lists.${type}`),
      add: t("sheet.add", { type: game.i18n.localize(`TYPES.Item.${type}`) }),
      items: lineOf(actor, bound, id, type, uses),
    })),
  );
}
