import * as v from "valibot";
import { MOST_ATTACKS } from "../core/creatures/creature.ts";
import { SIDES } from "../core/fighter.ts";
import { Destination, VIA } from "../core/ground/ground.ts";
import { AIM, Fallout, RIDERS, Targets } from "../core/magic/terms.ts";
import { Id, LIMITS, Modifier, Text, whole } from "../core/values.ts";
import { verdictSchema } from "../core/verdict.ts";
import { DAMAGE_BONUSES } from "./sheet.ts";

export const BUILT_IN_STUNTS = ["bind", "sunder", "disarm", "trip", "grapple"] as const;
export const STUNTS = [...BUILT_IN_STUNTS, "custom"] as const;
export type Stunt = (typeof STUNTS)[number];

const written = { note: Text, modifier: Modifier };

/** The targets of a creature's further attacks, in order. Any attack that is left over stays on the last foe. */
const NEXT = { next: v.optional(v.pipe(v.array(Id), v.maxLength(MOST_ATTACKS - 1))) };

/** A `weapon` of null means bare hands. An item that has a use goes by its `aim`, where there is one. */
export const Card = v.variant("action", [
  v.object({ action: v.literal("melee"), target: Id, weapon: v.nullable(Id), ...NEXT, ...VIA, ...written }),
  v.object({ action: v.literal("shoot"), target: Id, weapon: Id, ...NEXT, ...written }),
  v.object({
    action: v.literal("stunt"),
    target: Id,
    weapon: v.nullable(Id),
    stunt: v.picklist(STUNTS),
    ...VIA,
    ...written,
  }),
  v.object({ action: v.picklist(["item", "cast"]), target: v.nullable(Id), item: Id, ...AIM, ...written }),
  v.object({ action: v.picklist(["free", "recover"]), weapon: Id, ...written }),
  v.object({ action: v.literal("help"), target: Id, ...VIA, ...written }),
  v.object({ action: v.literal("move"), to: Destination, ...written }),
  v.object({ action: v.literal("other"), target: v.nullable(Id), ...written }),
  v.object({ action: v.picklist(["guard", "rise", "flee", "surrender"]), ...written }),
]);
export type Card = v.InferOutput<typeof Card>;
export type Action = Card["action"];
export type CardOf<A extends Action> = Card & { action: A };

export const ACTIONS: readonly Action[] = [
  "melee",
  "shoot",
  "stunt",
  "move",
  "guard",
  "cast",
  "item",
  "free",
  "recover",
  "rise",
  "help",
  "flee",
  "surrender",
  "other",
];

/** What a stunt, a stake or a ruling can do to someone. `hit` is a damage roll. */
export const EFFECTS = ["nothing", "hit", "wound", "down", "kill", "heal", ...BUILT_IN_STUNTS] as const;
export type Effect = (typeof EFFECTS)[number];

const SkillKey = v.pipe(v.string(), v.maxLength(LIMITS.name));

/** The effect falls on those in `also` too, and the `fallout` is whatever else follows, on anyone. */
const Stake = v.object({
  effect: v.picklist(EFFECTS),
  text: Text,
  also: v.optional(Targets),
  fallout: v.optional(Fallout),
});
export type Stake = v.InferOutput<typeof Stake>;

/** The GM's terms for a stunt that is not built in. `win` falls on the foe, `lose` on the stunter. */
export const Stakes = v.object({ skill: SkillKey, against: SkillKey, win: Stake, lose: Stake });
export type Stakes = v.InferOutput<typeof Stakes>;

const Check = v.object({ skill: SkillKey, modifier: Modifier });
export type Check = v.InferOutput<typeof Check>;
const Contest = v.object({ ...Check.entries, foe: Id, against: SkillKey });
export type Contest = v.InferOutput<typeof Contest>;

const Verdict = verdictSchema(Check.entries, Contest.entries, v.picklist(EFFECTS));
export type Verdict = v.InferOutput<typeof Verdict>;

export const DEFENCES = ["evade", "block", "stand"] as const;
export type Defence = (typeof DEFENCES)[number];

export const Answer = v.variant("type", [
  v.object({ type: v.literal("card"), card: Card }),
  v.object({ type: v.literal("defend"), defence: v.picklist(DEFENCES), modifier: Modifier }),
  v.object({ type: v.literal("grip"), letGo: v.boolean() }),
  v.object({ type: v.literal("stakes"), stakes: Stakes }),
  v.object({ type: v.literal("accept"), accepted: v.boolean() }),
  Verdict,
  v.object({ type: v.literal("cost"), paid: v.boolean(), text: Text }),
  v.object({ type: v.literal("flourish"), effect: v.picklist(EFFECTS) }),
  v.object({ type: v.literal("nerve"), check: v.boolean() }),
  v.object({ type: v.literal("broken"), presence: v.picklist(["fled", "surrendered"]) }),
]);
export type Answer = v.InferOutput<typeof Answer>;

/** One side of an attack, rolled outside a fight and waiting for its target. */
export const Blow = v.object({
  score: whole(-100, 100),
  damageDie: whole(1, 6),
  bonus: whole(DAMAGE_BONUSES.least - LIMITS.modifier, DAMAGE_BONUSES.most + LIMITS.modifier + 1),
  pierces: v.optional(v.boolean()),
  shot: v.boolean(),
  byPc: v.boolean(),
  ...RIDERS,
});
export type Blow = v.InferOutput<typeof Blow>;

const GroupName = v.pipe(v.string(), v.maxLength(LIMITS.name));

export const Ruling = v.variant("type", [
  v.object({ type: v.literal("check"), fighter: Id, ...Check.entries }),
  v.object({ type: v.literal("contest"), fighter: Id, ...Contest.entries }),
  v.object({ type: v.literal("morale"), fighter: Id, wholeGroup: v.boolean(), modifier: Modifier }),
  v.object({
    type: v.literal("effect"),
    fighter: Id,
    effect: v.picklist(EFFECTS),
    by: v.nullable(Id),
    modifier: Modifier,
  }),
  v.object({ type: v.literal("strike"), fighter: Id, weapon: v.nullable(Id), thrown: v.boolean(), modifier: Modifier }),
  v.object({
    type: v.literal("receive"),
    fighter: Id,
    blow: Blow,
    defence: v.picklist([...DEFENCES, "none"]),
    modifier: v.optional(Modifier, 0),
  }),
  v.object({ type: v.literal("wait"), fighter: Id, seconds: whole(1, 3600) }),
  v.object({ type: v.literal("stabilise"), fighter: Id }),
  v.object({ type: v.literal("field"), surprise: v.nullable(v.picklist(SIDES)), crowd: whole(1, 20) }),
  v.object({ type: v.literal("group"), fighter: Id, group: v.nullable(GroupName), leader: v.boolean() }),
  v.object({
    type: v.literal("footing"),
    fighter: Id,
    engaged: v.pipe(v.array(Id), v.maxLength(LIMITS.fighters)),
    prone: v.boolean(),
    unaware: v.boolean(),
    /** Ends a grapple, and puts stuck and dropped weapons back in hand. */
    release: v.boolean(),
  }),
]);
export type Ruling = v.InferOutput<typeof Ruling>;
export type RulingOf<Type extends Ruling["type"]> = Ruling & { type: Type };
