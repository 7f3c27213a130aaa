import * as v from "valibot";
import { Faces, Id } from "../core/values.ts";
import { Blow, BUILT_IN_STUNTS, Card, STUNTS } from "./answers.ts";
import { TRIGGERS } from "./state.ts";

const Adjustment = v.object({
  reason: v.picklist(["outnumbered", "prone", "cover", "situation", "noDiceLeft"]),
  value: v.number(),
});

/** The dice that someone is about to roll. `fewer` have already been taken away for being outnumbered. */
const Pool = v.object({
  fighter: Id,
  skill: v.string(),
  count: v.number(),
  fewer: v.number(),
  /** The dice that modifiers have put into the count, or taken out of it. */
  added: v.optional(v.number()),
  adjustments: v.array(Adjustment),
});
export type Pool = v.InferOutput<typeof Pool>;

const Throw = v.object({ ...Pool.entries, dice: Faces, score: v.number() });
export type Throw = v.InferOutput<typeof Throw>;

/** What each party to a contest is doing. */
export const STANCES = [
  "attack",
  "fightBack",
  "guard",
  "evade",
  "block",
  "shoot",
  "contest",
  "breakAway",
  "hinder",
  ...STUNTS,
] as const;
export type Stance = (typeof STANCES)[number];

const Party = v.object({ ...Throw.entries, stance: v.picklist(STANCES), weapon: v.nullable(Id) });
export type Party = v.InferOutput<typeof Party>;

export const HARMS = ["nothing", "wound", "down", "dead"] as const;
export type Harm = (typeof HARMS)[number];

export const Event = v.variant("type", [
  v.object({
    type: v.literal("revealed"),
    round: v.number(),
    plays: v.array(v.object({ fighter: Id, card: Card, count: v.nullable(v.number()), surprise: v.boolean() })),
  }),
  v.object({ type: v.literal("acted"), fighter: Id, card: Card }),
  v.object({ type: v.literal("check"), party: Party, target: v.nullable(Id), success: v.boolean() }),
  v.object({ type: v.literal("contest"), first: Party, second: Party, winner: v.nullable(Id) }),
  /** A roll to resist a use, with the roll that it is `against` if it is a contest. */
  v.object({ type: v.literal("resistance"), fighter: Id, party: Party, against: v.nullable(Party) }),
  v.object({ type: v.picklist(["offGuard", "extraAction", "unaffected"]), fighter: Id }),
  v.object({ type: v.literal("unopposed"), fighter: Id, target: Id, why: v.picklist(["helpless", "freeShot"]) }),
  v.object({ type: v.literal("strayed"), fighter: Id, aimed: Id, victim: Id, die: v.number(), among: v.number() }),
  v.object({ type: v.literal("strike"), party: Party, blow: Blow }),
  v.object({ type: v.literal("received"), fighter: Id, score: v.number(), party: v.nullable(Party), hit: v.boolean() }),
  v.object({
    type: v.literal("damage"),
    fighter: Id,
    die: v.number(),
    bonus: v.number(),
    ac: v.number(),
    total: v.number(),
    /** The damage that fells and that kills this fighter, unless those are a person's. */
    fells: v.optional(v.number()),
    kills: v.optional(v.number()),
  }),
  v.object({ type: v.literal("unhurt"), fighter: Id }),
  v.object({ type: v.picklist(["wounded", "healed"]), fighter: Id, wounds: v.number() }),
  v.object({ type: v.literal("fell"), fighter: Id, minutes: v.number() }),
  /** They are down with no clock, as the bloodless and mooks are. */
  v.object({ type: v.literal("collapsed"), fighter: Id }),
  v.object({ type: v.literal("furtherAttack"), fighter: Id, number: v.number() }),
  v.object({ type: v.literal("waited"), fighter: Id, secondsLeft: v.number() }),
  v.object({ type: v.picklist(["stabilised", "interrupted", "brokeFree", "declined", "stayed"]), fighter: Id }),
  v.object({ type: v.literal("fellShort"), fighter: Id, target: Id }),
  v.object({ type: v.literal("letGo"), fighter: Id, weapon: Id }),
  /** A bind, sunder or disarm with a `weapon` of null found none to take. */
  v.object({ type: v.literal("stunt"), stunt: v.picklist(BUILT_IN_STUNTS), fighter: Id, weapon: v.nullable(Id) }),
  v.object({ type: v.picklist(["told", "cost"]), fighter: Id, text: v.string() }),
  v.object({
    type: v.literal("morale"),
    fighters: v.array(Id),
    causes: v.array(v.picklist([...TRIGGERS, "wounded", "disarmed", "called"])),
    dice: Faces,
    modifier: v.number(),
    score: v.number(),
    holds: v.boolean(),
  }),
  v.object({ type: v.literal("footing"), fighter: Id, engaged: v.array(Id), prone: v.boolean(), unaware: v.boolean() }),
]);
export type Event = v.InferOutput<typeof Event>;
