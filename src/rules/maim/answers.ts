import * as v from "valibot";
import { Destination, VIA } from "../core/ground/ground.ts";
import { AIM, RIDERS } from "../core/magic/terms.ts";
import { Id, LIMITS, Modifier, Text, whole } from "../core/values.ts";
import { verdictSchema } from "../core/verdict.ts";
import { MAX_HIT_DICE, MAX_TALLY, Part } from "./sheet.ts";

/** From the nearest out. */
export const BANDS = ["close", "standard", "far", "distant"] as const;
export type Band = (typeof BANDS)[number];
export const Band = v.picklist(BANDS);

const MAX_PRESSES = 40;
export const MAX_DISADVANTAGES = 10;
const Disadvantages = whole(0, MAX_DISADVANTAGES);

/** How an attack's Presses are spent. A Hit Die is rolled for each one that is not free. */
export const Presses = v.object({
  part: v.nullable(Part),
  damage: whole(0, MAX_PRESSES),
  sunder: whole(0, MAX_PRESSES),
  bypass: v.boolean(),
  /** The target's weapon to control. */
  control: v.nullable(Id),
  /** Control spent back on the controller. */
  wrest: v.boolean(),
  trip: v.boolean(),
  grapple: v.boolean(),
  breakFree: v.boolean(),
});
export type Presses = v.InferOutput<typeof Presses>;

export const NO_PRESSES: Readonly<Presses> = {
  part: null,
  damage: 0,
  sunder: 0,
  bypass: false,
  control: null,
  wrest: false,
  trip: false,
  grapple: false,
  breakFree: false,
};

/** The attacker's choices, the target aside. A `weapon` of null means fists. */
const Plan = v.object({
  weapon: v.nullable(Id),
  thrown: v.boolean(),
  presses: Presses,
  brutal: v.boolean(),
  modifier: Modifier,
});
export type Plan = v.InferOutput<typeof Plan>;

/** An action whose outcome is for the GM to say, unless its item has a use. Only a use takes notice of the `aim`. */
export const OffScript = v.variant("action", [
  v.object({ action: v.picklist(["item", "cast"]), target: v.nullable(Id), item: Id, note: Text, ...AIM }),
  v.object({ action: v.literal("other"), target: v.nullable(Id), note: Text }),
]);
export type OffScript = v.InferOutput<typeof OffScript>;

/**
 * One thing done on a turn. `dash` rolls a Hit Die to move one band more, or where positions count, for another move.
 * Only there does an attack close by itself, or a `move` have anywhere to go.
 */
export const TurnAction = v.variant("action", [
  v.object({ action: v.literal("attack"), target: Id, ...Plan.entries, ...VIA, dash: v.optional(v.boolean()) }),
  v.object({ action: v.literal("advance"), target: Id, dash: v.boolean() }),
  v.object({ action: v.literal("retreat"), dash: v.boolean() }),
  v.object({ action: v.literal("move"), to: Destination, dash: v.optional(v.boolean(), false) }),
  v.object({ action: v.picklist(["draw", "drop", "reload"]), item: Id }),
  v.object({ action: v.picklist(["clamp", "release", "tourniquet"]), target: Id, part: Part }),
  ...OffScript.options,
  v.object({ action: v.picklist(["rise", "surrender", "end"]) }),
]);
export type TurnAction = v.InferOutput<typeof TurnAction>;
export type Action = TurnAction["action"];
export type TurnActionOf<A extends Action> = TurnAction & { action: A };

/** `hitDice` counts neither the parry nor the extra die of the Unarmored. */
export const Dodge = v.object({ hitDice: whole(0, MAX_HIT_DICE), parry: v.boolean(), modifier: Modifier });
export type Dodge = v.InferOutput<typeof Dodge>;

/** What a verdict or a ruling can do to someone. A `part` of null is rolled for damage, and is the worst for healing. */
export const Effect = v.variant("kind", [
  v.object({ kind: v.picklist(["nothing", "trip", "disarm", "grapple", "disadvantage", "kill"]) }),
  v.object({ kind: v.literal("damage"), part: v.nullable(Part), amount: whole(1, MAX_TALLY), armor: v.boolean() }),
  v.object({
    kind: v.literal("heal"),
    part: v.nullable(Part),
    wounds: whole(0, MAX_TALLY),
    blood: whole(0, MAX_TALLY),
  }),
]);
export type Effect = v.InferOutput<typeof Effect>;

/** `skill` is the key of a skill that bears on the roll. It helps whoever has it. */
const Check = v.object({ modifier: Modifier, skill: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.name))) });
export type Check = v.InferOutput<typeof Check>;
const Contest = v.object({ ...Check.entries, foe: Id });
export type Contest = v.InferOutput<typeof Contest>;

const Verdict = verdictSchema(Check.entries, Contest.entries, Effect);
export type Verdict = v.InferOutput<typeof Verdict>;

export const Answer = v.variant("type", [
  /** `last` gives up the rest of the turn, and `all` follows an attack with a creature's others. Each saves clicks. */
  v.object({ type: v.literal("turn"), deed: TurnAction, last: v.boolean(), all: v.optional(v.boolean()) }),
  v.object({ type: v.literal("block"), block: v.boolean() }),
  v.object({ type: v.literal("dodge"), ...Dodge.entries }),
  Verdict,
  v.object({ type: v.literal("limb"), confirmed: v.boolean() }),
]);
export type Answer = v.InferOutput<typeof Answer>;

/** How a blow meets shield, armour and parry. A blow stores these in its field `edge`. */
export const BlowTraits = v.object({
  ignoresAc: whole(0, 6),
  findsGaps: v.boolean(),
  /** The axe's bonus is still to be had, should the blow be blocked. */
  hews: v.boolean(),
  sunder: whole(0, MAX_PRESSES),
  blockable: v.boolean(),
  parriable: v.boolean(),
});
export type BlowTraits = v.InferOutput<typeof BlowTraits>;

/** One side of an attack, rolled outside a fight and waiting for its target. */
export const Blow = v.object({ part: Part, damage: whole(0, MAX_TALLY), band: Band, edge: BlowTraits, ...RIDERS });
export type Blow = v.InferOutput<typeof Blow>;

const Rest = v.object({ hot: v.boolean(), meat: v.boolean(), alcohol: v.boolean(), hours: whole(0, 24) });
export type Rest = v.InferOutput<typeof Rest>;

export const Ruling = v.variant("type", [
  v.object({ type: v.literal("check"), fighter: Id, ...Check.entries }),
  v.object({ type: v.literal("contest"), fighter: Id, ...Contest.entries }),
  v.object({ type: v.literal("effect"), fighter: Id, effect: Effect, by: v.nullable(Id) }),
  v.object({ type: v.literal("limb"), fighter: Id, part: Part, confirmed: v.boolean() }),
  /** With no target to look at, the roller says how it stands: its band, whether prone, and any other free Presses. */
  v.object({
    type: v.literal("strike"),
    fighter: Id,
    ...Plan.entries,
    band: Band,
    prone: v.boolean(),
    free: Disadvantages,
  }),
  /** A `dodge` of null leaves it to the fighter's standing order. */
  v.object({ type: v.literal("receive"), fighter: Id, blow: Blow, block: v.boolean(), dodge: v.nullable(Dodge) }),
  /** A `by` of null is somebody who is not in the scene. */
  v.object({ type: v.picklist(["clamp", "tourniquet"]), fighter: Id, part: Part, by: v.nullable(Id) }),
  v.object({ type: v.literal("release"), fighter: Id, part: Part }),
  /** A `note` of null strikes the scar from the sheet. */
  v.object({ type: v.literal("scar"), fighter: Id, index: whole(0, MAX_TALLY), note: v.nullable(Text) }),
  v.object({ type: v.literal("oldMaiming"), fighter: Id, part: Part }),
  v.object({ type: v.literal("treat"), fighter: Id }),
  v.object({ type: v.literal("wait"), fighter: Id, turns: whole(1, 100) }),
  v.object({ type: v.literal("rest"), fighter: Id, ...Rest.entries }),
  /** Puts every pair at one band, as it will those who join later. */
  v.object({ type: v.literal("field"), band: Band }),
  /** A `foe` of null means all of them. */
  v.object({ type: v.literal("band"), fighter: Id, foe: v.nullable(Id), band: Band }),
  v.object({
    type: v.literal("footing"),
    fighter: Id,
    prone: v.boolean(),
    disadvantages: Disadvantages,
    /** Ends every control and grapple that the fighter is part of. */
    release: v.boolean(),
  }),
]);
export type Ruling = v.InferOutput<typeof Ruling>;
export type RulingOf<Type extends Ruling["type"]> = Ruling & { type: Type };
