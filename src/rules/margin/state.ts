import * as v from "valibot";
import { VIA } from "../core/ground/ground.ts";
import { Id } from "../core/values.ts";
import { Cast, Declaration, PlainAction, Technique, UseItem } from "./answers.ts";
import { Injury } from "./sheet.ts";

/** One attack roll, of the several that a turn can hold. */
const Swing = v.object({
  action: v.literal("attack"),
  target: Id,
  ...Technique.entries,
  /** The target was already down when it was declared. */
  finishing: v.boolean(),
  /** One of a creature's further attacks. It makes no run of its own, and finds a new target unasked. */
  further: v.optional(v.boolean()),
  ...VIA,
});
export type Swing = v.InferOutput<typeof Swing>;

/** `atFoes` marks a use whose targets were all standing foes when it was declared. It is not wasted on them once they fall. */
const AT_FOES = { atFoes: v.optional(v.boolean()) };

export const TurnAction = v.variant("action", [
  Swing,
  v.object({ ...Cast.entries, ...AT_FOES }),
  v.object({ ...UseItem.entries, ...AT_FOES }),
  ...PlainAction.options,
]);
export type TurnAction = v.InferOutput<typeof TurnAction>;

/** One fighter's part in the present round. */
const Play = v.object({
  declaration: Declaration,
  initiative: v.number(),
  /** What is left of their turn, in order. */
  deeds: v.array(TurnAction),
  /** The weapon or shield of each Parry not yet spent. */
  parries: v.array(Id),
});
export type Play = v.InferOutput<typeof Play>;

/** Where one fighter stands in the fight. */
const Footing = v.object({
  play: v.nullable(Play),
  /** Who is out of their reach. Each of a pair lists the other. It is empty when positions count. */
  apart: v.array(Id),
  /** When positions count: whom they last attacked, until the next declarations are revealed. */
  attacked: v.optional(Id),
  prone: v.boolean(),
  unaware: v.boolean(),
  helpless: v.boolean(),
  /** The GM's modifier on all their rolls. */
  modifier: v.number(),
  /** Damage taken this round, which disturbs a spell. */
  hurt: v.number(),
});
export type Footing = v.InferOutput<typeof Footing>;

/** A blow that has landed: whether it got past armour, and whether its victim was up before it. */
const Hit = v.object({ by: Id, weapon: v.nullable(Id), wounded: v.boolean(), wasUp: v.boolean() });
export type Hit = v.InferOutput<typeof Hit>;

/** Something left over from an exchange for the GM to settle. */
const Matter = v.variant("kind", [
  v.object({
    kind: v.literal("injury"),
    fighter: Id,
    suggestion: Injury,
    damage: v.number(),
    maximum: v.number(),
    /** The blow, if it has uses to set off once the injury is known. */
    hit: v.optional(Hit),
  }),
  v.object({ kind: v.literal("verdict"), fighter: Id, deed: PlainAction }),
]);
export type Matter = v.InferOutput<typeof Matter>;

export const State = v.object({
  phase: v.picklist(["declare", "turns"]),
  order: v.array(Id),
  footings: v.record(Id, Footing),
  matters: v.array(Matter),
  /** Those who have an extra action to choose, once for each. */
  owed: v.optional(v.array(Id)),
  /** An extra action that has been chosen. It comes before whatever is left of the present turn. */
  extra: v.optional(v.object({ fighter: Id, play: Play })),
});
export type State = v.InferOutput<typeof State>;

export function newState(): State {
  return { phase: "declare", order: [], footings: {}, matters: [] };
}

export function newFooting(): Footing {
  return { play: null, apart: [], prone: false, unaware: false, helpless: false, modifier: 0, hurt: 0 };
}
