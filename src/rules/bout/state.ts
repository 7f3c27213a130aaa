import * as v from "valibot";
import { Id } from "../core/values.ts";
import { DAMAGE_TYPES, Manoeuvre, STROKES, TECHNIQUES } from "./sheet.ts";
import { ZONES } from "./zones.ts";

/** Where one fighter stands in the fight. */
const Footing = v.object({
  /** Null until they have bid for initiative. */
  bid: v.nullable(v.number()),
  lot: v.nullable(v.number()),
  /** Dice are counted as they go, not as they remain, so that pain and edits to the sheet tell at once. */
  poolSpent: v.number(),
  reserveSpent: v.number(),
  hadTurn: v.boolean(),
  /** Their one attack of this bout is gone. Passing does not use it. */
  acted: v.boolean(),
  wantsTurn: v.boolean(),
  /** The turns that they have been given on top of their own, and have yet to take in this bout. */
  extraTurns: v.optional(v.number(), 0),
  /** The foes over whom they hold initiative, each with the first round in which they may attack on it. */
  holds: v.array(v.object({ over: Id, from: v.number() })),
  /** The foes whose longer weapons they have got inside. */
  inside: v.array(Id),
  /** The foes whose reach they have left on their turn in this bout, ending the initiative between them. */
  withdrewFrom: v.optional(v.array(Id), () => []),
  /** The weapon that they last drew. Otherwise they fight with their best. */
  drawn: v.nullable(Id),
  dropped: v.array(Id),
  prone: v.boolean(),
  unaware: v.boolean(),
  /** By a ruling, which lasts until another ends it. */
  grappled: v.boolean(),
  /** The foes with whom they are in a hold. Each of those lists them too. */
  grips: v.optional(v.array(Id), () => []),
  /** The foe who threw or disarmed them, for as long as that foe keeps the initiative. */
  keptDownBy: v.optional(v.nullable(Id), null),
});
export type Footing = v.InferOutput<typeof Footing>;

/** Held, whether by a ruling or by a foe. */
export function isGrappled({ grappled, grips }: Footing): boolean {
  return grappled || grips.length > 0;
}

/** A declared attack. Its dice are paid and its figures fixed, whatever becomes of the weapon. */
export const Attack = v.object({
  fighter: Id,
  target: Id,
  weapon: v.nullable(Id),
  stroke: v.picklist(STROKES),
  zone: v.picklist(ZONES),
  dice: v.number(),
  tn: v.number(),
  bonus: v.number(),
  type: v.picklist(DAMAGE_TYPES),
  manoeuvre: v.nullable(v.object({ id: Id, ...Manoeuvre.entries })),
  technique: v.optional(v.picklist(TECHNIQUES)),
  /** How much of `bonus` comes from modifiers, and not from the weapon. */
  boost: v.optional(v.number()),
  ignoresArmor: v.optional(v.boolean()),
  /** Its number in the turn, if it comes after the first of a creature's several attacks. */
  further: v.optional(v.number()),
});
export type Attack = v.InferOutput<typeof Attack>;

export function isShot({ stroke }: Pick<Attack, "stroke">): boolean {
  return stroke === "shot";
}

/** A shot or a further attack can't be seized, and moves neither initiative nor reach, whoever wins. */
export function isOutsideInitiative(attack: Attack): boolean {
  return isShot(attack) || attack.further !== undefined;
}

/** The further attacks that a creature has yet to make in this turn: whom each is meant for, and the number of the `next`. */
const Flurry = v.object({ fighter: Id, shot: v.boolean(), targets: v.array(Id), next: v.number() });
export type Flurry = v.InferOutput<typeof Flurry>;

/** How far the present exchange has come. `attack` is the blow that hangs in the air; all stages but the first are a seize. */
const Exchange = v.variant("stage", [
  v.object({ stage: v.literal("declared"), attack: Attack }),
  v.object({ stage: v.literal("bidding"), attack: Attack, bid: v.number() }),
  v.object({ stage: v.literal("countering"), attack: Attack, seized: v.boolean() }),
  v.object({ stage: v.literal("firstBlow"), attack: Attack, seizer: Id, later: Attack }),
  v.object({ stage: v.literal("laterBlow"), attack: Attack, seizer: Id, firstDamage: v.number() }),
]);
export type Exchange = v.InferOutput<typeof Exchange>;
export type ExchangeAt<S extends Exchange["stage"]> = Extract<Exchange, { stage: S }>;

export const State = v.object({
  /** True only in a practice match that was stored before the fight had a `practice` of its own, which takes it over. */
  practice: v.boolean(),
  /** Which of the two bouts that a pool must cover. The fight's `round` counts every bout. */
  bout: v.picklist([1, 2]),
  /** Whether anyone has attacked in this bout, and how many bouts running have gone by with no attack. */
  attacked: v.boolean(),
  idleBouts: v.number(),
  order: v.array(Id),
  footings: v.record(Id, Footing),
  exchange: v.nullable(Exchange),
  flurry: v.optional(v.nullable(Flurry), null),
  /** Something declared in free text, waiting for the GM's verdict. */
  offScript: v.nullable(v.object({ fighter: Id, note: v.string() })),
});
export type State = v.InferOutput<typeof State>;

export function newState(): State {
  return {
    practice: false,
    bout: 1,
    attacked: false,
    idleBouts: 0,
    order: [],
    footings: {},
    exchange: null,
    flurry: null,
    offScript: null,
  };
}

export function newFooting(): Footing {
  return {
    bid: null,
    lot: null,
    poolSpent: 0,
    reserveSpent: 0,
    hadTurn: false,
    acted: false,
    wantsTurn: false,
    extraTurns: 0,
    holds: [],
    inside: [],
    withdrewFrom: [],
    drawn: null,
    dropped: [],
    prone: false,
    unaware: false,
    grappled: false,
    grips: [],
    keptDownBy: null,
  };
}
