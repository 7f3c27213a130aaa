import { ITEM_TYPES } from "../../../rules/core/fighter.ts";
import { asElement, dataOf } from "../../lib/dom.ts";
import { paragraph, t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { itemBasics, readItem, typeOf } from "../../store/fighters.ts";
import { postItem } from "../chat/item-card.ts";
import { openSheet } from "../drawing/open-sheet.ts";
import { giveCoin, giveItem, moveItem } from "../things/giving.ts";
import { addCopy, mayEquip } from "../things/receiving.ts";
import { dismissEffect, regainUses, runCommand, useItem, weighDeath } from "./actions.ts";

export { actorContext } from "./actor-context.ts";

/** A click on an actor's sheet. `item` is the item in whose row it fell. */
export interface Click {
  actor: Actor;
  item: Item | undefined;
  data: DOMStringMap;
  editable: boolean;
  /** Gives the modifier for the next roll, and clears it. */
  takeModifier(): number;
}

type Handler = (click: Click) => unknown;

/** Core disables the buttons of a sheet that can't be edited, but not its links or shapes. */
function editing(handler: Handler): Handler {
  return (click) => click.editable && handler(click);
}

export const HANDLERS = {
  async useItem({ actor, item, editable, takeModifier }: Click): Promise<void> {
    if (item && !(editable && (await useItem(actor, item, takeModifier())))) await openSheet(item);
  },
  postItem: ({ item }: Click): unknown => item && postItem(item),
  editItem: ({ item }: Click): unknown => item && openSheet(item),
  usePower: editing(({ actor, item, takeModifier }) => item && useItem(actor, item, takeModifier(), true)),
  dismiss: editing(({ actor, data }) => dismissEffect(actor, data["effect"] ?? "")),
  regain: editing(({ actor }) => regainUses(actor)),
  addItem: editing(async ({ actor, data }) => {
    const type = ITEM_TYPES.find((each) => each === data["type"]);
    if (type) await (await import("../things/picker.ts")).pickItem(actor, type);
  }),
  deleteItem: editing(async ({ item }) => {
    if (!item) return;
    const question = {
      window: { title: "BBB.sheet.delete" },
      content: paragraph(t("sheet.confirmDelete", { name: item.name })),
    };
    if (await foundry.applications.api.DialogV2.confirm(question)) await item.delete();
  }),
  equip: editing(async ({ item }) => {
    const equipped = item !== undefined && !itemBasics(item).equipped;
    if (item && (!equipped || mayEquip(item))) await item.update({ system: { equipped } });
  }),
  give: editing(({ actor, item }) => (item ? giveItem(actor, item) : giveCoin(actor))),
  /** The button's other data attributes fill in the command's form. */
  command: editing(({ actor, data: { command, ...filled }, takeModifier }) => {
    const draft = Object.fromEntries(Object.entries(filled).map(([name, value]) => [name, value ?? ""]));
    if (command) runCommand(actor, command, { modifier: takeModifier(), ...draft });
  }),
  /** For pips and the like: sets the number at `data-path`. */
  setValue: editing(({ actor, data: { path, value } }) => path && actor.update({ [path]: Number(value) })),
  weighDeath: editing(({ actor }) => game.user.isGM && weighDeath(actor)),
  start: editing(async ({ actor }) => (await import("../start/window.ts")).offerStart(actor)),
  startOver: editing(async ({ actor }) => (await import("../start/budget.ts")).startOver(actor)),
  hideBudget: editing(async ({ actor }) => (await import("../start/budget.ts")).hideBudget(actor)),
};

/**
 * Another actor's thing is moved, unless the GM holds Ctrl or Alt, and anything else is copied. An item that is dropped on
 * part of the ruleset's panel is worn there. `sort` is what core does with an item that is dropped on its own sheet.
 */
export async function dropItem(
  actor: Actor,
  event: DragEvent,
  item: Item,
  sort: () => Promise<unknown>,
): Promise<Item | null> {
  const [view, target, type] = [activeView(), asElement(event.target), typeOf(item)];
  const zone = target && dataOf(target, "zone");
  const block = zone && type && view.dropOn?.(zone, type, readItem(item)?.stats);
  const isOwn = item.parent?.uuid === actor.uuid;
  const copies = game.user.isGM && (event.ctrlKey || event.altKey);
  if (!isOwn && !copies && moveItem(item, actor)) return null;
  if (isOwn && !block) await sort();
  const held = isOwn ? item : await addCopy(actor, item);
  if (block && held && mayEquip(held)) await held.update({ system: { equipped: true, [view.rules.id]: block } });
  return held ?? null;
}
