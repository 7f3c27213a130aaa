import * as v from "valibot";
import { Text, whole } from "../core/values.ts";

export const ATTRIBUTES = ["strength", "agility", "vitality", "alertness", "willpower", "intelligence"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** A die is stored as its size, which is also what it counts for in points. 14 is d12+d2, and 16 is d12+d4. */
export const DIE_SIZES = [2, 4, 6, 8, 10, 12, 14, 16] as const;
const Die = v.picklist(DIE_SIZES);

export const LIMBS = ["rightArm", "leftArm", "rightLeg", "leftLeg"] as const;
/** In the order of the location die's faces. */
export const LOCATIONS = ["head", "torso", ...LIMBS] as const;
export type Location = (typeof LOCATIONS)[number];

/** A `scar` does nothing but stay on the sheet. */
export const INJURY_EFFECTS = ["scar", "secondBleed", "knockedOut", "crippled", "severed", "killed"] as const;
export type InjuryEffect = (typeof INJURY_EFFECTS)[number];

export const Injury = v.object({ location: v.picklist(LOCATIONS), effect: v.picklist(INJURY_EFFECTS), text: Text });
export type Injury = v.InferOutput<typeof Injury>;

export const MAX_POINTS = 999;
export const MAX_BLEEDS = 20;
export const MAX_DAMAGE_DICE = 10;
export const MAX_SIDES = 20;

export const Stats = v.object({
  attributes: v.object({
    strength: Die,
    agility: Die,
    vitality: Die,
    alertness: Die,
    willpower: Die,
    intelligence: Die,
  }),
  attackWith: v.picklist(["strength", "agility"]),
  /** Losses are stored rather than what is left, so that changing an attribute moves the points with it. */
  stunLost: whole(0, MAX_POINTS),
  woundsLost: whole(0, MAX_POINTS),
  bleeds: whole(0, MAX_BLEEDS),
  unconscious: v.boolean(),
  /** Read only at 0 Wounds or below, where it stops the dying. */
  stable: v.boolean(),
  injuries: v.array(Injury),
  /** They do nothing until the GM rules on them. One that a fight asks about is here too, in case the fight ends first. */
  suggestedInjuries: v.array(Injury),
});

/** A `natural` weapon needs no hand, and can't parry or be dropped. */
export const WEAPON_KINDS = ["melee", "missile", "natural"] as const;
export const ARMOR_WEIGHTS = ["light", "medium", "heavy"] as const;

const Damage = v.object({ count: whole(1, MAX_DAMAGE_DICE), sides: whole(2, MAX_SIDES) });
export type Damage = v.InferOutput<typeof Damage>;

export const MAX_DIFFICULTY = 99;
export const Difficulty = whole(1, MAX_DIFFICULTY);

/** Written as the amount taken off: 2 for full plate. */
const CheckPenalty = whole(0, 20);

export const ItemStats = {
  weapon: v.object({
    skill: v.string(),
    kind: v.picklist(WEAPON_KINDS),
    damage: Damage,
    twoHanded: v.boolean(),
    /** Parrying daggers and whips, which parry at no penalty. */
    parrying: v.boolean(),
    /** It can't be used or taken up until it is repaired. */
    broken: v.boolean(),
    /** Its damage goes past armour at any margin. */
    pierces: v.boolean(),
  }),
  armor: v.object({
    bonus: whole(0, 20),
    penalty: CheckPenalty,
    weight: v.picklist(ARMOR_WEIGHTS),
    /** Damage absorbed since the last repair. */
    wear: whole(0, MAX_POINTS),
  }),
  shield: v.object({ die: Die, penalty: CheckPenalty }),
  skill: v.object({ die: Die }),
  trait: v.null(),
  /** With a difficulty of 0, the GM sets one at each casting. */
  spell: v.object({ attribute: v.picklist(ATTRIBUTES), skill: v.string(), difficulty: whole(0, MAX_DIFFICULTY) }),
  gear: v.null(),
};

export const CHECK_PENALTIES = ["everyRoll", "defenceDie"] as const;

export const Options = v.object({
  checkPenalty: v.optional(v.picklist(CHECK_PENALTIES), "everyRoll"),
  weaponParryPenalty: v.optional(v.boolean(), false),
  armorWear: v.optional(v.boolean(), false),
});
