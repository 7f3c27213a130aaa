import * as v from "valibot";
import { SIDES } from "./fighter.ts";
import { CoverRuling, Ground, GroundEvent, GroundRuling, newGround } from "./ground/ground.ts";
import { MagicEvent, MagicRuling, OffStageRuling } from "./magic/events.ts";
import { Faces, Id, LIMITS, Modifier } from "./values.ts";

export const PRESENCES = ["present", "fled", "surrendered"] as const;
/** Reinforcements are `waiting` until they arrive. */
export type Presence = (typeof PRESENCES)[number] | "waiting";

const RosterEntry = v.object({
  side: v.picklist(SIDES),
  presence: v.picklist([...PRESENCES, "waiting"]),
  /** The round at whose start someone who is waiting arrives. Without one, they wait for the GM's word. */
  arrives: v.optional(v.number()),
  /** The GM's modifier to their next roll. */
  edge: v.number(),
});
export type RosterEntry = v.InferOutput<typeof RosterEntry>;

/** What every fight holds, whatever its ruleset. */
export const FightFrame = v.object({
  stage: v.picklist(["muster", "running", "over"]),
  round: v.number(),
  roster: v.record(Id, RosterEntry),
  /** These two go into prompt ids, so that an answer to a closed prompt matches nothing. */
  beat: v.number(),
  reveals: v.number(),
  /** How many chat cards the fight has opened, and which one events go to now. */
  cards: v.number(),
  card: v.number(),
  /** The last round in which anyone was hurt. */
  lastHurt: v.number(),
  /** The GM chose to play on with one side left. */
  playingOn: v.boolean(),
  /** Where everyone is. In a fight that was stored without it, they are all together. */
  ground: v.optional(Ground, () => newGround(true)),
  /** In a practice match nobody is harmed, and whoever would have been yields. */
  practice: v.optional(v.boolean(), false),
  /** How many extra actions each fighter has been given in this round. */
  extraActions: v.optional(v.record(Id, v.number()), () => ({})),
  /** How many have been thrown of each stack of weapons, by its owner's id and its own. */
  thrown: v.optional(v.record(v.string(), v.number())),
});

export type Fight<State> = v.InferOutput<typeof FightFrame> & { state: State };

export function newFight<State>(state: State): Fight<State> {
  return {
    stage: "muster",
    round: 0,
    roster: {},
    beat: 0,
    reveals: 0,
    cards: 0,
    card: 0,
    lastHurt: 0,
    playingOn: false,
    ground: newGround(false),
    practice: false,
    extraActions: {},
    state,
  };
}

export const ENDINGS = ["decided", "stalemate", "called"] as const;
export type Ending = (typeof ENDINGS)[number];

export const CommonEvent = v.variant("type", [
  v.object({ type: v.literal("presence"), fighter: Id, presence: v.picklist(PRESENCES) }),
  v.object({ type: v.literal("side"), fighter: Id, side: v.picklist(SIDES) }),
  v.object({ type: v.literal("life"), fighter: Id, life: v.picklist(["doomed", "dead", "spared"]) }),
  v.object({ type: v.literal("resealed"), fighter: Id, why: v.picklist(["lost", "wrong", "illegal"]) }),
  /** Someone had to seal again after answers had begun to be opened, so everyone does. */
  v.object({ type: v.literal("voided") }),
  v.object({ type: v.literal("skipped"), fighter: Id }),
  v.object({ type: v.literal("edge"), fighter: Id, modifier: v.number() }),
  /** A ruling that had nothing of its own to tell. */
  v.object({ type: v.literal("ruled"), fighter: v.nullable(Id) }),
  v.object({ type: v.literal("playedOn") }),
  /** Faces that a `fighter` rolled by hand, or else that the GM entered, with the first that was too big for its die. */
  v.object({ type: v.literal("byHand"), fighter: v.optional(Id), faces: Faces, misfit: v.nullable(v.number()) }),
  v.object({
    type: v.literal("ended"),
    ending: v.picklist(ENDINGS),
    victor: v.nullable(v.picklist(SIDES)),
    ailing: v.array(Id),
    /** Those who are left on the field dead, down or surrendered. */
    fallen: v.optional(v.array(Id)),
  }),
  ...GroundEvent.options,
  ...MagicEvent.options,
]);
export type CommonEvent = v.InferOutput<typeof CommonEvent>;

const SideRuling = v.object({ type: v.literal("side"), fighter: Id, side: v.picklist(SIDES) });
const PresenceRuling = v.object({ type: v.literal("presence"), fighter: Id, presence: v.picklist(PRESENCES) });
const EdgeRuling = v.object({ type: v.literal("edge"), fighter: Id, modifier: Modifier });

/** The common rulings that can be made on several fighters at once. */
export const FighterRuling = v.variant("type", [SideRuling, PresenceRuling, EdgeRuling, CoverRuling, OffStageRuling]);

/** One of the ruleset's own rulings, as JSON that its schema will judge. */
const OwnRuling = v.object({ type: v.literal("own"), json: v.pipe(v.string(), v.maxLength(10_000)) });

const SeveralRuling = v.object({
  type: v.literal("several"),
  rulings: v.pipe(
    v.array(v.variant("type", [...FighterRuling.options, OwnRuling])),
    v.minLength(1),
    v.maxLength(LIMITS.fighters),
  ),
});
export type SeveralRuling = v.InferOutput<typeof SeveralRuling>;

export const CommonRuling = v.variant("type", [
  SideRuling,
  PresenceRuling,
  v.object({ type: v.literal("death"), fighter: Id, confirmed: v.boolean() }),
  /** Declares a fighter dead or alive, whatever their wounds say. */
  v.object({ type: v.literal("life"), fighter: Id, life: v.picklist(["alive", "dead"]) }),
  v.object({ type: v.literal("skip"), fighter: Id }),
  EdgeRuling,
  v.object({ type: v.literal("end") }),
  v.object({ type: v.literal("playOn") }),
  SeveralRuling,
  ...GroundRuling.options,
  ...MagicRuling.options,
]);
export type CommonRuling = v.InferOutput<typeof CommonRuling>;

/** What every fight asks of the GM. A common ruling settles it. */
export type GmQuestion = { kind: "death"; fighter: string } | { kind: "ending"; ending: Exclude<Ending, "called"> };
