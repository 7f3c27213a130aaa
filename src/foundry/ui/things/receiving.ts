import * as v from "valibot";
import { ActorRecord, fighterFrom, type ItemRecord } from "../../../rules/core/from-actor.ts";
import { t, warn } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { itemBasics, recordOf, sheetOf, typeOf } from "../../store/fighters.ts";
import { stackFor } from "../../store/handover.ts";
import { heldOf, isPortable, thingsOf } from "../../store/holdings.ts";

/** What happens when a thing comes to an actor, or is taken in hand. */

/** What would be wrong with the actor's loadout with this item in hand or worn, whether or not they have it yet. */
function problemsWith(actor: Actor, item: Item): string[] {
  const { rules } = activeView();
  const [sheet, record] = [v.parse(ActorRecord, sheetOf(actor)), recordOf(item)];
  const taken: ItemRecord = { ...record, _id: "taken", system: { ...record.system, equipped: true } };
  const items = [...sheet.items.filter(({ _id }) => item.actor !== actor || _id !== item.id), taken];
  const place = { id: actor.uuid, disposition: "neutral", sidelined: false } as const;
  return rules.loadoutProblems(fighterFrom(rules, { ...sheet, items }, place));
}

export function lacksHandFor(actor: Actor, item: Item): boolean {
  const isHeld = isPortable(item) && (item.type === "weapon" || item.type === "shield");
  return isHeld && problemsWith(actor, item).some((problem) => problem !== "layeredArmor");
}

/** Says why, if an actor's item can't be taken in hand. */
export function mayEquip(item: Item): boolean {
  const lacks = item.actor !== null && lacksHandFor(item.actor, item);
  if (lacks) warn(t("things.noHandFree", { name: item.name }));
  return !lacks;
}

/** A copy joins a stack if there is one. Otherwise it is stowed, unless there is a hand free for it or a place to wear it. */
export async function addCopy(actor: Actor, item: Item): Promise<Item | undefined> {
  const { _id, ...data } = item.pack ? game.items.fromCompendium(item) : item.toObject();
  if (!typeOf(item) || !isPortable(item)) return Item.create(data, { parent: actor });
  const held = heldOf(item);
  const stack = stackFor(thingsOf(actor).map(heldOf), held, held.quantity);
  if (stack) return actor.items.get(stack.id)?.update({ system: { quantity: stack.quantity + held.quantity } });
  const isLayered = item.type === "armor" && problemsWith(actor, item).includes("layeredArmor");
  const equipped = itemBasics(item).equipped && !isLayered && !lacksHandFor(actor, item);
  return Item.create({ ...data, system: { ...data.system, equipped } }, { parent: actor });
}
