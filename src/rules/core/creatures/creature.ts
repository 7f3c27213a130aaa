import * as v from "valibot";
import { whole } from "../values.ts";

/** What sets a creature apart from a person. It is the same under every ruleset, and each ruleset says what it comes to. */

export const BODY_PLANS = ["humanoid", "fourLegged", "winged", "serpent", "manyLegged", "formless"] as const;
export type BodyPlan = (typeof BODY_PLANS)[number];

export const SIZES = ["tiny", "small", "medium", "large", "huge"] as const;
export type Size = (typeof SIZES)[number];

export const CREATURE_TRAITS = ["bloodless", "fearless", "flying", "mook"] as const;
export type CreatureTrait = (typeof CREATURE_TRAITS)[number];

export const MOST_ATTACKS = 6;

const Flag = v.optional(v.boolean(), false);

export const Creature = v.object({
  body: v.optional(v.picklist(BODY_PLANS), "humanoid"),
  size: v.optional(v.picklist(SIZES), "medium"),
  /** How many attacks it makes in a round. */
  attacks: v.optional(whole(1, MOST_ATTACKS), 1),
  ...v.entriesFromList(CREATURE_TRAITS, Flag),
});
export type Creature = v.InferOutput<typeof Creature>;

/** For a person, every rule is exactly as its author wrote it. */
export const PERSON: Readonly<Creature> = v.parse(Creature, {});

export function isPerson(creature: Creature): boolean {
  return (
    creature.body === PERSON.body &&
    creature.size === PERSON.size &&
    creature.attacks === PERSON.attacks &&
    !CREATURE_TRAITS.some((trait) => creature[trait])
  );
}

/** A fighter, or anything else that may be a creature. */
export interface Being {
  readonly creature?: Readonly<Creature> | undefined;
}

export function creatureOf({ creature }: Being): Readonly<Creature> {
  return creature ?? PERSON;
}

/** The bloodless have no clock of bleeding or dying, and nobody keeps one for a mook. */
export function canBleedOut({ creature }: Being): boolean {
  return !creature?.bloodless && !creature?.mook;
}

/** The entry for this fighter's size, in a table that has one for each. */
export function bySize<Value>(fighter: Being, table: Readonly<Record<Size, Value>>): Value {
  return table[creatureOf(fighter).size];
}

/** How many spaces wide a token is. */
export const TOKEN_WIDTHS: Readonly<Record<Size, number>> = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3 };
