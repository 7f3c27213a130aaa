import * as v from "valibot";
import { Downtime } from "../../rules/core/downtime-terms.ts";
import { CommonRuling } from "../../rules/core/fight.ts";
import { Id, LIMITS, whole } from "../../rules/core/values.ts";
import { hash } from "../lib/hash.ts";
import { Wish } from "../store/handover.ts";
import { ROLL_MODES } from "../store/world.ts";
import { BARS } from "../views/manifest.ts";

export const MOST_ENTERED_DICE = 200;
export const MOST_SIDES = 100;

/** How long a browser waits for a reply before it sends the same again. */
export const RESEND_MS = 1500;

const Hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const Faces = v.pipe(v.array(whole(1, MOST_SIDES)), v.maxLength(MOST_ENTERED_DICE));
const Seals = v.pipe(v.array(v.object({ prompt: Id, hash: Hex })), v.maxLength(LIMITS.fighters));

/** An answer or a ruling, as JSON that the ruleset's own schema will judge. */
const Json = v.pipe(v.string(), v.maxLength(10_000));

/** The card of the attack or the use that a ruling applies, and to whom. Each fighter takes it only once. */
const Applies = v.optional(v.object({ card: Id, fighter: Id }));

/** What an undo is to do with values that have been changed by hand since. Null refuses the undo if there are any. */
const Edited = v.nullable(v.picklist(["keep", "overwrite"]));

/** A request that belongs to no fight. */
export const Errand = v.variant("type", [
  /** `card` is the last card of a fight, which lists the giver among the fallen. */
  v.object({ type: v.literal("handOver"), wish: Wish, card: v.optional(Id) }),
  v.object({ type: v.literal("downtime"), downtime: Downtime, party: v.array(Id) }),
  v.object({ type: v.literal("undoNote"), note: Id, edited: Edited }),
  v.object({ type: v.literal("newCharacter") }),
]);
export type Errand = v.InferOutput<typeof Errand>;

const Request = v.variant("type", [
  /** `drop` gives up on a step that can't be written. */
  v.object({ type: v.picklist(["begin", "next", "drop"]) }),
  v.object({ type: v.literal("answer"), prompt: Id, answer: Json }),
  v.object({
    type: v.literal("ruling"),
    ruling: Json,
    /** Who is to see the result, by the sender's roll mode. */
    mode: v.optional(v.picklist(ROLL_MODES), "public"),
    applies: Applies,
  }),
  v.object({ type: v.literal("common"), ruling: CommonRuling, applies: Applies }),
  /** A status icon put on a token, or taken off. */
  v.object({ type: v.literal("icon"), fighter: Id, status: Id, on: v.boolean() }),
  v.object({ type: v.literal("bar"), fighter: Id, bar: v.picklist(BARS), value: whole(0, LIMITS.quantity) }),
  v.object({ type: v.literal("undo"), card: Id, edited: Edited }),
  v.object({ type: v.literal("dice"), faces: Faces }),
  /** The faces of a handful that a person was asked for, or null to have Foundry roll it. */
  v.object({ type: v.literal("roll"), prompt: Id, faces: v.nullable(Faces) }),
  /** Drops the step that is waiting for that handful. */
  v.object({ type: v.literal("callOff"), prompt: Id }),
  v.object({ type: v.literal("seal"), seals: Seals }),
  /** Takes a seal back. Once all are locked, that needs a reason: the answer is `lost`, or has become `illegal`. */
  v.object({ type: v.literal("unseal"), prompt: Id, hash: Hex, why: v.optional(v.picklist(["lost", "illegal"])) }),
  /** This browser still holds these answers, and they are legal. */
  v.object({ type: v.literal("vouch"), seals: Seals }),
  v.object({ type: v.literal("open"), prompt: Id, answer: Json, salt: Hex }),
  /** Outside any fight: asks to be the only one who applies this attack to this actor. */
  v.object({ type: v.literal("reserve"), card: Id, actor: Id }),
  ...Errand.options,
]);
export type Request = v.InferOutput<typeof Request>;

/** What browsers send each other. Each is for all the tabs of the user that it is `to`. */
export const Packet = v.variant("kind", [
  /** When this request was first sent, the fight had granted `grants` others, and the referee's term was `term`. */
  v.object({
    kind: v.literal("request"),
    id: Id,
    to: Id,
    combat: v.string(),
    grants: v.optional(v.number()),
    term: v.optional(v.number()),
    request: Request,
  }),
  /** The referee has the request, and will reply when its turn comes. */
  v.object({ kind: v.literal("received"), id: Id, to: Id }),
  v.object({ kind: v.literal("reply"), id: Id, to: Id, refused: v.nullable(Id) }),
  /** Asks one tab, or with no `tab` any tab, to show that it can hear. */
  v.object({ kind: v.literal("ping"), id: Id, to: Id, tab: v.optional(v.string()) }),
  v.object({ kind: v.literal("pong"), id: Id, to: Id }),
  /** The referee's tab is closing. */
  v.object({ kind: v.literal("farewell"), to: Id, tab: Id }),
]);
export type Packet = v.InferOutput<typeof Packet>;
export type RequestPacket = Extract<Packet, { kind: "request" }>;

/** What opens a seal. There are few possible answers, so the salt is all that stops a guess from being checked. */
export interface Secret {
  answer: string;
  salt: string;
}

export function sealOver(combat: string, prompt: string, fighter: string, { answer, salt }: Secret): string {
  return hash(combat, prompt, fighter, answer, salt);
}
