import * as v from "valibot";
import { CommonRuling } from "../../rules/core/fight.ts";
import { Id, LIMITS, whole } from "../../rules/core/values.ts";

export const MOST_ENTERED_DICE = 200;
export const MOST_SIDES = 100;

const Hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** An answer or a ruling, as JSON that the ruleset's own schema will judge. */
const Json = v.pipe(v.string(), v.maxLength(10_000));

const Request = v.variant("type", [
  v.object({ type: v.picklist(["begin", "next"]) }),
  v.object({ type: v.literal("answer"), prompt: Id, answer: Json }),
  v.object({ type: v.literal("ruling"), ruling: Json }),
  v.object({ type: v.literal("common"), ruling: CommonRuling }),
  /** A status icon put on a token, or taken off. */
  v.object({ type: v.literal("mark"), fighter: Id, status: Id, on: v.boolean() }),
  v.object({
    type: v.literal("seal"),
    seals: v.pipe(v.array(v.object({ prompt: Id, hash: Hex })), v.maxLength(LIMITS.fighters)),
  }),
  /** `edited` says what to do with values changed by hand since the card. */
  v.object({ type: v.literal("undo"), card: Id, edited: v.nullable(v.picklist(["keep", "overwrite"])) }),
  v.object({ type: v.literal("dice"), faces: v.pipe(v.array(whole(1, MOST_SIDES)), v.maxLength(MOST_ENTERED_DICE)) }),
  /** `lost` gives up a seal that can no longer be opened. */
  v.object({ type: v.literal("unseal"), prompt: Id, hash: Hex, lost: v.boolean() }),
  v.object({ type: v.literal("open"), prompt: Id, answer: Json, salt: Hex }),
]);
export type Request = v.InferOutput<typeof Request>;

export const Letter = v.variant("kind", [
  v.object({ kind: v.literal("request"), id: Id, to: Id, attempt: v.number(), combat: Id, request: Request }),
  /** The referee's tab is closing. */
  v.object({ kind: v.literal("farewell"), to: Id, tab: Id }),
  /** Asks any browser to reply, to show that it can hear. */
  v.object({ kind: v.literal("ping"), id: Id, to: Id }),
  v.object({ kind: v.literal("pong"), id: Id, to: Id }),
  v.object({ kind: v.literal("reply"), id: Id, to: Id, refused: v.nullable(Id) }),
]);
export type Letter = v.InferOutput<typeof Letter>;
export type RequestLetter = Extract<Letter, { kind: "request" }>;
