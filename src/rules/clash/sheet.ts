import * as v from "valibot";
import { whole } from "../core/values.ts";

/** For a person. */
export const WOUNDS_TO_FALL = 3;
export const MOST_HARDINESS = 20;
/** What the hardiest of huge creatures can take. */
const MOST_WOUNDS = 26;
export const DAMAGE_BONUSES = { least: -2, most: 6 } as const;
export const SECONDS_PER_ROUND = 6;

/** `dying` and `stable` fighters are both down; only the dying have a clock running. */
export const CONDITIONS = ["up", "dying", "stable"] as const;

export const Stats = v.object({
  wounds: whole(0, MOST_WOUNDS),
  condition: v.picklist(CONDITIONS),
  secondsLeft: whole(0, 3600),
  /** Read for NPCs only. */
  morale: whole(2, 12),
  /** Added to the wounds that fell them, and to the damage that fells or kills them. */
  hardiness: v.optional(whole(0, MOST_HARDINESS)),
});

/** A `thrown` weapon serves in melee too. A `natural` one can't be bound, dropped or broken. `fists` are no weapon at all. */
export const WEAPON_KINDS = ["melee", "thrown", "missile", "natural", "fists"] as const;

export const ItemStats = {
  weapon: v.object({
    skill: v.string(),
    kind: v.picklist(WEAPON_KINDS),
    twoHanded: v.boolean(),
    destroyed: v.boolean(),
    /** Added to the damage die, besides the 1 for two hands. */
    damage: v.optional(whole(DAMAGE_BONUSES.least, DAMAGE_BONUSES.most)),
    pierces: v.optional(v.boolean()),
    /** It is part of its wielder whatever its kind, as spines that are shot are. */
    innate: v.optional(v.boolean()),
  }),
  armor: v.object({ ac: whole(0, 3) }),
  shield: v.null(),
  /** `rank` is the number of dice: 1 unskilled, 2 skilled, 3 expert, 4 master. */
  skill: v.object({ rank: whole(1, 4), weaponSkill: v.boolean() }),
  trait: v.null(),
  spell: v.null(),
  gear: v.null(),
};

export const UNHURT = { wounds: 0, condition: "up", secondsLeft: 0 } as const;

export const OUTNUMBERED = ["penalty", "fewerDice"] as const;

export const Options = v.object({
  outnumbered: v.optional(v.picklist(OUTNUMBERED), "penalty"),
  flourish: v.optional(v.boolean(), false),
});
