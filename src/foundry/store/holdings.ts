import { isThing } from "../../rules/core/from-actor.ts";
import { gmIds } from "../lib/compat.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { paragraph } from "../lib/words.ts";
import { activeManifest } from "../rulesets/index.ts";
import { handoverText } from "../views/note-words.ts";
import { appliedTo } from "./edits.ts";
import { actorBasics, itemBasics, recordOf, sortedItems, typeOf } from "./fighters.ts";
import { givingOf } from "./givers.ts";
import type { Handover, Held, Holdings } from "./handover.ts";
import { noteId, type HandoverNote } from "./notes.ts";
import { appearanceOf } from "./roles.ts";
import { actorAt } from "./sheets.ts";

/** Actors' belongings, as Foundry's documents hold them. */

export function isPortable(item: Item): boolean {
  return typeOf(item) !== undefined && isThing(activeManifest(), recordOf(item));
}

export function thingsOf(actor: Actor): Item[] {
  return sortedItems(actor).filter(isPortable);
}

function flag(flags: unknown, name: string): unknown {
  return property(property(flags, SYSTEM_ID), name);
}

function flagged(name: string, value: string): { flags: object } {
  return { flags: { [SYSTEM_ID]: { [name]: value } } };
}

/** Gear stacks, and so do weapons that are used up. Whether it is in hand makes no difference. */
export function heldOf(item: Item): Held {
  const { name, type, img, system } = item.toObject();
  const { consumable, quantity } = itemBasics(item);
  const stacks = (type === "gear" || (type === "weapon" && consumable)) && item.effects.size === 0;
  const receipt = flag(item._source.flags, "receipt");
  return {
    id: item.id ?? "",
    name,
    quantity,
    likeness: stacks ? { name, type, img, system: { ...system, quantity: 0, equipped: false } } : null,
    receipt: typeof receipt === "string" ? receipt : null,
  };
}

/** What the GM moves between NPCs is nobody's news, and what involves someone hidden is only the GM's. */
async function tell(handover: Handover): Promise<void> {
  const [from, to, _id] = [actorAt(handover.from), actorAt(handover.to), noteId(handover.id)];
  if (handover.undoes !== undefined) {
    const undone = game.messages.get(noteId(handover.undoes));
    if (undone?.isOwner) await undone.update({ system: { state: "undone" } });
    return;
  }
  if (!from || !to || game.messages.has(_id) || (from.type !== "character" && to.type !== "character")) return;
  const [giver, taker] = [appearanceOf({ actor: from }), appearanceOf({ actor: to })];
  const note: HandoverNote = { kind: "handover", handover, giver: giver.name, taker: taker.name };
  const data = {
    _id,
    type: "note" as const,
    content: paragraph(handoverText(note)),
    system: { story: JSON.stringify(note), state: "done" as const },
    speaker: { alias: taker.name },
    whisper: giver.hidden || taker.hidden ? gmIds() : [],
  };
  await ChatMessage.create(data, { keepId: true });
}

/** `guard` runs before each write, and throws to stop the rest. Whatever has been deleted is passed over. */
export function foundryHoldings(guard: () => void = () => {}): Holdings {
  const itemAt = (uuid: string, id: string): Item | undefined => actorAt(uuid)?.items.get(id);
  return {
    read(uuid) {
      const actor = actorAt(uuid);
      if (!actor) return null;
      const [{ coin }, receipts] = [actorBasics(actor), appliedTo(actor._source.system)];
      return { coin, receipts, giving: givingOf(actor), things: thingsOf(actor).map(heldOf) };
    },
    async update(uuid, { coin, receipts, giving }) {
      guard();
      await actorAt(uuid)?.update({
        system: { ...(coin === undefined ? {} : { coin }), ...(receipts ? { applied: receipts } : {}) },
        ...(giving === undefined ? {} : flagged("giving", giving ? JSON.stringify(giving) : "")),
      });
    },
    async copy({ from, to }, { item, into, quantity }, receipt) {
      guard();
      const data = itemAt(from, item)?.toObject();
      if (!data) return;
      const flags: object = { ...data.flags, ...flagged("receipt", receipt).flags };
      const system = { ...data.system, quantity, equipped: false };
      await actorAt(to)?.createEmbeddedDocuments("Item", [{ ...data, _id: into, sort: 0, flags, system }], {
        keepId: true,
      });
    },
    async recount(uuid, item, quantity, receipt) {
      guard();
      await itemAt(uuid, item)?.update({ system: { quantity }, ...flagged("receipt", receipt) });
    },
    async remove(uuid, item) {
      guard();
      await itemAt(uuid, item)?.delete();
    },
    async tell(handover) {
      guard();
      await tell(handover);
    },
  };
}
