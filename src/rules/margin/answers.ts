import * as v from "valibot";
import { MOST_ATTACKS } from "../core/creatures/creature.ts";
import { Destination, VIA } from "../core/ground/ground.ts";
import { AIM, RIDERS } from "../core/magic/terms.ts";
import { Id, LIMITS, Modifier, Text, whole } from "../core/values.ts";
import { verdictSchema } from "../core/verdict.ts";
import { ATTRIBUTES, Difficulty, Injury, MAX_DAMAGE_DICE, MAX_POINTS, MAX_SIDES } from "./sheet.ts";

/** A Move `about` goes `where` it says if positions count, and otherwise changes nobody's reach. */
export const MOVES = ["close", "about", "rise", "flee"] as const;

/** A use falls on its `aim` if it has one, and otherwise on its `target`. */
export const Cast = v.object({ action: v.literal("cast"), spell: Id, target: v.nullable(Id), ...AIM });
export const UseItem = v.object({ action: v.literal("use"), item: Id, target: v.nullable(Id), ...AIM });

/** Actions that take place on the fighter's turn, just as declared. */
export const PlainAction = v.variant("action", [
  v.object({ action: v.literal("move"), to: v.picklist(MOVES), where: v.optional(Destination) }),
  Cast,
  UseItem,
  v.object({ action: v.picklist(["grab", "stow"]), item: Id }),
  v.object({ action: v.literal("treat"), target: Id }),
  /** Anything off-script. `item` is gear that it uses, such as a potion. */
  v.object({ action: v.literal("other"), text: Text, item: v.nullable(Id) }),
  v.object({ action: v.literal("surrender") }),
]);
export type PlainAction = v.InferOutput<typeof PlainAction>;

export const Action = v.variant("action", [
  /** A `weapon` of null means fists. An `offHand` weapon makes a second attack. Only a charge reads `via`. */
  v.object({
    action: v.literal("attack"),
    target: Id,
    weapon: v.nullable(Id),
    offHand: v.nullable(Id),
    /** The targets of a creature's further attacks. If this is missing, it makes them all on `target`. */
    further: v.optional(v.pipe(v.array(Id), v.maxLength(MOST_ATTACKS - 1))),
    ...VIA,
  }),
  v.object({ action: v.literal("dodge") }),
  v.object({ action: v.literal("parry"), item: Id }),
  v.object({ action: v.literal("wait") }),
  ...PlainAction.options,
]);
export type Action = v.InferOutput<typeof Action>;
export type ActionOf<A extends Action["action"]> = Action & { action: A };

export const Declaration = v.object({
  actions: v.tuple([Action, Action]),
  /** Read only when both actions are Attacks, which are otherwise all-out. */
  precise: v.boolean(),
  /** On the rolls of the fighter's own turn. */
  modifier: Modifier,
  defenceModifier: Modifier,
});
export type Declaration = v.InferOutput<typeof Declaration>;

export const STYLES = ["single", "charge", "precise", "allOut"] as const;
export type Style = (typeof STYLES)[number];

/** How one attack is made. */
export const Technique = v.object({ weapon: v.nullable(Id), style: v.picklist(STYLES), twoWeapons: v.boolean() });
export type Technique = v.InferOutput<typeof Technique>;

/** How one attack is met. */
export const Defence = v.variant("stance", [
  v.object({ stance: v.picklist(["helpless", "undefended", "dodge", "totalDefence"]) }),
  v.object({ stance: v.literal("parry"), item: Id }),
]);
export type Defence = v.InferOutput<typeof Defence>;

/** What a check rolls: an attribute, alone or with a skill or another attribute. */
export const Traits = v.object({
  attribute: v.picklist(ATTRIBUTES),
  plus: v.nullable(
    v.variant("kind", [
      v.object({ kind: v.literal("skill"), key: v.pipe(v.string(), v.maxLength(LIMITS.name)) }),
      v.object({ kind: v.literal("attribute"), key: v.picklist(ATTRIBUTES) }),
    ]),
  ),
});
export type Traits = v.InferOutput<typeof Traits>;

const Check = v.object({ traits: Traits, modifier: Modifier, difficulty: Difficulty });
export type Check = v.InferOutput<typeof Check>;
const Contest = v.object({ traits: Traits, modifier: Modifier, foe: Id, against: Traits, foeModifier: Modifier });
export type Contest = v.InferOutput<typeof Contest>;

export const TRACKS = ["stun", "wounds"] as const;
export type Track = (typeof TRACKS)[number];

/** Dice plus a number. With no dice it is a fixed amount. */
const Amount = v.object({ count: whole(0, MAX_DAMAGE_DICE), sides: whole(2, MAX_SIDES), plus: whole(0, MAX_POINTS) });

/** Conditions that end with the fight. */
export const FIGHT_CONDITIONS = ["prone", "unaware", "helpless"] as const;
export const CONDITIONS = [
  ...FIGHT_CONDITIONS,
  "disarm",
  "bleed",
  "stanch",
  "stabilise",
  "knockOut",
  "wake",
  "kill",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What a verdict or a ruling can do to someone. */
export const Effect = v.variant("kind", [
  v.object({ kind: v.literal("nothing") }),
  v.object({ kind: v.literal("damage"), amount: Amount, track: v.picklist(TRACKS), armor: v.boolean() }),
  v.object({ kind: v.literal("heal"), amount: Amount, track: v.picklist(TRACKS) }),
  v.object({ kind: v.literal("condition"), condition: v.picklist(CONDITIONS) }),
  v.object({ kind: v.literal("injury"), injury: Injury }),
]);
export type Effect = v.InferOutput<typeof Effect>;

/** A spell that has been cast gets a verdict too. */
const Verdict = verdictSchema(Check.entries, Contest.entries, Effect);
export type Verdict = v.InferOutput<typeof Verdict>;

export const Answer = v.variant("type", [
  v.object({ type: v.literal("declare"), declaration: Declaration }),
  v.object({ type: v.literal("extra"), action: Action, modifier: Modifier }),
  /** Naming nobody lets the action go. */
  v.object({ type: v.literal("retarget"), target: v.nullable(Id) }),
  v.object({ type: v.literal("difficulty"), difficulty: Difficulty }),
  v.object({ type: v.literal("injury"), injury: Injury }),
  Verdict,
]);
export type Answer = v.InferOutput<typeof Answer>;

export const DamageRoll = v.object({
  sides: whole(2, MAX_SIDES),
  faces: v.pipe(v.array(whole(1, MAX_SIDES)), v.minLength(1), v.maxLength(MAX_DAMAGE_DICE)),
});
export type DamageRoll = v.InferOutput<typeof DamageRoll>;

/** One side of an attack, rolled outside a fight and waiting for its target. */
export const Blow = v.object({
  total: whole(1, MAX_POINTS),
  damage: DamageRoll,
  /** What modifiers add to the damage. */
  plus: v.optional(Modifier),
  missile: v.boolean(),
  pierces: v.optional(v.boolean()),
  ...RIDERS,
});
export type Blow = v.InferOutput<typeof Blow>;

export const Ruling = v.variant("type", [
  v.object({ type: v.literal("check"), fighter: Id, ...Check.entries }),
  v.object({ type: v.literal("contest"), fighter: Id, ...Contest.entries }),
  v.object({ type: v.literal("effect"), fighter: Id, effect: Effect }),
  v.object({ type: v.literal("strike"), fighter: Id, ...Technique.entries, modifier: Modifier }),
  v.object({ type: v.literal("receive"), fighter: Id, blow: Blow, defence: Defence, modifier: Modifier }),
  v.object({ type: v.literal("cast"), fighter: Id, spell: Id, difficulty: v.nullable(Difficulty), modifier: Modifier }),
  v.object({ type: v.literal("treat"), fighter: Id, target: Id, modifier: Modifier }),
  v.object({ type: v.literal("wait"), fighter: Id, rounds: whole(1, 100) }),
  v.object({ type: v.literal("rest"), fighter: Id }),
  v.object({ type: v.literal("oldMaiming"), fighter: Id, part: Injury.entries.location }),
  v.object({ type: v.literal("mend"), fighter: Id, injury: Injury }),
  v.object({ type: v.literal("repair"), fighter: Id, item: Id }),
  v.object({
    type: v.literal("footing"),
    fighter: Id,
    apart: v.pipe(v.array(Id), v.maxLength(LIMITS.fighters)),
    prone: v.boolean(),
    unaware: v.boolean(),
    helpless: v.boolean(),
    modifier: Modifier,
  }),
]);
export type Ruling = v.InferOutput<typeof Ruling>;
export type RulingOf<T extends Ruling["type"]> = Ruling & { type: T };
