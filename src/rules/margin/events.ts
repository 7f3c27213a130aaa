import * as v from "valibot";
import { RULESET_OUTCOMES } from "../core/magic/terms.ts";
import { Faces, Id } from "../core/values.ts";
import { Blow, DamageRoll, Declaration, Defence, FIGHT_CONDITIONS, PlainAction, Technique, TRACKS } from "./answers.ts";
import { ATTRIBUTES, Injury } from "./sheet.ts";
import { TurnAction } from "./state.ts";

export const REASONS = [
  "precise",
  "allOut",
  "twoWeapons",
  "totalDefence",
  "weaponParry",
  "prone",
  "flying",
  "cover",
  "situation",
  "effects",
] as const;

const Adjustment = v.object({ reason: v.picklist(REASONS), value: v.number() });
export type Adjustment = v.InferOutput<typeof Adjustment>;

/** The dice that someone is about to roll, by size. */
const Pool = v.object({
  fighter: Id,
  attribute: v.picklist(ATTRIBUTES),
  die: v.number(),
  /** The second die. `key` is a shield's item id, and a skill that the fighter lacks has size 0. */
  plus: v.nullable(v.object({ kind: v.picklist(["skill", "attribute", "shield"]), key: v.string(), die: v.number() })),
  /** The armour check penalty, which comes off the total or off the second die alone. */
  penalty: v.number(),
  penaltyOn: v.picklist(["total", "plus"]),
  adjustments: v.array(Adjustment),
});
export type Pool = v.InferOutput<typeof Pool>;

/** A die above d12 has two faces, the d12's first. */
const Throw = v.object({ ...Pool.entries, faces: Faces, plusFaces: Faces, total: v.number() });
export type Throw = v.InferOutput<typeof Throw>;

export const BANDS = ["miss", "stun", "wound", "bleed", "horrible"] as const;
export type Band = (typeof BANDS)[number];

export const PURPOSES = ["check", "treat", "stayConscious"] as const;
export type Purpose = (typeof PURPOSES)[number];

const rolled = { sides: v.number(), faces: Faces, plus: v.number() };
/** Points left afterwards. */
const left = { stun: v.number(), wounds: v.number() };

export const Event = v.variant("type", [
  v.object({
    type: v.literal("revealed"),
    round: v.number(),
    /** `shot` says that the second action is an attack with a missile. */
    plays: v.array(
      v.object({ fighter: Id, declaration: Declaration, initiative: Throw, shot: v.optional(v.boolean()) }),
    ),
  }),
  v.object({ type: v.literal("acted"), fighter: Id, deed: PlainAction }),
  v.object({ type: v.literal("lapsed"), fighter: Id, deed: TurnAction, reason: v.string() }),
  v.object({ type: v.literal("attack"), throw: Throw, target: Id, ...Technique.entries }),
  v.object({ type: v.literal("strike"), throw: Throw, blow: Blow, ...Technique.entries }),
  v.object({
    type: v.literal("defended"),
    fighter: Id,
    against: v.number(),
    defence: Defence,
    /** Null for the helpless, who defend at 1. */
    throw: v.nullable(Throw),
    margin: v.number(),
    band: v.picklist(BANDS),
  }),
  v.object({ type: v.literal("roundEnded"), round: v.number() }),
  v.object({
    type: v.literal("check"),
    purpose: v.picklist(PURPOSES),
    throw: Throw,
    difficulty: v.number(),
    success: v.boolean(),
  }),
  v.object({ type: v.literal("contest"), first: Throw, second: Throw, winner: Id }),
  /** A roll to resist. In a contest, `difficulty` is the total of the roll that it is `against`. */
  v.object({
    type: v.literal("resistance"),
    throw: Throw,
    against: v.nullable(Throw),
    difficulty: v.number(),
    success: v.boolean(),
  }),
  /** An outcome that found nothing to change. */
  v.object({ type: v.literal("unaffected"), fighter: Id, outcome: v.picklist(RULESET_OUTCOMES) }),
  v.object({ type: v.literal("extraAction"), fighter: Id }),
  v.object({
    type: v.literal("cast"),
    spell: Id,
    throw: Throw,
    difficulty: v.number(),
    /** Added to the difficulty. */
    disturbed: v.number(),
    success: v.boolean(),
  }),
  v.object({
    type: v.literal("damage"),
    fighter: Id,
    ...rolled,
    track: v.picklist(TRACKS),
    /** The bonus of the armour worn, whether the blow went round it, and how much it stopped. */
    armor: v.number(),
    bypassed: v.boolean(),
    absorbed: v.number(),
    total: v.number(),
    /** The armour, if it is natural. */
    item: v.optional(Id),
  }),
  v.object({ type: v.literal("lost"), fighter: Id, stunLost: v.number(), woundsLost: v.number(), ...left }),
  v.object({ type: v.literal("healed"), fighter: Id, ...rolled, track: v.picklist(TRACKS), ...left }),
  v.object({ type: v.picklist(["worn", "repaired"]), fighter: Id, item: Id, durability: v.number() }),
  v.object({ type: v.picklist(["bleeding", "stanched"]), fighter: Id, bleeds: v.number() }),
  v.object({ type: v.literal("bled"), fighter: Id, faces: Faces }),
  v.object({
    type: v.literal("horrible"),
    fighter: Id,
    locationDie: v.number(),
    damage: DamageRoll,
    suggestion: Injury,
    /** Outside a fight there is no prompt, and the GM applies the injury with a ruling. */
    prompted: v.boolean(),
  }),
  v.object({ type: v.picklist(["injured", "mended"]), fighter: Id, injury: Injury }),
  v.object({ type: v.picklist(["dropped", "broke", "reforged"]), fighter: Id, item: Id }),
  /** Someone who falls `stable` is not dying. */
  v.object({ type: v.literal("fell"), fighter: Id, stable: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(["sinking", "stabilised", "knockedOut", "woke", "rested"]), fighter: Id }),
  v.object({ type: v.literal("plight"), fighter: Id, plight: v.picklist(FIGHT_CONDITIONS) }),
  v.object({ type: v.literal("told"), fighter: Id, text: v.string() }),
  v.object({
    type: v.literal("footing"),
    fighter: Id,
    apart: v.array(Id),
    prone: v.boolean(),
    unaware: v.boolean(),
    helpless: v.boolean(),
    modifier: v.number(),
  }),
]);
export type Event = v.InferOutput<typeof Event>;
