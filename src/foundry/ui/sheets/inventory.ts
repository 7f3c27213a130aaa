import type { ItemType } from "../../../rules/core/fighter.ts";
import { powerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { leftOf } from "../../../rules/core/stacks.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { facts, has, labelled, t } from "../../lib/words.ts";
import { activeManifest, activeView } from "../../rulesets/index.ts";
import { itemBasics, sortedItems } from "../../store/fighters.ts";
import { isPortable } from "../../store/holdings.ts";
import { inputsOf } from "./block-inputs.ts";
import type { UseLine } from "./magic.ts";

export const EQUIPPABLE: readonly ItemType[] = ["weapon", "armor", "shield"];
export const COUNTABLE: readonly ItemType[] = ["weapon", "spell", "gear"];
const POSTABLE: readonly ItemType[] = ["spell", "gear", "trait"];

const COLUMNS: ItemType[][] = [
  ["weapon", "armor", "shield", "gear"],
  ["skill", "trait", "spell"],
];

interface Owner {
  bound: BoundScene;
  id: string;
  uses: ReadonlyMap<string, UseLine> | undefined;
  /** Whether this user can give their things away. */
  gives: boolean;
}

/** The control in a skill's row that sets how good at it its owner is. */
function ratingOf(skill: Item): object | undefined {
  const rules = activeManifest();
  const input = rules.skillRating === undefined ? undefined : inputsOf(rules, skill)?.[rules.skillRating];
  return input && { ...input, key: `${skill.id} rating`, label: labelled(skill.name, input.label) };
}

function rowOf(item: Item, type: ItemType, { bound, id, uses, gives }: Owner): object {
  const view = activeView();
  const fighter = fighterOf(bound.scene, id);
  const read = fighter.items[type].find((each) => each.id === item.id);
  const [line, use] = [read && view.itemLine(bound, id, type, read), uses?.get(item.id ?? "")];
  const lacking = !read && !powerOf(fighter, item.id ?? "");
  const { equipped, consumable, quantity } = itemBasics(item);
  const isCounted = COUNTABLE.includes(type) && (consumable || quantity !== 1);
  const left = isCounted ? t("sheet.quantity", { quantity: read ? leftOf(bound.scene, id, read) : quantity }) : "";
  const rating = type === "skill" && ratingOf(item);
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    equippable: EQUIPPABLE.includes(type),
    postable: POSTABLE.includes(type),
    give: gives && isPortable(item),
    equipped,
    summary: facts([line?.summary ?? "", left, use?.left || "", use?.summary ?? ""]),
    flag: lacking ? t("sheet.noFiguresShort", { ruleset: t(`${view.rules.id}.name`) }) : line?.flag,
    hint: line?.hint ?? use?.hint,
    dice: line?.dice,
    diceFor: has(`sheet.diceFor.${type}`) && t(`sheet.diceFor.${type}`),
    rating,
    use,
  };
}

/** The lists of items on an actor's sheet, in two columns. */
export function inventory(actor: Actor, owner: Owner): object[][] {
  const items = sortedItems(actor);
  return COLUMNS.map((types) =>
    types.map((type) => ({
      type,
      title: t(`sheet.lists.${type}`),
      add: t(`picker.title.${type}`),
      items: items.filter((item) => item.type === type).map((item) => rowOf(item, type, owner)),
    })),
  );
}
