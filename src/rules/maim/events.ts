import * as v from "valibot";
import { Faces, Id } from "../core/values.ts";
import { Band, Blow, Presses, TurnAction } from "./answers.ts";
import { Part, TIERS } from "./sheet.ts";
import { Bonus } from "./state.ts";

/** Why a Press is free. */
export const FREE_PRESS_REASONS = ["flanked", "prone", "winded", "concussed", "reach", "granted", "offGuard"] as const;
export type FreePressReason = (typeof FREE_PRESS_REASONS)[number];

export const MANNERS = ["melee", "bludgeon", "thrown", "shot"] as const;
export type Manner = (typeof MANNERS)[number];

/** Hit Dice as rolled, and how many of them that exhausted. */
const HitDice = v.object({ dice: Faces, exhausted: v.number() });
export type HitDice = v.InferOutput<typeof HitDice>;

const Throw = v.object({ fighter: Id, die: v.number(), modifier: v.number(), score: v.number() });
export type Throw = v.InferOutput<typeof Throw>;

export const Event = v.variant("type", [
  v.object({
    type: v.literal("initiative"),
    rolls: v.array(v.object({ fighter: Id, die: v.number(), modifier: v.optional(v.number()) })),
  }),
  /** `fellShort` marks an attack that came to no more than an advance, because a hidden foe was in the way. */
  v.object({ type: v.literal("acted"), fighter: Id, deed: TurnAction, fellShort: v.optional(v.boolean()) }),
  /** `onGround` says that positions counted, so that the die bought a move and not a band. */
  v.object({ type: v.literal("dashed"), fighter: Id, hitDice: HitDice, onGround: v.optional(v.boolean()) }),
  v.object({ type: v.literal("bands"), fighter: Id, bands: v.array(v.object({ foe: Id, band: Band })) }),
  v.object({
    type: v.literal("attack"),
    fighter: Id,
    target: v.nullable(Id),
    weapon: v.nullable(Id),
    manner: v.picklist(MANNERS),
    band: Band,
    openings: v.array(v.picklist(FREE_PRESS_REASONS)),
    hitDice: HitDice,
    presses: Presses,
  }),
  /** All but the last of the dice found a severed part. A chosen location has none. A `target` is given if it is a creature. */
  v.object({ type: v.literal("located"), part: Part, dice: Faces, target: v.optional(Id) }),
  v.object({
    type: v.literal("damage"),
    fighter: Id,
    sides: v.number(),
    dice: Faces,
    bonuses: v.array(Bonus),
    brutal: HitDice,
    total: v.number(),
  }),
  /** The damage of a spell, a poison or the like, before armour. */
  v.object({
    type: v.literal("harmed"),
    fighter: Id,
    sides: v.number(),
    dice: Faces,
    bonus: v.number(),
    total: v.number(),
  }),
  v.object({ type: v.literal("sundered"), fighter: Id, item: Id, by: v.number(), ac: v.number() }),
  v.object({
    type: v.literal("blocked"),
    fighter: Id,
    shield: Id,
    damage: v.number(),
    hewn: v.number(),
    ac: v.number(),
    ignored: v.number(),
    taken: v.number(),
    hp: v.number(),
  }),
  v.object({
    type: v.literal("armor"),
    fighter: Id,
    part: Part,
    damage: v.number(),
    ac: v.number(),
    ignored: v.number(),
    left: v.number(),
  }),
  v.object({
    type: v.literal("dodged"),
    fighter: Id,
    damage: v.number(),
    parry: v.nullable(v.object({ weapon: Id, sides: v.number(), dice: Faces })),
    hitDice: HitDice,
    unarmored: Faces,
    modifier: v.number(),
    left: v.number(),
  }),
  v.object({ type: v.literal("riposte"), fighter: Id, target: Id, damage: v.number() }),
  /** A blow for someone else to receive: an attack from the sheet, or the riposte to one. */
  v.object({ type: v.literal("strike"), fighter: Id, blow: Blow, riposte: v.boolean() }),
  v.object({
    type: v.literal("wounded"),
    fighter: Id,
    part: Part,
    amount: v.number(),
    wounds: v.number(),
    was: v.picklist(TIERS),
    tier: v.picklist(TIERS),
    /** The tier that is called bleeding costs this fighter no blood. */
    bloodless: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("luck"), fighter: Id, die: v.number(), lives: v.boolean() }),
  v.object({ type: v.literal("bled"), fighter: Id, parts: v.array(Part), dice: Faces, bloodLoss: v.number() }),
  v.object({ type: v.literal("healed"), fighter: Id, part: Part, wounds: v.number(), blood: v.number() }),
  v.object({ type: v.literal("rested"), fighter: Id, restored: v.number() }),
  v.object({
    type: v.picklist(["scarred", "severed", "limbAtStake", "limbSaved", "released"]),
    fighter: Id,
    part: Part,
  }),
  v.object({ type: v.picklist(["clamped", "tourniquet"]), fighter: Id, part: Part, by: v.nullable(Id) }),
  /** `spared` says that the bleeding stopped at once, by magic or because the GM refused a death. */
  v.object({ type: v.literal("treated"), fighter: Id, spared: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(["unhurt", "passedOut", "woke", "tripped", "disadvantaged"]), fighter: Id }),
  v.object({ type: v.picklist(["offGuard", "extraAction", "unaffected", "notBleeding"]), fighter: Id }),
  v.object({ type: v.picklist(["grappled", "brokeFree", "wrested"]), fighter: Id, foe: Id }),
  v.object({ type: v.literal("controlled"), fighter: Id, foe: Id, weapon: Id }),
  v.object({ type: v.literal("dropped"), fighter: Id, item: Id }),
  v.object({ type: v.literal("weaponBroken"), fighter: Id, item: Id }),
  /** A roll to resist a use. In a contest it is `against` the roll of whoever made the use. */
  v.object({ type: v.literal("resisting"), party: Throw, against: v.nullable(Throw) }),
  v.object({ type: v.literal("check"), party: Throw, success: v.boolean(), skill: v.optional(v.string()) }),
  v.object({ type: v.literal("contest"), first: Throw, second: Throw, winner: Id }),
  v.object({ type: v.literal("told"), fighter: Id, text: v.string() }),
  v.object({ type: v.literal("field"), band: Band }),
  v.object({
    type: v.literal("footing"),
    fighter: Id,
    prone: v.boolean(),
    disadvantages: v.number(),
    release: v.boolean(),
  }),
]);
export type Event = v.InferOutput<typeof Event>;
