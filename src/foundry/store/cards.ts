import { gmIds } from "../lib/compat.ts";
import { property } from "../lib/property.ts";
import { paragraph, t } from "../lib/words.ts";
import { animate } from "./automated-animations.ts";
import { isUndone, memberOf, parseCard, type CardData, type Handful } from "./card-data.ts";
import { flagsFor, sourceOf, speakerFor } from "./card-source.ts";
import { describe, harmedBy } from "./card-text.ts";
import { throwDice } from "./dice-so-nice.ts";
import type { Roles } from "./roles.ts";
import { actorAt } from "./sheets.ts";
import type { Audience, Card, Stamp } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

export function cardDataOf(message: ChatMessage): CardData | null {
  return parseCard(property(message.system, "story"));
}

export function cardOf(message: ChatMessage | undefined): Card | null {
  const data = message && cardDataOf(message);
  if (!message || !data) return null;
  const { whisper, blind, rolls } = message.toObject();
  const meantFor = data.veiled ? [] : whisper.flatMap((id) => id ?? []);
  return { id: message.id ?? "", data, whisper: meantFor, blind, rolls: rolls.map(String) };
}

/** Whether a card tells of hidden fighters, and has nothing to tell of anyone else. */
function isSecret(card: CardData): boolean {
  if (!card.cast.some(({ hidden }) => hidden)) return false;
  const { parties, ofMany } = describe(card, true);
  if (ofMany) return card.cast.every(({ hidden }) => hidden);
  const open = describe(card, false);
  return parties.length > 0 && open.parties.length + open.lines.length + open.rows.length === 0;
}

/** The GMs, and the players who own one of these fighters. */
function inTheKnow(card: CardData, fighters: (string | null)[]): string[] {
  const actors = fighters.flatMap((id) => memberOf(card, id ?? "")?.uuid ?? []).flatMap((uuid) => actorAt(uuid) ?? []);
  const owners = game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));
  return [...new Set([...gmIds(), ...owners.map(({ id }) => id)])];
}

/** The stored content is what an exported log shows, and must give away no more than the card. */
function bodyOf(card: Omit<Card, "id">): Audience & { content: string; system: { story: string }; rolls: string[] } {
  const { data, blind, rolls } = card;
  const { title, lines } = describe(data, false);
  const texts = [isUndone(data) ? `${title} (${t("undo.done")})` : title, ...lines.map(({ text }) => text)];
  const isPrivate = card.whisper.length > 0;
  const veiled = !isPrivate && isSecret(data);
  const story = JSON.stringify({
    ...data,
    veiled: veiled || undefined,
    harmed: isPrivate ? harmedBy(data) : undefined,
  });
  const hidden = data.cast.filter((member) => member.hidden).map(({ id }) => id);
  const whisper = veiled ? inTheKnow(data, hidden) : card.whisper;
  return { content: texts.map(paragraph).join(""), system: { story }, rolls, whisper, blind };
}

/** Shows a card's new dice being thrown. A hidden fighter's are kept from the other players. */
export async function showDice(roles: Roles, card: Omit<Card, "id">, dice: Handful[]): Promise<void> {
  const { data } = card;
  if (card.whisper.length > 0 || !data.cast.some(({ hidden }) => hidden)) return throwDice(roles, dice, card);
  const throws = [...Map.groupBy(dice, ({ fighter }) => fighter)].map(([fighter, own]) => {
    const open = memberOf(data, fighter ?? "")?.hidden === false;
    return throwDice(roles, own, open ? card : { whisper: inTheKnow(data, [fighter]), blind: false });
  });
  await Promise.all(throws);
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

export async function deleteCards(ids: string[], guard: () => void): Promise<void> {
  for (const message of ids.flatMap((id) => game.messages.get(id) ?? []))
    await toExisting([message], guard, () => message.delete());
}
