import * as v from "valibot";
import { LIMITS, Modifier, Text, whole } from "../core/values.ts";

/** In the order of the location die. */
export const PARTS = ["leftArm", "rightArm", "leftLeg", "rightLeg", "torso", "head"] as const;
export type Part = (typeof PARTS)[number];
export const Part = v.picklist(PARTS);

export const ARMS = ["rightArm", "leftArm"] as const;
export type Arm = (typeof ARMS)[number];
export const Arm = v.picklist(ARMS);

export const LIMBS: readonly Part[] = ["leftArm", "rightArm", "leftLeg", "rightLeg"];

export const TIERS = ["none", "scratch", "flesh", "bleeding", "maimed", "mangled"] as const;
export type Tier = (typeof TIERS)[number];

export const MAX_HIT_DICE = 20;
export const MAX_TALLY = LIMITS.quantity;
export const SHIELD_HP = 6;

function perPart<Schema extends v.GenericSchema>(each: Schema): v.ObjectSchema<Record<Part, Schema>, undefined> {
  return v.object({ leftArm: each, rightArm: each, leftLeg: each, rightLeg: each, torso: each, head: each });
}

/** What holds back a bleed: nothing, the hand of one of the fighter's own arms, another's hand, or something lasting. */
export const STANCHES = ["open", ...ARMS, "ally", "tourniquet", "dressed"] as const;
export type Stanch = (typeof STANCHES)[number];

export const BLOCK_ORDERS = ["always", "vitals", "never", "ask"] as const;
export const DODGE_ORDERS = ["enough", "sparing", "all", "never", "ask"] as const;

export const Stats = v.object({
  con: whole(1, 100),
  hitDice: whole(0, MAX_HIT_DICE),
  exhausted: whole(0, MAX_HIT_DICE),
  damageModifier: Modifier,
  /** `severed` is stored because it outlasts the Wounds that caused it. */
  parts: perPart(v.object({ wounds: whole(0, MAX_TALLY), stanch: v.picklist(STANCHES), severed: v.boolean() })),
  bloodLoss: whole(0, MAX_TALLY),
  scars: v.array(v.object({ part: Part, note: Text })),
  /** Read for NPCs only. */
  orders: v.object({ block: v.picklist(BLOCK_ORDERS), dodge: v.picklist(DODGE_ORDERS) }),
});
export type Stats = v.InferOutput<typeof Stats>;

export function newStats(): Stats {
  const unhurt = (): Stats["parts"][Part] => ({ wounds: 0, stanch: "open", severed: false });
  return {
    con: 10,
    hitDice: 3,
    exhausted: 0,
    damageModifier: 0,
    parts: {
      leftArm: unhurt(),
      rightArm: unhurt(),
      leftLeg: unhurt(),
      rightLeg: unhurt(),
      torso: unhurt(),
      head: unhurt(),
    },
    bloodLoss: 0,
    scars: [],
    orders: { block: "always", dodge: "enough" },
  };
}

/** A `thrown` weapon serves in melee too. A `natural` one needs no hand, and can't be controlled or dropped. */
export const WEAPON_KINDS = ["melee", "thrown", "missile", "natural"] as const;
export const MAX_DIE = 20;

export const ARMOR_MATERIALS = ["hide", "gambeson", "leather", "chain", "scale", "plate"] as const;
export const SHIELD_MATERIALS = ["leather", "wood", "metal"] as const;

export const ItemStats = {
  weapon: v.object({
    kind: v.picklist(WEAPON_KINDS),
    /** Its sides. A die of 1 is a flat 1. */
    die: whole(1, MAX_DIE),
    bonus: Modifier,
    length: whole(0, 10),
    twoHanded: v.boolean(),
    /** The arm that holds it, when that arm is free and sound. */
    hand: Arm,
    ignoresAc: whole(0, 6),
    /** The dagger's: it ignores armour at Close. */
    findsGaps: v.boolean(),
    /** The sword's: it keeps its die as a bludgeon. */
    guard: v.boolean(),
    /** The spear's: a Press against a shorter weapon, and only a bludgeon at Close. */
    reach: v.boolean(),
    /** The axe's: more damage against shields and the prone. */
    hews: v.boolean(),
    /** The crossbow's: each shot leaves it `unloaded`. */
    reloads: v.boolean(),
    unloaded: v.boolean(),
    /** It can't be held or used until this is unticked. */
    broken: v.boolean(),
  }),
  armor: v.object({ material: v.picklist(ARMOR_MATERIALS), parts: v.array(Part), sundered: perPart(whole(0, 6)) }),
  shield: v.object({
    material: v.picklist(SHIELD_MATERIALS),
    hp: whole(0, SHIELD_HP),
    sundered: whole(0, 6),
    hand: Arm,
  }),
  skill: v.null(),
  trait: v.null(),
  spell: v.null(),
  gear: v.null(),
};

/** The keys of the traits that the rules look for. */
export const PERKS = ["tough", "unarmored", "parryfreak", "brutal"] as const;
export type Perk = (typeof PERKS)[number];

/** The key of the gear that stops a limb bleeding. */
export const TOURNIQUET = "tourniquet";

export const ECONOMIES = ["actionAndMove", "movementAction", "twoActions"] as const;

export const Options = v.object({
  economy: v.optional(v.picklist(ECONOMIES), "actionAndMove"),
  tripAndGrapple: v.optional(v.boolean(), false),
});
