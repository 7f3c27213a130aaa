import { leavesIn, valueAt } from "../lib/diff.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { cardOf } from "./cards.ts";
import { fieldsOf } from "./foundry-world.ts";
import type { Card, SeenWrite } from "./world.ts";
import { stampOn } from "./writing.ts";

/**
 * Foundry tells other browsers of a write only after it has been applied. To say what a write replaced, this keeps a copy
 * of the sheets of everyone who is in an encounter, by UUID, and of the latest cards, by id.
 */
const sheets = new Map<string, unknown>();
const cards = new Map<string, Card | null>();
const CARDS_KEPT = 200;

function rememberSheets(only?: Actor): void {
  const actors = game.combats.contents.flatMap(({ combatants }) =>
    combatants.contents.flatMap(({ actor }) => actor ?? []),
  );
  // An unlinked token's actor has the id of the actor that it was made from, and changes along with it.
  for (const actor of actors.filter(
    ({ id, uuid }) => !sheets.has(uuid) || uuid === only?.uuid || (id === only?.id && !only.token),
  ))
    for (const { uuid, _source } of [actor, ...actor.items]) sheets.set(uuid, structuredClone(_source.system));
}

function rememberCard(message: ChatMessage): void {
  cards.set(message.id ?? "", cardOf(message));
  for (const id of [...cards.keys()].slice(0, -CARDS_KEPT)) cards.delete(id);
}

export function watchWrites(listener: (write: SeenWrite) => void): void {
  const onSheet = (document: Actor | Item, changed: object, options: object): void => {
    const actor = document instanceof Item ? document.actor : document;
    if (!actor) return;
    const [before, item] = [sheets.get(document.uuid), document instanceof Item ? document.id : null];
    const edits = leavesIn(property(changed, "system") ?? {}).map((leaf) => ({
      ...leaf,
      was: valueAt(before, leaf.path),
      uuid: actor.uuid,
      item,
    }));
    rememberSheets(actor);
    listener({ kind: "sheet", stamp: stampOn(options), edits });
  };
  const onCard = (message: ChatMessage, options: object): void => {
    if (message.type !== "card") return;
    const id = message.id ?? "";
    listener({ kind: "card", stamp: stampOn(options), id, was: cards.get(id) ?? null });
    rememberCard(message);
  };
  const onIcon = ({ parent }: ActiveEffect, options: object): void => {
    if (parent instanceof Actor) listener({ kind: "icons", stamp: stampOn(options), actorUuid: parent.uuid });
  };
  const onSetting = ({ key }: Setting): void => {
    if (key === `${SYSTEM_ID}.referee`) listener({ kind: "lease" });
  };

  Hooks.on("updateActor", onSheet);
  Hooks.on("updateItem", onSheet);
  Hooks.on("createItem", ({ actor }) => rememberSheets(actor ?? undefined));
  for (const hook of ["createCombat", "createCombatant"] as const) Hooks.on(hook, () => rememberSheets());
  Hooks.on("createChatMessage", onCard);
  Hooks.on("updateChatMessage", (message, _changed, options) => onCard(message, options));
  Hooks.on("createActiveEffect", onIcon);
  Hooks.on("deleteActiveEffect", onIcon);
  Hooks.on("updateCombatant", ({ parent }, _changed, options) =>
    listener({ kind: "order", stamp: stampOn(options), encounter: parent?.id ?? "" }),
  );
  Hooks.on("updateToken", ({ uuid }, changed, options, userId) => {
    if (["x", "y", "elevation"].some((key) => key in changed))
      listener({ kind: "token", stamp: stampOn(options), uuid, byPlayer: game.users.get(userId)?.isGM === false });
  });
  Hooks.on("createSetting", onSetting);
  Hooks.on("updateSetting", onSetting);
  Hooks.on("deleteCombat", (combat) => listener({ kind: "deleted", fields: fieldsOf(combat) }));
  rememberSheets();
  game.messages.contents.slice(-CARDS_KEPT).forEach(rememberCard);
}
