import * as v from "valibot";
import { actorAt } from "../bridge/changes.ts";
import { actorBasics } from "../bridge/read.ts";
import { actorsInReach, performFor, stageAround } from "../sheets/perform.ts";
import { mapAnswers } from "../forms/form.ts";
import { startDeed } from "../forms/deed-window.ts";
import { activeView } from "../rulesets/index.ts";
import type { AnyView } from "../rulesets/view.ts";
import { t } from "../words.ts";
import { eventsOf, type Story } from "./story.ts";

/** How many applied cards an actor remembers. */
const REMEMBERED = 200;

/** The cards that this browser is applying, and to whom. The actor remembers one only once its dice have landed. */
const underWay = new Set<string>();

function receiverIn(story: Story): ReturnType<AnyView["receive"]> {
  const view = activeView();
  if (story.ruleset !== view.rules.id) return null;
  for (const event of eventsOf(story)) {
    const parsed = v.safeParse(view.rules.schemas.event, event);
    const receiver = parsed.success && view.receive(parsed.output);
    if (receiver) return receiver;
  }
  return null;
}

/** This user's actors that the attack may land on: its targets, or anyone's but the attacker's if it had none. */
function candidates(story: Story): Actor[] {
  const aimedAt = story.targets.length > 0 ? story.targets.flatMap((uuid) => actorAt(uuid) ?? []) : actorsInReach();
  return aimedAt.filter((actor) => actor.isOwner && !story.cast.some(({ id }) => id === actor.uuid));
}

/** The label of the button that applies the card's attack, if this user gets one. */
export function offerOf(story: Story): string | null {
  const [first, second] = receiverIn(story) ? candidates(story) : [];
  if (!first) return null;
  return second ? t("card.applyToOne") : t("card.applyTo", { name: first.token?.name ?? first.name });
}

export function takeOffer(messageId: string, story: Story): void {
  const receiver = receiverIn(story);
  if (!receiver) return;
  startDeed({
    key: messageId,
    build(ask) {
      const actors = candidates(story);
      const options = actors.map((actor) => ({ value: actor.uuid, label: actor.token?.name ?? actor.name }));
      const uuid =
        options.length > 1
          ? ask.select("who", t("form.target"), options, canvas.tokens?.controlled[0]?.actor?.uuid)
          : options[0]?.value;
      const actor = actors.find((each) => each.uuid === uuid);
      if (!actor) return { sentence: t("refusal.noSuchFighter"), choices: [] };
      const { stage, id } = stageAround(actor);
      const { applied } = actorBasics(actor);
      return mapAnswers(receiver(stage, id, ask), (ruling) => {
        const move = performFor(actor, { type: "ruling", ruling }, [
          { uuid: actor.uuid, item: null, path: ["applied"], now: [...applied, messageId].slice(-REMEMBERED) },
        ]);
        const key = `${messageId} ${actor.uuid}`;
        if (applied.includes(messageId) || underWay.has(key))
          return { ...move, objection: t("refusal.alreadyApplied") };
        const make = (): Promise<unknown> => {
          underWay.add(key);
          return move.make().finally(() => underWay.delete(key));
        };
        return { ...move, make };
      });
    },
  });
}
