import * as v from "valibot";
import { CommonEvent } from "../../rules/core/fight.ts";
import { t } from "../lib/words.ts";
import { loadView, manifestOf, viewOf } from "../rulesets/index.ts";
import { CardBuilder, describeCommon } from "../views/card-builder.ts";
import { hideUnseen, keepHarmTo, noteSource, subjectOf, type Sources } from "../views/card-lines.ts";
import { skillName, type Names } from "../views/names.ts";
import type { AnyView } from "../views/view.ts";
import { eventsOf, memberOf, stringsIn, type CardData } from "./card-data.ts";
import { foesInWords } from "./settings.ts";
import { actorAt } from "./sheets.ts";

type Member = CardData["cast"][number];

function ownsActor(uuid: string | undefined): boolean {
  return uuid !== undefined && actorAt(uuid)?.isOwner === true;
}

function isSeenHere({ hidden, uuid }: Member): boolean {
  return game.user.isGM || !hidden || ownsActor(uuid);
}

function namesIn(card: CardData, gm: boolean, sees: (member: Member) => boolean): Names {
  const visible = (id: string): boolean => {
    const member = memberOf(card, id);
    return !member || sees(member);
  };
  const thing = (fighter: string, key: string): string | undefined =>
    visible(fighter) ? memberOf(card, fighter)?.things.find(([each]) => each === key)?.[1] : undefined;
  return {
    visible,
    exact: (id) => gm || !foesInWords() || !memberOf(card, id)?.foe,
    name: (id) => (visible(id) ? (memberOf(card, id)?.name ?? t("someone")) : t("unseen")),
    item: (fighter, id) => thing(fighter, id) ?? t("something"),
    skill: (fighter, key) => thing(fighter, key) ?? skillName(key),
    bodyPlan: (id) => (visible(id) ? memberOf(card, id)?.body : undefined) ?? "humanoid",
  };
}

/** A card is put into words by the ruleset that wrote it, whichever the world plays now. */
export async function readyToDescribe({ ruleset }: CardData): Promise<void> {
  await Promise.all([loadView(), loadView(manifestOf(ruleset))]);
}

function describeEvent(builder: CardBuilder, view: AnyView | undefined, event: unknown): void {
  const own = view && v.safeParse(view.rules.schemas.event, event);
  if (own?.success) {
    view?.describe(builder, own.output);
    const heading = view?.sections.events[own.output.type];
    if (heading) builder.headings.add(heading);
    return;
  }
  const common = v.safeParse(CommonEvent, event);
  if (common.success) describeCommon(builder, common.output);
}

/** An event that can't be put into words gets a plain line, so that it never keeps a step from being written. */
function tell(card: CardData, names: Names): { builder: CardBuilder; sources: Sources } {
  const [builder, sources]: [CardBuilder, Sources] = [new CardBuilder(names), { lines: [], sums: [], rows: [] }];
  const ids = new Set(card.cast.map(({ id }) => id));
  for (const event of eventsOf(card)) {
    builder.blows.stir(event);
    try {
      describeEvent(builder, viewOf(card.ruleset), event);
    } catch (error) {
      console.error(error);
      builder.about(t("card.speaker"));
      builder.say(t("card.undescribed"), "even");
    }
    noteSource(builder, sources, {
      subject: subjectOf(event),
      mentioned: stringsIn(event).filter((id) => ids.has(id)),
    });
  }
  return { builder, sources };
}

function describeTo(card: CardData, names: Names): CardBuilder {
  const { builder, sources } = tell(card, names);
  if (card.cast.some(({ id }) => !names.visible(id))) hideUnseen(builder, sources);
  return builder;
}

/** The whole card, or as much of it as any player may read. */
export function describe(card: CardData, seesHidden: boolean): CardBuilder {
  return describeTo(
    card,
    namesIn(card, seesHidden, ({ hidden }) => seesHidden || !hidden),
  );
}

/** The card as this user may read it, who may own a hidden fighter. */
export function describeHere(card: CardData): CardBuilder {
  return describeTo(card, namesIn(card, game.user.isGM, isSeenHere));
}

/** The UUIDs of the actors whom a card harms. */
export function harmedBy(card: CardData): string[] {
  const { builder, sources } = tell(
    card,
    namesIn(card, true, () => true),
  );
  const harmed = keepHarmTo(builder, sources, () => true);
  return card.cast.flatMap(({ id, uuid }) => (harmed.includes(id) && uuid ? [uuid] : []));
}

/** Whether a private card harms a fighter of this player's. */
export function harmsOwn({ harmed = [] }: CardData): boolean {
  return !game.user.isGM && harmed.some(ownsActor);
}

/** All that this player may read of a private card that is not for them: the harm to their own fighters. */
export function describeOwnHarm(card: CardData): CardBuilder {
  const { builder, sources } = tell(card, namesIn(card, false, isSeenHere));
  keepHarmTo(builder, sources, (id) => ownsActor(memberOf(card, id)?.uuid));
  return builder;
}

/** The card without the events of fighters whom this user can't see. */
export function withoutUnseen(card: CardData): CardData {
  const names = namesIn(card, game.user.isGM, isSeenHere);
  const isSeen = (event: unknown): boolean => names.visible(subjectOf(event) ?? "");
  return { ...card, steps: card.steps.map((step) => ({ ...step, events: step.events.filter(isSeen) })) };
}
