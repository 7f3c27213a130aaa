import * as v from "valibot";
import { MOST_ATTACKS } from "../core/creatures/creature.ts";
import { Destination, VIA } from "../core/ground/ground.ts";
import { AIM, RIDERS } from "../core/magic/terms.ts";
import { Id, LIMITS, Modifier, Text, whole } from "../core/values.ts";
import { verdictSchema } from "../core/verdict.ts";
import { ATTRIBUTES, Bonus, DAMAGE_TYPES, Level, MOST_BONUS, MOST_DICE, STROKES, TECHNIQUES, Tn } from "./sheet.ts";
import { ZONES } from "./zones.ts";

const Dice = whole(1, MOST_DICE);
const DiceOrNone = whole(0, MOST_DICE);

/** `dice` are rolled, and any cost is on top. `reserve` is how much of the whole the reserve pays; the pool pays the rest. */
const wager = { dice: Dice, reserve: DiceOrNone, modifier: Modifier };
const aim = { stroke: v.picklist(STROKES), zone: v.picklist(ZONES) };

/** An attack with the weapon in hand, as its maker words it. `manoeuvre` is the id of a trait. A `technique` takes its place, and sets the stroke. */
export const AttackPlan = v.object({
  ...aim,
  manoeuvre: v.nullable(Id),
  technique: v.optional(v.picklist(TECHNIQUES)),
  ...wager,
});
export type AttackPlan = v.InferOutput<typeof AttackPlan>;

/** Whom a creature's attacks after the one at `target` are meant for. Those that are left out go to the last one named. */
const FURTHER = { further: v.optional(v.pipe(v.array(Id), v.maxLength(MOST_ATTACKS - 1))) };

/**
 * What a fighter does with their turn. `draw` also picks up a dropped weapon. To `lashOut` is to make all of several
 * attacks but the first.
 */
export const TurnAction = v.variant("action", [
  v.object({ action: v.literal("attack"), target: Id, ...AttackPlan.entries, ...VIA, ...FURTHER }),
  v.object({ action: v.literal("lashOut"), target: Id, ...VIA, ...FURTHER }),
  v.object({ action: v.literal("move"), to: Destination }),
  v.object({ action: v.literal("draw"), weapon: Id }),
  v.object({ action: v.literal("help"), target: Id, ...VIA }),
  v.object({ action: v.literal("use"), item: Id, ...AIM }),
  v.object({ action: v.literal("other"), note: Text }),
  v.object({ action: v.picklist(["pass", "rise", "flee", "surrender"]) }),
]);
export type TurnAction = v.InferOutput<typeof TurnAction>;

/** A way to meet a blow. A parry is `with` a weapon or a shield, and a struggle is only for a hold. */
export const Guard = v.variant("kind", [
  v.object({ kind: v.literal("parry"), with: Id }),
  v.object({ kind: v.literal("evade"), paid: v.boolean() }),
  v.object({ kind: v.literal("manoeuvre"), manoeuvre: Id }),
  v.object({ kind: v.literal("struggle") }),
]);
export type Guard = v.InferOutput<typeof Guard>;

export const CONDITIONS = ["prone", "unaware", "grappled", "disarmed"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** A place in the fighter's list of wounds, or null for all of them. */
const WhichWound = v.nullable(whole(0, LIMITS.quantity));

/** What a verdict or a ruling can do to someone. Armour counts against `hit` and not against `wound`. */
export const Effect = v.variant("kind", [
  v.object({ kind: v.picklist(["nothing", "kill"]) }),
  v.object({
    kind: v.picklist(["hit", "wound"]),
    zone: v.picklist(ZONES),
    level: Level,
    type: v.picklist(DAMAGE_TYPES),
  }),
  v.object({ kind: v.literal("treat"), wound: WhichWound }),
  v.object({ kind: v.literal("heal"), wound: WhichWound, levels: Level }),
  v.object({ kind: v.literal("condition"), condition: v.picklist(CONDITIONS), on: v.boolean() }),
]);
export type Effect = v.InferOutput<typeof Effect>;

export const TESTED = [...ATTRIBUTES, "dexterity"] as const;

/** What someone rolls in a check or a contest: an attribute, and the proficiency with this key if one helps. */
const Attempt = v.object({
  attribute: v.picklist(TESTED),
  skill: v.nullable(v.pipe(v.string(), v.maxLength(LIMITS.name))),
  modifier: Modifier,
  /** More dice, which only a fight has to give. */
  reserve: v.optional(DiceOrNone, 0),
});
export type Attempt = v.InferOutput<typeof Attempt>;

const Check = v.object({ attempt: Attempt, tn: Tn, needed: whole(1, 20) });
export type Check = v.InferOutput<typeof Check>;
const Contest = v.object({ attempt: Attempt, tn: Tn, foe: Id, against: Attempt });
export type Contest = v.InferOutput<typeof Contest>;

const Verdict = verdictSchema(Check.entries, Contest.entries, Effect);

export const Answer = v.variant("type", [
  v.object({ type: v.literal("bid"), bid: DiceOrNone }),
  v.object({ type: v.literal("turn"), move: TurnAction }),
  v.object({ type: v.literal("defend"), guard: Guard, ...wager }),
  v.object({ type: v.literal("seize"), bid: Dice, reserve: DiceOrNone }),
  v.object({ type: v.literal("nothing") }),
  v.object({ type: v.literal("outbid"), bid: DiceOrNone, reserve: DiceOrNone }),
  v.object({ type: v.literal("counter"), ...AttackPlan.entries }),
  Verdict,
]);
export type Answer = v.InferOutput<typeof Answer>;
export type AnswerOf<T extends Answer["type"]> = Extract<Answer, { type: T }>;

/** An attack once its dice are rolled: all that its target needs to know. */
export const Blow = v.object({
  successes: DiceOrNone,
  zone: v.picklist(ZONES),
  bonus: Bonus,
  type: v.picklist(DAMAGE_TYPES),
  pulled: v.boolean(),
  shot: v.optional(v.boolean()),
  /** How much of `bonus` comes from modifiers, and not from the weapon. */
  boost: v.optional(whole(-2 * MOST_BONUS, 2 * MOST_BONUS)),
  ignoresArmor: v.optional(v.boolean()),
  ...RIDERS,
});
export type Blow = v.InferOutput<typeof Blow>;

export const Ruling = v.variant("type", [
  v.object({ type: v.literal("check"), fighter: Id, ...Check.entries }),
  v.object({ type: v.literal("contest"), fighter: Id, ...Contest.entries }),
  v.object({ type: v.literal("effect"), fighter: Id, effect: Effect }),
  /** A `weapon` of null means bare hands. */
  v.object({
    type: v.literal("strike"),
    fighter: Id,
    weapon: v.nullable(Id),
    ...aim,
    dice: Dice,
    modifier: Modifier,
    pulled: v.boolean(),
  }),
  v.object({
    type: v.literal("receive"),
    fighter: Id,
    blow: Blow,
    defence: v.nullable(v.object({ guard: Guard, dice: Dice, modifier: Modifier })),
  }),
  v.object({ type: v.literal("wait"), fighter: Id, seconds: whole(1, 3600) }),
  v.object({ type: v.literal("rest"), fighter: Id, weeks: whole(1, 52) }),
  /** The same as the common ruling `practice`. */
  v.object({ type: v.literal("field"), practice: v.boolean() }),
  /** Sets the dice that someone has left. */
  v.object({ type: v.literal("dice"), fighter: Id, pool: DiceOrNone, reserve: DiceOrNone }),
  /** Sets who holds initiative between two foes, and whether the shorter weapon has got inside the longer. */
  v.object({ type: v.literal("pair"), fighter: Id, foe: Id, holder: v.nullable(Id), closed: v.boolean() }),
  /** A fighter with no attack to make is passed over unless they signal, as they must to flee or go off-script. */
  v.object({ type: v.literal("signal"), fighter: Id, wantsTurn: v.boolean() }),
]);
export type Ruling = v.InferOutput<typeof Ruling>;
export type RulingOf<T extends Ruling["type"]> = Extract<Ruling, { type: T }>;
