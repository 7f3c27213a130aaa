import * as v from "valibot";
import { SIDES } from "../core/fighter.ts";
import { Id } from "../core/values.ts";
import { Card, DEFENCES, Stakes } from "./answers.ts";

/** One fighter's part in the present round. */
const Play = v.object({
  card: Card,
  action: v.picklist(["pending", "used", "lost"]),
  /** The initiative die, or null when none was rolled. */
  count: v.nullable(v.number()),
  /** The card names someone who was already down when it was written. */
  finishing: v.boolean(),
  stakes: v.nullable(Stakes),
  terms: v.picklist(["open", "accepted", "declined"]),
  /** They fight back in full whatever the card: their weapon came free at a real cost, or an earlier card was a blow. */
  paid: v.boolean(),
  /** They have walked up to their target, and the chat card that tells of it is still open. */
  closed: v.optional(v.boolean()),
  /** This is an extra action, and its card has yet to be written. */
  blank: v.optional(v.boolean()),
  /** For any but the first of a creature's attacks: how many came before it. */
  further: v.optional(v.number()),
});
export type Play = v.InferOutput<typeof Play>;

/** Where one fighter stands in the fight. */
const Footing = v.object({
  play: v.nullable(Play),
  lot: v.nullable(v.number()),
  engaged: v.array(Id),
  /** Who has come at them in melee this round. */
  attackers: v.array(Id),
  stuck: v.array(Id),
  dropped: v.array(Id),
  prone: v.boolean(),
  unaware: v.boolean(),
  /** For someone who has been put off guard: the round at whose end they are aware again. */
  unawareUntil: v.optional(v.number()),
  heldBy: v.nullable(Id),
  /** Their token has been dragged further than their speed this round. */
  ran: v.optional(v.boolean()),
  /** They have tried to bind, sunder or knock away a weapon in this fight, which NPCs answer in kind. */
  wentForWeapon: v.optional(v.boolean()),
  /** NPCs of one side with the same group name check morale together. Null stands alone. */
  group: v.nullable(v.string()),
  leader: v.boolean(),
});
export type Footing = v.InferOutput<typeof Footing>;

export const TRIGGERS = ["outnumbered", "halved", "leaderless"] as const;
export type Trigger = (typeof TRIGGERS)[number];

const GroupRecord = v.object({
  key: v.string(),
  /** Everyone who has stood in the group, so that removing the fallen from the encounter changes nothing. */
  mustered: v.array(Id),
  led: v.boolean(),
  outnumberedAtStart: v.boolean(),
  fired: v.array(v.picklist(TRIGGERS)),
});
export type GroupRecord = v.InferOutput<typeof GroupRecord>;

/** Something left over from an exchange for the GM to settle. */
const Matter = v.variant("kind", [
  v.object({ kind: v.picklist(["cost", "nerve"]), fighter: Id }),
  v.object({ kind: v.literal("flourish"), fighter: Id, target: Id }),
  v.object({ kind: v.literal("broken"), fighter: Id, fighters: v.array(Id) }),
]);
export type Matter = v.InferOutput<typeof Matter>;

/** What has been settled so far about the exchange at the present count. */
const Exchange = v.object({
  attacker: Id,
  victim: Id,
  letGo: v.nullable(v.boolean()),
  defence: v.nullable(v.object({ defence: v.picklist(DEFENCES), modifier: v.number() })),
});
export type Exchange = v.InferOutput<typeof Exchange>;

export const State = v.object({
  phase: v.picklist(["declare", "count"]),
  surprise: v.nullable(v.picklist(SIDES)),
  /** How many can attack one fighter in melee. */
  crowd: v.number(),
  order: v.array(Id),
  footings: v.record(Id, Footing),
  groups: v.array(GroupRecord),
  exchange: v.nullable(Exchange),
  matters: v.array(Matter),
  /** Those who have an extra action to come this round, once for each. */
  owed: v.optional(v.array(Id)),
  /** Whose extra action was the last to begin. Until it is over, it comes before the count. */
  actingAgain: v.optional(Id),
});
export type State = v.InferOutput<typeof State>;

export function newState(): State {
  return {
    phase: "declare",
    surprise: null,
    crowd: 3,
    order: [],
    footings: {},
    groups: [],
    exchange: null,
    matters: [],
  };
}

export function newFooting(): Footing {
  return {
    play: null,
    lot: null,
    engaged: [],
    attackers: [],
    stuck: [],
    dropped: [],
    prone: false,
    unaware: false,
    heldBy: null,
    group: "",
    leader: false,
  };
}
