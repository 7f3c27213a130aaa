import * as v from "valibot";
import { MOST_FEET } from "../ground/ground.ts";
import { Point } from "../ground/map.ts";
import { Id, LIMITS, Modifier, Text, whole } from "../values.ts";

/** The shapes of modifiers, uses and outcomes. They are the same under every ruleset, and each ruleset says what they come to. */

/** Each is well above real use. `count` bounds a duration in rounds or minutes, and `extraActions` is for one round. */
export const MAGIC_LIMITS = {
  targets: 50,
  outcomes: 8,
  modifiers: 12,
  effects: 40,
  count: 10_000,
  harmRounds: 100,
  perRest: 99,
  harder: 10,
  extraActions: 3,
} as const;

export const MODIFIER_TARGETS = [
  "attack",
  "defence",
  "damage",
  "armor",
  "initiative",
  "checks",
  "morale",
  "speed",
] as const;
export type ModifierTarget = (typeof MODIFIER_TARGETS)[number];

/** How many feet a point of speed is, under every ruleset. */
export const FEET_PER_POINT = 5;

const Key = v.pipe(v.string(), v.maxLength(LIMITS.name));

export const ModifierEntry = v.object({
  target: v.optional(v.picklist(MODIFIER_TARGETS), "attack"),
  amount: v.optional(Modifier, 1),
  /** The key of the one skill that it is for, or blank for any. */
  skill: v.optional(Key, ""),
  /** The ids of the rulesets that it is for. With none, it is for all. */
  rulesets: v.optional(v.array(Key), []),
});
export type ModifierEntry = v.InferOutput<typeof ModifierEntry>;

export const ModifierList = v.optional(v.pipe(v.array(ModifierEntry), v.maxLength(MAGIC_LIMITS.modifiers)), []);

/** Each ruleset carries these out in its own way. */
export const RULESET_OUTCOMES = [
  "harm",
  "heal",
  "stanch",
  "prone",
  "offGuard",
  "disarm",
  "breakWeapon",
  "extraAction",
] as const;
export type RulesetOutcomeKind = (typeof RULESET_OUTCOMES)[number];

/** These leave an effect on the fighter for a time. */
export const TIMED_OUTCOMES = ["modifier", "harmEachRound", "asleep"] as const;

export const OUTCOME_KINDS = [...RULESET_OUTCOMES, ...TIMED_OUTCOMES, "cure", "getAway", "kill"] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** The levels of harm and of healing, from 1. A `serious` harm is about a sword's blow that has not been defended. */
export const LEVELS = ["slight", "light", "serious", "grave", "deadly"] as const;

export const DURATIONS = ["rounds", "roll", "fight", "minutes", "always"] as const;

/** One thing that happens to someone. Every kind has every field, since Foundry stores a list's entries in one shape. */
export const Outcome = v.object({
  kind: v.picklist(OUTCOME_KINDS),
  /** For harm and healing. */
  level: v.optional(whole(1, LEVELS.length), 2),
  /** Whether harm takes no notice of armour. Harm each round never does. */
  pierces: v.optional(v.boolean(), false),
  ...ModifierEntry.entries,
  /** For a timed outcome, with `count` as its rounds or minutes. Harm each round always lasts for rounds. */
  lasts: v.optional(v.picklist(DURATIONS), "rounds"),
  count: v.optional(whole(1, MAGIC_LIMITS.count), 3),
});
export type Outcome = v.InferOutput<typeof Outcome>;

export const OutcomeList = v.optional(v.pipe(v.array(Outcome), v.maxLength(MAGIC_LIMITS.outcomes)), []);

export const RESISTANCES = ["nothing", "check", "contest"] as const;
export const RESISTED_WITH = ["body", "reflex", "will"] as const;

const result = {
  resist: v.optional(v.picklist(RESISTANCES), "nothing"),
  resistWith: v.optional(v.picklist(RESISTED_WITH), "reflex"),
  /** Taken off the roll to resist. */
  harder: v.optional(whole(-MAGIC_LIMITS.harder, MAGIC_LIMITS.harder), 0),
  /** What befalls a target who does not resist, and one who does. */
  success: OutcomeList,
  failure: OutcomeList,
};

/** What befalls each target of a use or of a ruling, with the name and picture that a timed outcome leaves on them. */
export const Impact = v.object({ name: Text, img: v.optional(Text, ""), ...result });
export type Impact = v.InferOutput<typeof Impact>;

/** An item is used with an action, or else by itself when its owner's attack hits, wounds or fells someone. */
export const TRIGGERS = ["never", "action", "hit", "wound", "fell"] as const;
export const TARGETINGS = ["self", "one", "several", "area"] as const;

export const Use = v.object({
  when: v.optional(v.picklist(TRIGGERS), "never"),
  /** A use that follows an attack falls on its owner if this is `self`, and otherwise on whoever was struck. */
  targets: v.optional(v.picklist(TARGETINGS), "one"),
  /** How many it can fall on. That holds for an area only where positions don't count. */
  most: v.optional(whole(1, MAGIC_LIMITS.targets), 3),
  /** In feet. A range of 5 is a touch. */
  radius: v.optional(whole(0, MOST_FEET), 10),
  range: v.optional(whole(5, MOST_FEET), 60),
  /** How many times it works between rests, or 0 for no limit. */
  perRest: v.optional(whole(0, MAGIC_LIMITS.perRest), 0),
  ...result,
});
export type Use = v.InferOutput<typeof Use>;

export const Targets = v.pipe(v.array(Id), v.maxLength(MAGIC_LIMITS.targets));

/** Whom a use is meant for. An area is centred on the spot or the place, or else on the first target. */
export const Aim = v.object({ targets: Targets, spot: v.optional(Point), place: v.optional(Key) });
export type Aim = v.InferOutput<typeof Aim>;

/** Spread into an action that uses an item. */
export const AIM = { aim: v.optional(Aim) };

/** Outcomes that the GM's word brings on some fighters, with the name that a timed one goes by. */
export const Fallout = v.object({ name: Text, on: Targets, outcomes: OutcomeList });
export type Fallout = v.InferOutput<typeof Fallout>;

/** A use that follows an attack outside a fight. It travels with the blow until the target takes it. */
export const Rider = v.object({ when: v.picklist(TRIGGERS), impact: Impact });
export type Rider = v.InferOutput<typeof Rider>;

/** Spread into such a blow. */
export const RIDERS = { riders: v.optional(v.pipe(v.array(Rider), v.maxLength(MAGIC_LIMITS.outcomes))) };

export const Ends = v.variant("kind", [
  v.object({ kind: v.picklist(["never", "fight", "roll"]) }),
  /** The round in which it is given does not count, and until that round ends it is `fresh`. */
  v.object({ kind: v.literal("rounds"), left: v.number(), fresh: v.boolean() }),
  /** In seconds of world time. */
  v.object({ kind: v.literal("time"), until: v.number() }),
]);
export type Ends = v.InferOutput<typeof Ends>;

/** Something that is in force on a fighter. In Foundry it is an Active Effect. */
export const FighterEffect = v.object({
  name: v.string(),
  img: v.string(),
  modifiers: v.array(ModifierEntry),
  /** The level of the harm that it does at the end of each round, or 0. */
  harm: v.number(),
  asleep: v.boolean(),
  ends: Ends,
});
export type FighterEffect = v.InferOutput<typeof FighterEffect>;
