import * as v from "valibot";
import { Text, whole } from "../core/values.ts";
import { ZONES } from "./zones.ts";

export const SECONDS_PER_BOUT = 3;
export const DIE = 10;
export const MOST_DICE = 100;
export const MOST_BONUS = 20;
export const MOST_REACH = 10;
export const EASIEST_TN = 2;
export const HARDEST_TN = 10;

export const ATTRIBUTES = [
  "strength",
  "agility",
  "constitution",
  "perception",
  "intelligence",
  "acuity",
  "willpower",
  "charisma",
] as const;

export const DAMAGE_TYPES = ["cutting", "piercing", "blunt"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const MELEE_STROKES = ["swing", "thrust"] as const;
export const STROKES = [...MELEE_STROKES, "shot"] as const;
export type Stroke = (typeof STROKES)[number];

/** The manoeuvres that are open to anyone suitably armed, as against those that a trait gives. */
export const TECHNIQUES = ["halfSword", "throw", "grapple", "findGap", "beat", "breakFree"] as const;
export type Technique = (typeof TECHNIQUES)[number];

export const Tn = whole(EASIEST_TN, HARDEST_TN);
export const Bonus = whole(-MOST_BONUS, MOST_BONUS);
export const Level = whole(1, 200);
const Attribute = whole(1, 20);
const Protection = whole(0, 20);

export const Wound = v.object({
  zone: v.picklist(ZONES),
  level: Level,
  type: v.picklist(DAMAGE_TYPES),
  treated: v.boolean(),
});
export type Wound = v.InferOutput<typeof Wound>;

/**
 * `best` is the likelier of a parry and an evade. So is `judge`, but it seizes when the temperament thinks that better.
 * `ask` leaves every answer to the GM.
 */
export const ORDERED_ANSWERS = ["judge", "best", "parry", "evade", "seize", "nothing", "ask"] as const;
/** `match` is enough dice to expect one success more than the attack. */
export const ORDERED_DICE = ["match", "half", "all"] as const;

const Orders = v.object({
  answer: v.picklist(ORDERED_ANSWERS),
  dice: v.picklist(ORDERED_DICE),
  useReserve: v.boolean(),
});
export type Orders = v.InferOutput<typeof Orders>;

export const DEFAULT_ORDERS: Readonly<Orders> = { answer: "judge", dice: "match", useReserve: true };

export const Stats = v.object({
  ...v.entriesFromList(ATTRIBUTES, Attribute),
  height: whole(1, 20),
  carry: whole(0, 40),
  /** Carry is worked out from what a character carries, and the figure above is not read. */
  carryFollows: v.optional(v.boolean()),
  wounds: v.array(Wound),
  bloodLoss: whole(0, 80),
  /** How far into the present minute they have bled. */
  secondsBled: whole(0, 59),
  /** Read for NPCs only. */
  orders: Orders,
});

/** A `tn` of null means that the weapon can't be used this way. */
const StrokeProfile = v.object({ tn: v.nullable(Tn), bonus: Bonus, type: v.picklist(DAMAGE_TYPES) });

export const NO_SHOT = { tn: null, bonus: 0, type: "piercing" } as const;

const Profile = v.object({
  /** The key of the skill that holds the fighter's proficiency. */
  class: v.string(),
  /** 0 for a natural weapon, which can't be dropped. */
  hands: whole(0, 2),
  reach: whole(0, MOST_REACH),
  swing: StrokeProfile,
  thrust: StrokeProfile,
  shot: v.optional(StrokeProfile, NO_SHOT),
  defenceTn: v.nullable(Tn),
  handArmor: Protection,
  /** These two are shown, and no rule reads them. */
  heft: whole(0, 20),
  qualities: Text,
  /** It is no use until someone mends it. */
  broken: v.optional(v.boolean(), false),
  ignoresArmor: v.optional(v.boolean(), false),
});
export type Profile = v.InferOutput<typeof Profile>;

export const BARE_HANDS: Readonly<Profile> = {
  class: "brawling",
  hands: 0,
  reach: 0,
  swing: { tn: 7, bonus: -1, type: "blunt" },
  thrust: { tn: 6, bonus: -2, type: "blunt" },
  shot: NO_SHOT,
  defenceTn: null,
  handArmor: 0,
  heft: 0,
  qualities: "",
  broken: false,
  ignoresArmor: false,
};

export const MANOEUVRE_KINDS = ["attack", "defence"] as const;

export const Manoeuvre = v.object({
  kind: v.picklist(MANOEUVRE_KINDS),
  cost: whole(0, 20),
  tn: Tn,
  takesInitiative: v.boolean(),
  /** Whether a winning attack also wounds, as half-swording does and a grapple does not. */
  wounds: v.boolean(),
  effect: Text,
});
export type Manoeuvre = v.InferOutput<typeof Manoeuvre>;

export const ItemStats = {
  weapon: Profile,
  armor: v.object({ covers: v.array(v.picklist(ZONES)), ...v.entriesFromList(DAMAGE_TYPES, Protection) }),
  shield: v.object({ defenceTn: Tn }),
  skill: v.object({ proficiency: whole(0, 30) }),
  trait: Manoeuvre,
  spell: v.null(),
  gear: v.null(),
};

export const Options = v.object({ reach: v.optional(v.boolean(), true) });
