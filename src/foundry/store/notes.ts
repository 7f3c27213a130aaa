import * as v from "valibot";
import { Downtime } from "../../rules/core/downtime-terms.ts";
import { hash } from "../lib/hash.ts";
import { parseJson } from "../lib/json.ts";
import { property } from "../lib/property.ts";
import { Edit } from "./edits.ts";
import { Handover } from "./handover.ts";

/** A note is a chat message about something that happened between fights. It stores what is needed to undo that. */

const Texts = v.array(v.string());

const HandoverNote = v.object({
  kind: v.literal("handover"),
  handover: Handover,
  giver: v.string(),
  taker: v.string(),
});
export type HandoverNote = v.InferOutput<typeof HandoverNote>;

const DowntimeNote = v.object({
  kind: v.literal("downtime"),
  ruleset: v.string(),
  downtime: Downtime,
  rows: v.array(
    v.object({ name: v.string(), before: Texts, after: Texts, repaired: Texts, reason: v.nullable(v.string()) }),
  ),
  /** What is to be written, and the time to set the world's clock to. An undo replaces both. */
  edits: v.array(Edit),
  until: v.number(),
});
export type DowntimeNote = v.InferOutput<typeof DowntimeNote>;

const Note = v.variant("kind", [HandoverNote, DowntimeNote, v.object({ kind: v.literal("greeting") })]);
export type Note = v.InferOutput<typeof Note>;

export function noteId(id: string): string {
  return hash("note", id).slice(0, 16);
}

export function messageAt(id: string): ChatMessage | undefined {
  return game.messages.get(id);
}

export function noteOf(message: ChatMessage | undefined): Note | null {
  return message?.type === "note" ? parseJson(Note, property(message.system, "story")) : null;
}

export function stateOf({ system }: ChatMessage): unknown {
  return property(system, "state");
}

/** Players can write chat messages too, so only a GM's is acted on. */
export function isByGm({ _source }: ChatMessage): boolean {
  return game.users.get(_source.author ?? "")?.isGM === true;
}

export function unfinishedDowntimes(): ChatMessage[] {
  return game.messages.filter(
    (each) => each.type === "note" && (stateOf(each) === "doing" || stateOf(each) === "undoing") && isByGm(each),
  );
}

/** The downtime that can be undone, which is the latest that stands. */
export function latestDowntime(): ChatMessage | undefined {
  return game.messages.contents
    .filter((each) => each.type === "note" && stateOf(each) !== "undone" && isByGm(each))
    .toSorted((a, b) => b.timestamp - a.timestamp)
    .find((each) => noteOf(each)?.kind === "downtime");
}
