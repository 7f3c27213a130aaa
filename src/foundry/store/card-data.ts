import * as v from "valibot";
import { BODY_PLANS } from "../../rules/core/creatures/creature.ts";
import { slug } from "../../rules/core/values.ts";
import { hash } from "../lib/hash.ts";
import { parseJson } from "../lib/json.ts";
import { property } from "../lib/property.ts";
import { isFoe, type Cast } from "./cast.ts";
import { Link } from "./history.ts";
import type { StoredFight } from "./stored-fight.ts";
import { FORMAT, upgrade } from "./upgrade.ts";

/** A fighter as they were when the card was written, so that it still reads after they are renamed or deleted. */
const Member = v.object({
  id: v.string(),
  /** Their actor's UUID, whose owners see them even if they are hidden. */
  uuid: v.optional(v.string()),
  name: v.string(),
  portrait: v.string(),
  hidden: v.boolean(),
  foe: v.optional(v.boolean()),
  /** It is left out for a humanoid. */
  body: v.optional(v.picklist(BODY_PLANS)),
  /** The names of the items and skills that the events mention, by id or key. */
  things: v.array(v.tuple([v.string(), v.string()])),
});

const Step = v.object({ id: v.string(), events: v.array(v.unknown()), link: v.nullable(Link), undone: v.boolean() });
type Step = v.InferOutput<typeof Step>;

/** What a chat card stores, in its `system.story`. Each browser puts it into words for itself. */
const CardData = v.object({
  version: v.literal(FORMAT),
  ruleset: v.string(),
  steps: v.array(Step),
  cast: v.array(Member),
  /** The UUIDs of the actors targeted by an attack outside a fight. */
  targets: v.array(v.string()),
  /** It is meant for everyone, and is whispered only for as long as all that it tells is about hidden fighters. */
  veiled: v.optional(v.boolean()),
  /** On a private card, the UUIDs of the actors whom it harms. Their players may read that much of it. */
  harmed: v.optional(v.array(v.string())),
});
export type CardData = v.InferOutput<typeof CardData>;

/** Dice that were rolled together, and the fighter whose they were, or null for the dice of a blow. */
const Handful = v.object({ sides: v.number(), faces: v.array(v.number()), fighter: v.nullable(v.string()) });
export type Handful = v.InferOutput<typeof Handful>;

/** What one step adds to one card, which is given by its number in the fight. */
export const CardUpdate = v.object({
  card: v.number(),
  events: v.array(v.unknown()),
  rolls: v.optional(v.array(Handful), []),
});
export type CardUpdate = v.InferOutput<typeof CardUpdate>;

/** A card's id is worked out from its fight and its number, so a step that is written again finds the card that it made. */
export function cardId({ id }: StoredFight, card: number): string {
  return hash(id, card).slice(0, 16);
}

export function newCard(ruleset: string, targets: string[] = []): CardData {
  return { version: FORMAT, ruleset, steps: [], cast: [], targets };
}

const Upgraded = v.pipe(
  v.unknown(),
  v.transform((data) => upgrade("story", data)),
  CardData,
);

export function parseCard(text: unknown): CardData | null {
  return parseJson(Upgraded, text);
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

export function isUndone({ steps }: CardData): boolean {
  return steps.every(({ undone }) => undone);
}

/** A card that is wholly undone still shows what it said, struck through. */
export function eventsOf(card: CardData): unknown[] {
  return card.steps.flatMap(({ events, undone }) => (undone && !isUndone(card) ? [] : events));
}

export function extend(card: CardData, cast: Cast, step: Omit<Step, "undone">): CardData {
  const steps = [...card.steps, { ...step, undone: false }];
  const mentioned = new Set(stringsIn(steps.map(({ events }) => events)));
  const endsFight = steps.some(({ events }) => events.some((event) => property(event, "type") === "ended"));
  const present = [...cast.values()]
    .filter(({ id }) => mentioned.has(id))
    .map((member) => {
      const { id, uuid, name, portrait, hidden, actor } = member;
      const things = actor.items.flatMap((item) =>
        [item._id, ...(item.type === "skill" ? [item.system.key || slug(item.name)] : [])]
          .filter((key) => mentioned.has(key))
          .map((key): [string, string] => [key, item.name]),
      );
      // A card is sent whole at each step, so it leaves out the long UUID of a foe whom everyone can see.
      // The last card needs it, to offer the spoils.
      const known = isFoe(member) ? { foe: true, ...(hidden || endsFight ? { uuid } : {}) } : { uuid };
      const { body } = actor.system.creature;
      return { id, ...known, ...(body === "humanoid" ? {} : { body }), name, portrait, hidden, things };
    });
  return { ...card, steps, cast: [...present, ...card.cast.filter(({ id }) => !cast.has(id))] };
}

export function memberOf(card: CardData, id: string): v.InferOutput<typeof Member> | undefined {
  return card.cast.find((member) => member.id === id);
}
