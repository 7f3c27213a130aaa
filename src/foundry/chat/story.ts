import * as v from "valibot";
import { CommonEvent } from "../../rules/core/fight.ts";
import { skillName, type Names } from "../bridge/names.ts";
import { keyOf } from "../bridge/read.ts";
import type { Stage } from "../bridge/stage.ts";
import { parseJson } from "../data/json.ts";
import { property } from "../data/shape.ts";
import { Link } from "../fight/history.ts";
import { FORMAT, upgrade } from "../migration/upgrade.ts";
import { activeOutline, loadView, outlineOf, viewOf } from "../rulesets/index.ts";
import { t } from "../words.ts";
import { tellCommon, Telling } from "./telling.ts";

/** A fighter as they were when the card was written, so that it still reads after they are renamed or deleted. */
const Member = v.object({
  id: v.string(),
  name: v.string(),
  portrait: v.string(),
  hidden: v.boolean(),
  /** The names of the items and skills that the events mention, by id or key. */
  things: v.array(v.tuple([v.string(), v.string()])),
});

const Step = v.object({ id: v.string(), events: v.array(v.unknown()), link: v.nullable(Link), undone: v.boolean() });
type Step = v.InferOutput<typeof Step>;

/** What a chat card stores. Each browser puts it into words for itself. */
const Story = v.object({
  version: v.literal(FORMAT),
  ruleset: v.string(),
  steps: v.array(Step),
  cast: v.array(Member),
  /** The UUIDs of the actors targeted by an attack outside a fight. */
  targets: v.array(v.string()),
});
export type Story = v.InferOutput<typeof Story>;

export function newStory(targets: string[] = []): Story {
  return { version: FORMAT, ruleset: activeOutline().id, steps: [], cast: [], targets };
}

export function storyOf(message: ChatMessage): Story | null {
  return parseJson(
    v.pipe(
      v.unknown(),
      v.transform((data) => upgrade("story", data)),
      Story,
    ),
    property(message.system, "story"),
  );
}

export function storyAt(messageId: string | null): Story | null {
  const message = game.messages.get(messageId ?? "");
  return message ? storyOf(message) : null;
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function namesOf(item: Item): [string, string][] {
  return [item.id ?? "", ...(item.type === "skill" ? [keyOf(item)] : [])].map((key) => [key, item.name]);
}

export function isUndone({ steps }: Story): boolean {
  return steps.every(({ undone }) => undone);
}

/** A card that is wholly undone still shows what it said, struck through. */
export function eventsOf(story: Story): unknown[] {
  return story.steps.flatMap(({ events, undone }) => (undone && !isUndone(story) ? [] : events));
}

export function extend(story: Story, stage: Stage, step: Omit<Step, "undone">): Story {
  const steps = [...story.steps, { ...step, undone: false }];
  const mentioned = new Set(stringsIn(steps.map(({ events }) => events)));
  const present = [...stage.roles]
    .filter(([id]) => mentioned.has(id))
    .map(([id, { actor, combatant }]) => ({
      id,
      name: stage.trueName(id),
      portrait: stage.portrait(id),
      hidden: combatant?.hidden ?? actor.token?.hidden ?? false,
      things: actor.items.contents.flatMap(namesOf).filter(([key]) => mentioned.has(key)),
    }));
  const departed = story.cast.filter(({ id }) => !stage.roles.has(id));
  return { ...story, steps, cast: [...present, ...departed] };
}

export function memberOf(story: Story, id: string): v.InferOutput<typeof Member> | undefined {
  return story.cast.find((member) => member.id === id);
}

function namesIn(story: Story, seesHidden: boolean): Names {
  const visible = (id: string): boolean => seesHidden || !memberOf(story, id)?.hidden;
  const thing = (fighter: string, key: string): string | undefined =>
    visible(fighter) ? memberOf(story, fighter)?.things.find(([each]) => each === key)?.[1] : undefined;
  return {
    visible,
    name: (id) => (visible(id) ? (memberOf(story, id)?.name ?? t("someone")) : t("unseen")),
    item: (fighter, id) => thing(fighter, id) ?? t("something"),
    skill: (fighter, key) => thing(fighter, key) ?? skillName(key),
  };
}

/** A card is told by the ruleset that wrote it, whichever the world plays now. */
export async function readyToTell({ ruleset }: Story): Promise<void> {
  await Promise.all([loadView(), loadView(outlineOf(ruleset))]);
}

export function tell(story: Story, seesHidden: boolean): Telling {
  const view = viewOf(story.ruleset);
  const telling = new Telling(namesIn(story, seesHidden));
  for (const event of eventsOf(story)) {
    const own = view && v.safeParse(view.rules.schemas.event, event);
    if (own?.success) {
      view?.tell(telling, own.output);
      const heading = view?.sections.events[own.output.type];
      if (heading) telling.headings.add(heading);
    } else if (v.is(CommonEvent, event)) tellCommon(telling, event);
  }
  return telling;
}
