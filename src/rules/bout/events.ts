import * as v from "valibot";
import { Faces, Id } from "../core/values.ts";
import { Blow, CONDITIONS, Guard, TESTED, TurnAction } from "./answers.ts";
import { DAMAGE_TYPES, STROKES, Wound } from "./sheet.ts";
import { Attack } from "./state.ts";
import { ZONES } from "./zones.ts";

/** Dice that have just left a fighter's pool and reserve, and what remains of each. */
const Payment = v.object({ pool: v.number(), reserve: v.number(), poolLeft: v.number(), reserveLeft: v.number() });
export type Payment = v.InferOutput<typeof Payment>;

const Throw = v.object({ fighter: Id, tn: v.number(), faces: Faces, successes: v.number() });
export type Throw = v.InferOutput<typeof Throw>;

/** How much higher circumstances made a target number. */
const shift = v.number();

const Trial = v.object({ ...Throw.entries, attribute: v.picklist(TESTED), skill: v.nullable(v.string()), shift });
export type Trial = v.InferOutput<typeof Trial>;

const Defended = v.object({ ...Throw.entries, guard: Guard });
export type Defended = v.InferOutput<typeof Defended>;

export const OUTCOMES = ["hit", "tie", "stopped"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const Event = v.variant("type", [
  v.object({ type: v.literal("bids"), bids: v.array(v.object({ fighter: Id, bid: v.number(), reserve: v.number() })) }),
  v.object({ type: v.literal("refreshed"), idle: v.boolean() }),
  v.object({ type: v.literal("lull") }),
  v.object({ type: v.literal("acted"), fighter: Id, move: TurnAction }),
  v.object({
    type: v.literal("attack"),
    fighter: Id,
    attack: Attack,
    reach: v.number(),
    shift,
    /** How much higher the target's cover made the target number of a shot. */
    cover: v.optional(v.number()),
    paid: Payment,
  }),
  v.object({
    type: v.literal("defence"),
    fighter: Id,
    guard: Guard,
    dice: v.number(),
    cost: v.number(),
    shift,
    paid: Payment,
  }),
  v.object({ type: v.picklist(["seize", "outbid"]), fighter: Id, bid: v.number(), paid: Payment }),
  v.object({ type: v.literal("seized"), fighter: Id, bid: v.number(), against: v.number(), success: v.boolean() }),
  v.object({
    type: v.literal("blow"),
    attack: Throw,
    target: Id,
    defence: v.nullable(Defended),
    outcome: v.picklist(OUTCOMES),
    shot: v.optional(v.boolean()),
  }),
  /** The later blow of a seize has lost dice. With none `left`, it never lands. */
  v.object({ type: v.literal("faltered"), fighter: Id, lost: v.number(), left: v.number() }),
  v.object({ type: v.picklist(["tookInitiative", "gaveUpInitiative"]), fighter: Id, over: Id }),
  v.object({ type: v.picklist(["closed", "heldOff"]), fighter: Id, foe: Id }),
  /** What a technique that does not wound has done. `heldOn` is a beat that won by too little. */
  v.object({ type: v.picklist(["threw", "gripped", "brokeFree", "heldOn"]), fighter: Id, foe: Id }),
  v.object({
    type: v.literal("located"),
    fighter: Id,
    aimed: v.picklist(ZONES),
    die: v.number(),
    zone: v.picklist(ZONES),
  }),
  /** `level` is `successes` + `bonus` - `defence` - `armor`, and no wound at 0 or less. */
  v.object({
    type: v.literal("damage"),
    fighter: Id,
    zone: v.picklist(ZONES),
    damageType: v.picklist(DAMAGE_TYPES),
    successes: v.number(),
    bonus: v.number(),
    /** How much of `bonus` comes from modifiers, and not from the weapon. */
    boost: v.optional(v.number()),
    defence: v.number(),
    armor: v.number(),
    level: v.number(),
    pulled: v.boolean(),
  }),
  /** `pain` and `bleeding` are the fighter's new totals. */
  v.object({ type: v.literal("wounded"), fighter: Id, wound: Wound, pain: v.number(), bleeding: v.number() }),
  v.object({ type: v.literal("fell"), fighter: Id }),
  v.object({ type: v.picklist(["bled", "waited"]), fighter: Id, bloodLoss: v.number(), secondsLeft: v.number() }),
  v.object({ type: v.literal("treated"), fighter: Id, bleeding: v.number() }),
  v.object({ type: v.literal("healed"), fighter: Id, pain: v.number() }),
  v.object({ type: v.literal("rested"), fighter: Id, weeks: v.number(), pain: v.number() }),
  v.object({ type: v.literal("condition"), fighter: Id, condition: v.picklist(CONDITIONS), on: v.boolean() }),
  v.object({ type: v.literal("check"), trial: Trial, needed: v.number(), success: v.boolean() }),
  v.object({ type: v.literal("contest"), first: Trial, second: Trial, winner: v.nullable(Id) }),
  /** A roll to resist a use: a check that has `needed` successes, or a contest `against` its user's roll. */
  v.object({ type: v.literal("resistance"), trial: Trial, needed: v.number(), against: v.nullable(Trial) }),
  /** The dice of harm that no weapon deals. They are rolled for the fighter who suffers it. */
  v.object({ type: v.literal("harm"), thrown: Throw }),
  v.object({ type: v.literal("broke"), fighter: Id, weapon: Id }),
  v.object({ type: v.picklist(["offGuard", "extraTurn", "unaffected"]), fighter: Id }),
  v.object({
    type: v.literal("strike"),
    attack: Throw,
    weapon: v.nullable(Id),
    stroke: v.picklist(STROKES),
    blow: Blow,
  }),
  v.object({
    type: v.literal("received"),
    fighter: Id,
    blow: Blow,
    defence: v.nullable(Defended),
    outcome: v.picklist(OUTCOMES),
  }),
  v.object({ type: v.literal("signal"), fighter: Id, wantsTurn: v.boolean() }),
  v.object({ type: v.literal("told"), fighter: Id, text: v.string() }),
  v.object({ type: v.literal("dice"), fighter: Id, pool: v.number(), reserve: v.number() }),
  v.object({ type: v.literal("pair"), fighter: Id, foe: Id, holder: v.nullable(Id), closed: v.boolean() }),
]);
export type Event = v.InferOutput<typeof Event>;
