import * as v from "valibot";
import { Id, Modifier, whole } from "../values.ts";
import { Aim, FighterEffect, Impact, MAGIC_LIMITS, MODIFIER_TARGETS, Targets } from "./terms.ts";

/** The rulings and events of magic and of the GM's hand, which are common to all rulesets. */

/** One source's share of a modifier. */
export const Share = v.object({ source: v.string(), amount: v.number() });
export type Share = v.InferOutput<typeof Share>;

/** Keeps a fighter off stage until this round begins, or with no round until the GM brings them on. */
export const OffStageRuling = v.object({
  type: v.literal("offStage"),
  fighter: Id,
  round: v.nullable(whole(2, MAGIC_LIMITS.count)),
});

export const MagicRuling = v.variant("type", [
  /** Uses an item without taking an action. Those in `later` are not in this scene, and take it from the card. */
  v.object({
    type: v.literal("use"),
    fighter: Id,
    item: Id,
    aim: Aim,
    later: v.optional(Targets, []),
    /** To the roll to cast it, where there is one. */
    modifier: v.optional(Modifier),
  }),
  /** Brings an impact on the fighter, and on the `others`. */
  v.object({ type: v.literal("impact"), fighter: Id, others: v.optional(Targets, []), impact: Impact }),
  v.object({ type: v.literal("dismiss"), fighter: Id, effect: Id }),
  /** Gives back every use that is limited between rests. */
  v.object({ type: v.literal("regain"), fighter: Id }),
  OffStageRuling,
  v.object({ type: v.literal("practice"), on: v.boolean() }),
]);
export type MagicRuling = v.InferOutput<typeof MagicRuling>;

const named = { fighter: Id, name: v.string() };

export const MagicEvent = v.variant("type", [
  v.object({ type: v.literal("modified"), fighter: Id, target: v.picklist(MODIFIER_TARGETS), shares: v.array(Share) }),
  v.object({ type: v.literal("used"), ...named, item: Id, spell: v.boolean(), targets: v.array(Id) }),
  /** A use outside a fight, which the owners of these targets have yet to apply. */
  v.object({ type: v.literal("offered"), fighter: Id, impact: Impact, targets: v.array(Id) }),
  /** A use that an attack has set off, or the GM's own impact, reaches this fighter. */
  v.object({ type: v.literal("struckBy"), ...named }),
  v.object({ type: v.literal("resisted"), ...named, resisted: v.boolean() }),
  v.object({ type: v.literal("affected"), fighter: Id, effect: FighterEffect, minutes: v.optional(v.number()) }),
  v.object({ type: v.picklist(["suffers", "woreOff", "tooManyEffects"]), ...named }),
  v.object({ type: v.picklist(["regained", "arrived", "touched", "noMoreActions"]), fighter: Id }),
  v.object({ type: v.literal("practice"), on: v.boolean() }),
]);
export type MagicEvent = v.InferOutput<typeof MagicEvent>;
