import { keyOf } from "../../rules/core/magic/from-effects.ts";
import type { FighterEffect } from "../../rules/core/magic/terms.ts";
import { leavesIn, setAt, valueAt } from "../lib/diff.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { cardOf } from "./cards.ts";
import { effectEdit, type Edit } from "./edits.ts";
import { effectRecordOf } from "./effect-records.ts";
import { effectsOn } from "./fighters.ts";
import { fieldsOf } from "./foundry-world.ts";
import { rolesIn } from "./roles.ts";
import type { Card, SeenWrite } from "./world.ts";
import { stampOn } from "./writing.ts";

/**
 * Foundry tells other browsers of a write only after it has been applied. To say what a write replaced, this keeps a copy
 * of the sheets and effects of everyone who is in an encounter, by UUID, and of the latest cards, by id.
 */
const sheets = new Map<string, unknown>();
const effects = new Map<string, Record<string, FighterEffect>>();
const cards = new Map<string, Card | null>();
const CARDS_KEPT = 200;

function actorsInEncounters(): Actor[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.contents.flatMap(({ actor }) => actor ?? []));
}

function rememberSheets(only?: Actor): void {
  // An unlinked token's actor has the id of the actor that it was made from, and changes along with it.
  for (const actor of actorsInEncounters().filter(
    ({ id, uuid }) => !sheets.has(uuid) || uuid === only?.uuid || (id === only?.id && !only.token),
  )) {
    for (const { uuid, _source } of [actor, ...actor.items]) sheets.set(uuid, structuredClone(_source.system));
    effects.set(actor.uuid, effectsOn(actor));
  }
}

/** What a write to an effect has replaced. In a batch, each effect is heard of when all have been written. */
function noteEffect(actor: Actor, effect: ActiveEffect): Edit[] {
  const [known, key] = [effects.get(actor.uuid), keyOf(effectRecordOf(effect))];
  const edits = known ? [effectEdit(actor.uuid, key, known[key], effectsOn(actor)[key])] : [];
  for (const each of [actor, ...actorsInEncounters().filter(({ id }) => id === actor.id)])
    setAt(effects.get(each.uuid) ?? {}, [key], effectsOn(each)[key]);
  return edits;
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
  const onCard = (message: ChatMessage, options: object, created: boolean): void => {
    if (message.type !== "card") return;
    const id = message.id ?? "";
    listener({ kind: "card", stamp: stampOn(options), id, was: cards.get(id) ?? null, created });
    rememberCard(message);
  };
  const onEffect = (effect: ActiveEffect, options: object): void => {
    const [{ parent }, stamp] = [effect, stampOn(options)];
    if (!(parent instanceof Actor)) return;
    listener({ kind: "sheet", stamp, edits: noteEffect(parent, effect) });
    listener({ kind: "icons", stamp, actorUuid: parent.uuid });
  };
  const onSetting = ({ key }: Setting): void => {
    if (key === `${SYSTEM_ID}.referee`) listener({ kind: "lease" });
  };

  Hooks.on("updateActor", onSheet);
  Hooks.on("updateItem", onSheet);
  Hooks.on("createItem", ({ actor }) => rememberSheets(actor ?? undefined));
  for (const hook of ["createCombat", "createCombatant"] as const) Hooks.on(hook, () => rememberSheets());
  Hooks.on("createChatMessage", (message, options) => onCard(message, options, true));
  Hooks.on("updateChatMessage", (message, _changed, options) => onCard(message, options, false));
  Hooks.on("deleteChatMessage", ({ id }) => {
    if (id && cards.delete(id)) listener({ kind: "card", stamp: null, id, was: null, created: false });
  });
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", (effect, _changed, options) => onEffect(effect, options));
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("updateCombatant", ({ parent }, _changed, options) =>
    listener({ kind: "order", stamp: stampOn(options), encounter: parent?.id ?? "" }),
  );
  Hooks.on("updateToken", ({ uuid }, changed, options, userId) => {
    if (["x", "y", "elevation"].some((key) => key in changed))
      listener({ kind: "token", stamp: stampOn(options), uuid, byPlayer: game.users.get(userId)?.isGM === false });
  });
  Hooks.on("createSetting", onSetting);
  Hooks.on("updateSetting", onSetting);
  Hooks.on("deleteCombat", (combat) => {
    const actors = [...rolesIn(combat).values()].map(({ actor }) => actor.uuid);
    listener({ kind: "deleted", fields: fieldsOf(combat), actors });
  });
  rememberSheets();
  game.messages.contents.slice(-CARDS_KEPT).forEach(rememberCard);
}
