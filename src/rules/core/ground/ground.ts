import * as v from "valibot";
import { Id, LIMITS, whole } from "../values.ts";
import { Point, Spot } from "./map.ts";

/** The ground is a fight's record of where everyone is. It has one of three ways of saying so. */
export const WAYS = ["together", "places", "map"] as const;
export type Way = (typeof WAYS)[number];

export const MOST_PLACES = 8;
export const MOST_COVER = 10;

/** In feet: how far most creatures go in one move, and how far a missile or a thrown weapon carries unless it says. */
export const USUAL_SPEED = 30;
export const USUAL_RANGE = { shot: 300, thrown: 30 } as const;
export const MOST_FEET = 5000;

const PlaceName = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.name));

const layout = {
  way: v.picklist(WAYS),
  places: v.pipe(v.array(PlaceName), v.maxLength(MOST_PLACES)),
  /** Pairs of places that only a shot can cross. Any other two are one move apart. */
  shotsOnly: v.pipe(v.array(v.strictTuple([PlaceName, PlaceName])), v.maxLength(MOST_PLACES ** 2)),
  /** The place of each fighter. Someone who has none is in the first. */
  at: v.record(Id, PlaceName),
};

export const Ground = v.object({
  ...layout,
  /** Until the GM chooses a way, a fight that has not begun is on the map whenever everyone has a token there. */
  chosen: v.boolean(),
  /** On the map: where each fighter is. Their tokens follow these, and a token that is dragged changes them. */
  spots: v.record(Id, Spot),
  /** The feet that each fighter has moved in their present turn or round. */
  walked: v.record(Id, v.number()),
  /** The GM's penalty on shots at each fighter. */
  cover: v.record(Id, v.number()),
  /** Those who can get at no foe, and whom a person has answered for since. */
  stuck: v.array(Id),
});
export type Ground = v.InferOutput<typeof Ground>;

export function newGround(chosen: boolean): Ground {
  return { way: "together", places: [], shotsOnly: [], at: {}, chosen, spots: {}, walked: {}, cover: {}, stuck: [] };
}

/** Where a move goes. The last two are worked out when the move is made, from where everyone is by then. */
export const Destination = v.variant("kind", [
  v.object({ kind: v.literal("spot"), ...Point.entries }),
  v.object({ kind: v.literal("place"), place: PlaceName }),
  v.object({ kind: v.literal("toward"), fighter: Id }),
  v.object({ kind: v.literal("away") }),
]);
export type Destination = v.InferOutput<typeof Destination>;

/** Spread into an attack: a point on the map that the attacker walks to before closing, to get round a corner. */
export const VIA = { via: v.optional(Point) };

/** A token that has been moved by hand. */
const Drag = v.object({ fighter: Id, spot: Spot, byPlayer: v.boolean() });
export type Drag = v.InferOutput<typeof Drag>;

export const CoverRuling = v.object({ type: v.literal("cover"), fighter: Id, cover: whole(0, MOST_COVER) });

export const GroundRuling = v.variant("type", [
  v.object({ type: v.literal("ground"), ...layout }),
  CoverRuling,
  v.object({ type: v.literal("dragged"), drags: v.pipe(v.array(Drag), v.maxLength(LIMITS.fighters)) }),
]);
export type GroundRuling = v.InferOutput<typeof GroundRuling>;

/** A distance in the map's own units. */
const shown = { distance: v.number(), units: v.string() };

export const GroundEvent = v.variant("type", [
  v.object({ type: v.literal("ground"), way: v.picklist(WAYS) }),
  v.object({ type: v.literal("cover"), fighter: Id, cover: v.number() }),
  v.object({ type: v.literal("walked"), fighter: Id, ...shown }),
  v.object({ type: v.literal("entered"), fighter: Id, place: v.string() }),
  /** For the GM's eyes: a player has dragged a token when it was not their turn, or further than they could go. */
  v.object({ type: v.literal("overstepped"), fighter: Id, why: v.picklist(["outOfTurn", "tooFar"]), ...shown }),
]);
export type GroundEvent = v.InferOutput<typeof GroundEvent>;
