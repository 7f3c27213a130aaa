import * as v from "valibot";
import { CommonEvent } from "../../rules/core/fight.ts";
import { t } from "../lib/words.ts";
import { loadView, manifestOf, viewOf } from "../rulesets/index.ts";
import { CardBuilder, describeCommon } from "../views/card-builder.ts";
import { skillName, type Names } from "../views/names.ts";
import type { AnyView } from "../views/view.ts";
import { eventsOf, memberOf, type CardData } from "./card-data.ts";
import { foesInWords } from "./settings.ts";

function namesIn(card: CardData, seesHidden: boolean): Names {
  const visible = (id: string): boolean => seesHidden || !memberOf(card, id)?.hidden;
  const thing = (fighter: string, key: string): string | undefined =>
    visible(fighter) ? memberOf(card, fighter)?.things.find(([each]) => each === key)?.[1] : undefined;
  return {
    visible,
    exact: (id) => seesHidden || !foesInWords() || !memberOf(card, id)?.foe,
    name: (id) => (visible(id) ? (memberOf(card, id)?.name ?? t("someone")) : t("unseen")),
    item: (fighter, id) => thing(fighter, id) ?? t("something"),
    skill: (fighter, key) => thing(fighter, key) ?? skillName(key),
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
  } else if (v.is(CommonEvent, event)) describeCommon(builder, event);
}

/** An event that can't be put into words gets a plain line, so that it never keeps a step from being written. */
export function describe(card: CardData, seesHidden: boolean): CardBuilder {
  const builder = new CardBuilder(namesIn(card, seesHidden));
  for (const event of eventsOf(card)) {
    try {
      describeEvent(builder, viewOf(card.ruleset), event);
    } catch (error) {
      console.error(error);
      builder.about(t("card.speaker"));
      builder.say(t("card.undescribed"), "even");
    }
  }
  return builder;
}
