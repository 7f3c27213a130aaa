import type { Load } from "./carrying.ts";
import type { Creature } from "./creatures/creature.ts";
import type { FighterEffect, ModifierEntry, Use } from "./magic/terms.ts";
import type { Temperament } from "./tactics.ts";

export const ITEM_TYPES = ["weapon", "armor", "shield", "skill", "trait", "spell", "gear"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export const SIDES = ["friendly", "hostile", "neutral", "rival"] as const;
export type Side = (typeof SIDES)[number];

/** `doomed` is a player character whose death waits for the GM to confirm it. */
export const LIVES = ["alive", "doomed", "dead"] as const;
export type Life = (typeof LIVES)[number];

export interface Item<Stats> {
  readonly id: string;
  /** The stable name by which rules and other items refer to a skill or trait. */
  readonly key: string;
  readonly consumable: boolean;
  /** How many feet a weapon carries when it is shot or thrown. If this is 0 or missing, it is what is usual. */
  readonly range?: number | undefined;
  /** It is there only for armour that is part of its wearer, such as a hide. */
  readonly natural?: true | undefined;
  equipped: boolean;
  quantity: number;
  /** How many times it has been used since the last rest. It is there only for a use that has such a limit. */
  used?: number | undefined;
  stats: Stats;
}

/** The modifiers and the use of one item, as far as they are for the ruleset in play. No rule changes them. */
export interface Power {
  /** The item's id. */
  readonly id: string;
  readonly type: ItemType;
  readonly name: string;
  readonly img: string;
  readonly modifiers: readonly ModifierEntry[];
  readonly use: Use;
}

/** What one ruleset stores on an actor and on each type of item; `null` where it stores nothing. */
export interface Blocks {
  stats: unknown;
  items: Record<ItemType, unknown>;
}

/** All that outlasts a fight. Rules change it in place, and the host stores what changed. */
export interface Fighter<B extends Blocks> {
  readonly id: string;
  readonly pc: boolean;
  /** The side they take until the GM says otherwise. */
  readonly disposition: Side;
  /** Marked as defeated by hand. */
  readonly sidelined: boolean;
  /** Hidden from the players, and so from any foe who plays itself. A forecast plays as if nobody were. */
  readonly hidden?: boolean;
  /** How they play when nobody is playing them. */
  readonly temperament: Temperament;
  /** How many feet they go in one move. If this is missing, it is what is usual. */
  readonly speed?: number | undefined;
  /** It is missing for an ordinary person. */
  readonly creature?: Readonly<Creature> | undefined;
  /** Only a player character's is counted. */
  readonly load?: Load | undefined;
  life: Life;
  stats: B["stats"];
  /** Items that have no figures for this ruleset are absent. No rule changes a skill or a trait, but to count a use. */
  readonly items: { [K in ItemType]: Item<B["items"][K]>[] };
  /** These three are missing where they would be empty, which keeps a fight without magic quick. */
  readonly powers?: readonly Power[] | undefined;
  /** Spells and traits that have a power, but no figures for this ruleset. */
  readonly extras?: Item<null>[] | undefined;
  effects?: Record<string, FighterEffect> | undefined;
}
