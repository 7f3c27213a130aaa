import { gmIds } from "../lib/compat.ts";
import { property } from "../lib/property.ts";
import { paragraph, t } from "../lib/words.ts";
import { animate } from "./automated-animations.ts";
import { isUndone, memberOf, parseCard, type CardData, type Handful } from "./card-data.ts";
import { flagsFor, sourceOf, speakerFor } from "./card-source.ts";
import { describe } from "./card-text.ts";
import { throwDice } from "./dice-so-nice.ts";
import type { Roles } from "./roles.ts";
import type { Audience, Card, Stamp } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

export function cardDataOf(message: ChatMessage): CardData | null {
  return parseCard(property(message.system, "story"));
}

export function cardOf(message: ChatMessage | undefined): Card | null {
  const data = message && cardDataOf(message);
  if (!message || !data) return null;
  const { whisper, blind, rolls } = message.toObject();
  return { id: message.id ?? "", data, whisper: whisper.flatMap((id) => id ?? []), blind, rolls: rolls.map(String) };
}

function isSecret(card: CardData): boolean {
  const { parties, ofMany } = describe(card, true);
  if (ofMany) return card.cast.every(({ hidden }) => hidden);
  return parties.some(({ fighter }) => memberOf(card, fighter)?.hidden);
}

/** A card that was meant for everyone goes to the GMs alone if it is about a hidden fighter. */
function audienceOf({ data, whisper, blind }: Omit<Card, "id">): Audience {
  return { whisper: whisper.length === 0 && game.user.isGM && isSecret(data) ? gmIds() : whisper, blind };
}

/** The stored content is what an exported log shows, and must give away no more than the card. */
function bodyOf(card: Omit<Card, "id">): Audience & { content: string; system: { story: string }; rolls: string[] } {
  const { title, lines } = describe(card.data, false);
  const texts = [isUndone(card.data) ? `${title} (${t("undo.done")})` : title, ...lines.map(({ text }) => text)];
  const system = { story: JSON.stringify(card.data) };
  return { content: texts.map(paragraph).join(""), system, rolls: card.rolls, ...audienceOf(card) };
}

/** Shows a card's new dice being thrown. Their number would tell players of a hidden fighter, so the GMs alone see those. */
export function showDice(roles: Roles, card: Omit<Card, "id">, dice: Handful[]): Promise<void> {
  const { parties } = describe(card.data, true);
  // The dice of a blow belong to the card's winner, or else to its speaker.
  const striker = (parties.find(({ won }) => won) ?? parties[0])?.fighter ?? null;
  const owned = dice.map((each) => ({ ...each, fighter: each.fighter ?? striker }));
  const withHidden = card.whisper.length === 0 && game.user.isGM && card.data.cast.some(({ hidden }) => hidden);
  return throwDice(roles, owned, withHidden ? { whisper: gmIds(), blind: false } : card);
}

/** Writes the cards of a fight, making those that are new. */
export async function writeCards(roles: Roles, cards: Card[], stamp: Stamp, guard: () => void): Promise<void> {
  const old = cards.flatMap((card) => {
    const message = game.messages.get(card.id);
    return message ? [{ card, uuid: message.uuid }] : [];
  });
  const fresh = cards
    .filter(({ id }) => !game.messages.has(id))
    .map((card) => ({ _id: card.id, body: bodyOf(card), source: sourceOf(card.data, roles) }));
  await toExisting(old, guard, (left) =>
    ChatMessage.updateDocuments(
      left.map(({ card }) => ({ _id: card.id, ...bodyOf(card) })),
      stamped(stamp),
    ),
  );
  if (fresh.length === 0) return;
  guard();
  const created = fresh.map(({ _id, body, source }) => ({
    _id,
    ...body,
    type: "card" as const,
    speaker: speakerFor(roles, source.fighter),
    flags: flagsFor(source, true),
  }));
  await ChatMessage.createDocuments(created, { keepId: true, ...stamped(stamp) }).catch((error: unknown) => {
    // The last referee's write of the same cards may have been on its way.
    if (!created.every(({ _id }) => game.messages.has(_id))) throw error;
  });
  for (const { body, source } of fresh) if (body.whisper.length === 0) animate(source);
}

/** Posts the card of a roll that was made in this browser. */
export async function postCard(roles: Roles, card: Omit<Card, "id">): Promise<void> {
  const source = sourceOf(card.data, roles);
  await ChatMessage.create({
    type: "card",
    ...bodyOf(card),
    speaker: speakerFor(roles, source.fighter),
    flags: flagsFor(source, false),
  });
}
