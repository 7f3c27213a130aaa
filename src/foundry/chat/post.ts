import type { Handful, Passage } from "../bridge/run.ts";
import type { Stage } from "../bridge/stage.ts";
import { chosenAudience, gmIds, type Audience } from "../compat.ts";
import type { LiveFight } from "../fight/live.ts";
import type { Pending } from "../fight/pending.ts";
import type { StoredFight } from "../fight/stored.ts";
import { animate } from "../modules/automated-animations.ts";
import { throwDice } from "../modules/dice-so-nice.ts";
import { hash } from "../referee/hash.ts";
import { paragraph, t } from "../words.ts";
import { gathered, storedRoll } from "./rolls.ts";
import { flagsFor, sourceOf, speakerFor } from "./source.ts";
import { extend, isUndone, memberOf, newStory, storyAt, tell, type Story } from "./story.ts";

/** The stored content is what an exported log shows, and must give away no more than the card. */
function bodyOf(story: Story): { content: string; system: { story: string } } {
  const { title, lines } = tell(story, false);
  const content = [isUndone(story) ? `${title} (${t("undo.done")})` : title, ...lines.map(({ text }) => text)]
    .map(paragraph)
    .join("");
  return { content, system: { story: JSON.stringify(story) } };
}

function isSecret(story: Story): boolean {
  const { parties, ofMany } = tell(story, true);
  if (ofMany) return story.cast.every(({ hidden }) => hidden);
  return parties.some(({ fighter }) => memberOf(story, fighter)?.hidden);
}

export function cardId({ id }: StoredFight, card: number): string {
  return hash(id, card).slice(0, 16);
}

export async function strikeOut(struck: Pending["struck"], guard: () => void): Promise<void> {
  const updates = [...Map.groupBy(struck, ({ card }) => card)].flatMap(([_id, steps]) => {
    const story = storyAt(_id);
    for (const each of story?.steps ?? [])
      if (steps.some(({ step }) => step === each.id)) Object.assign(each, { undone: true, link: null });
    return story ? [{ _id, ...bodyOf(story) }] : [];
  });
  guard();
  if (updates.length > 0) await ChatMessage.updateDocuments(updates);
}

/** Shows a step's dice being thrown. Their number would tell players of a hidden fighter, so the GMs alone see those. */
export function showFightDice({ stage, stored }: LiveFight, { card, events, rolls }: Passage): Promise<void> {
  const story = extend(storyAt(cardId(stored, card)) ?? newStory(), stage, { id: "", events, link: null });
  const whisper = story.cast.some(({ hidden }) => hidden) ? gmIds() : [];
  return throwDice(stage, owned(story, rolls), { whisper, blind: false });
}

/** The dice of a blow belong to the card's winner, or else to its speaker. */
function owned(story: Story, rolls: Handful[]): Handful[] {
  const { parties } = tell(story, true);
  const striker = (parties.find(({ won }) => won) ?? parties[0])?.fighter ?? null;
  return rolls.map((each) => ({ ...each, fighter: each.fighter ?? striker }));
}

/** Writes a step to its cards. A card's id follows from its fight and number, so a repeat finds it and adds nothing. */
export async function postFightPassages(
  { stage, stored }: LiveFight,
  { id, passages, link }: Pending,
  guard: () => void,
): Promise<void> {
  const cards = passages.flatMap(({ card, events, rolls }) => {
    const _id = cardId(stored, card);
    const told = storyAt(_id);
    if (told?.steps.some((step) => step.id === id)) return [];
    const story = extend(told ?? newStory(), stage, { id, events, link: link?.cards.at(-1) === _id ? link : null });
    const all = [...(game.messages.get(_id)?.toObject().rolls ?? []), ...gathered(rolls).map(storedRoll)];
    return [{ story, data: { _id, ...bodyOf(story), rolls: all, whisper: isSecret(story) ? gmIds() : [] } }];
  });
  const { old = [], fresh = [] } = Object.groupBy(cards, ({ data }) => (game.messages.has(data._id) ? "old" : "fresh"));
  guard();
  if (old.length > 0) await ChatMessage.updateDocuments(old.map(({ data }) => data));
  guard();
  const sourced = fresh.map(({ story, data }) => ({ data, source: sourceOf(story, stage) }));
  const created = sourced.map(({ source, data }) => ({
    ...data,
    type: "card" as const,
    speaker: speakerFor(stage, source.fighter),
    flags: flagsFor(source, true),
  }));
  if (created.length === 0) return;
  await ChatMessage.createDocuments(created, { keepId: true }).catch((error: unknown) => {
    // The last referee's write of the same cards may have been on its way.
    if (!created.every(({ _id }) => game.messages.has(_id))) throw error;
  });
  for (const { source, data } of sourced) if (data.whisper.length === 0) animate(source);
}

/** The card of a roll made in this browser, for whomever the user's roll mode says. */
export function ownCard(stage: Stage, { events, rolls }: Passage): ChatMessage.CreateData & Audience {
  const targets = [...game.user.targets].flatMap((token) => token.actor?.uuid ?? []);
  const story = extend(newStory(targets), stage, { id: "", events, link: null });
  const [audience, source] = [chosenAudience(), sourceOf(story, stage)];
  const secret = game.user.isGM && audience.whisper.length === 0 && isSecret(story);
  return {
    type: "card",
    ...bodyOf(story),
    ...(secret ? { whisper: gmIds(), blind: false } : audience),
    speaker: speakerFor(stage, source.fighter),
    flags: flagsFor(source, false),
    rolls: gathered(rolls).map(storedRoll),
  };
}
