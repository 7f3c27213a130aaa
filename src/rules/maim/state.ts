import * as v from "valibot";
import { Id } from "../core/values.ts";
import { Band, BlowTraits, OffScript } from "./answers.ts";
import { Arm, Part } from "./sheet.ts";

/** Where one fighter stands in the fight. */
const Footing = v.object({
  initiative: v.nullable(v.number()),
  /** What modifiers added to that die when the order was last settled. */
  initiativeModifier: v.optional(v.number()),
  lot: v.number(),
  /** The rounds of their latest turn and latest block, or 0. */
  lastTurn: v.number(),
  lastBlock: v.number(),
  /** They spent the move on their latest turn. */
  moved: v.boolean(),
  /** Blocks to be paid for out of their next turn. */
  owed: v.number(),
  /**
   * Bands that differ from the field's. Each pair is kept once, by the fighter whose id sorts first.
   * Where positions count, only Close is read from here.
   */
  bands: v.record(Id, Band),
  /** The round of each foe's latest attack on them. */
  attacks: v.array(v.object({ by: Id, round: v.number() })),
  /** The foes whom a use of theirs has fallen on since their latest turn began. */
  aimedAt: v.optional(v.array(Id)),
  prone: v.boolean(),
  /** The next attack on them has a free Press. */
  offGuard: v.optional(v.boolean()),
  /** Those that the GM has granted to their foes. */
  disadvantages: v.number(),
  heldBy: v.nullable(Id),
  controlled: v.array(v.object({ weapon: Id, by: Id })),
  /** What lies on the ground: at their own feet, or `near` the foe it was thrown at. */
  dropped: v.array(v.object({ item: Id, near: v.nullable(Id) })),
  /** The bleeds of others that they are clamping. */
  clamps: v.array(v.object({ patient: Id, part: Part, arm: Arm })),
});
export type Footing = v.InferOutput<typeof Footing>;

const Turn = v.object({
  fighter: Id,
  actions: v.number(),
  moves: v.number(),
  dashed: v.boolean(),
  /** Where positions count: the feet that the moves spent in this turn have paid for, walked or not. */
  paidFeet: v.optional(v.number(), 0),
  /** The arms that have wielded a weapon in this turn, which can't also clamp in it. */
  struck: v.optional(v.array(Arm), []),
  /** What they have done that waits for the GM's verdict. */
  offScript: v.nullable(OffScript),
  over: v.boolean(),
  /** It is only an extra action, out of the fighter's place in the order. It has no move, and its end costs no blood. */
  extra: v.optional(v.boolean()),
  /**
   * For a creature with several attacks, once it has made the first: how many are left, and what it has struck with.
   * While `onto` names a foe, they follow with no more questions.
   */
  further: v.optional(v.object({ left: v.number(), weapons: v.array(v.nullable(Id)), onto: v.nullable(Id) })),
});
export type Turn = v.InferOutput<typeof Turn>;

export const Bonus = v.object({
  reason: v.picklist(["fighter", "weapon", "press", "prone", "situation", "cover", "magic"]),
  value: v.number(),
});
export type Bonus = v.InferOutput<typeof Bonus>;

/** A damage roll that has yet to be made. */
const Swing = v.object({ die: v.number(), bonuses: v.array(Bonus), brutal: v.boolean() });
export type Swing = v.InferOutput<typeof Swing>;

/** The `weapon` decides which uses the blow sets off. */
const blow = { attacker: Id, victim: Id, part: Part, edge: BlowTraits, weapon: v.optional(v.nullable(Id)) };

/**
 * An attack or riposte that waits on its victim. Damage is not rolled until the block is settled, since everyone can
 * read the state. `rolled` counts the Hit Dice that this attack has used and not exhausted, which can't dodge a riposte.
 */
const Exchange = v.variant("stage", [
  v.object({ stage: v.literal("block"), ...blow, swing: Swing, rolled: v.number() }),
  v.object({ stage: v.literal("dodge"), ...blow, damage: v.number(), rolled: v.number(), riposte: v.boolean() }),
]);
export type Exchange = v.InferOutput<typeof Exchange>;
export type ExchangeAt<BoundScene extends Exchange["stage"]> = Exchange & { stage: BoundScene };

export const State = v.object({
  band: Band,
  order: v.array(Id),
  footings: v.record(Id, Footing),
  turn: v.nullable(Turn),
  exchange: v.nullable(Exchange),
  /** Those who have been given an action in someone else's turn, and take it when that turn ends. */
  extraTurns: v.optional(v.array(Id)),
});
export type State = v.InferOutput<typeof State>;

export function newState(): State {
  return { band: "standard", order: [], footings: {}, turn: null, exchange: null };
}

export function newFooting(): Footing {
  return {
    initiative: null,
    lot: 0,
    lastTurn: 0,
    lastBlock: 0,
    moved: false,
    owed: 0,
    bands: {},
    attacks: [],
    prone: false,
    disadvantages: 0,
    heldBy: null,
    controlled: [],
    dropped: [],
    clamps: [],
  };
}
