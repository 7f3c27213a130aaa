import * as v from "valibot";
import { actorsInReach, roleOf, ruleFor, sceneAround } from "../../fight/rulings.ts";
import { chatLog } from "../../lib/compat.ts";
import { dataOf } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { asExtra, t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { eventsOf, type CardData } from "../../store/card-data.ts";
import { appliedTo } from "../../store/edits.ts";
import { knownAs, selectedTokens } from "../../store/roles.ts";
import { actorAt } from "../../store/sheets.ts";
import { isTemplate } from "../../store/stand-ins.ts";
import { mapAnswers } from "../../views/form.ts";
import type { AnyView } from "../../views/view.ts";
import { redrawCommand, startCommand } from "../forms/command-window.ts";

function receiverIn(card: CardData): ReturnType<AnyView["receive"]> {
  const view = activeView();
  if (card.ruleset !== view.rules.id) return null;
  for (const event of eventsOf(card)) {
    const parsed = v.safeParse(view.rules.schemas.event, event);
    const receiver = parsed.success && view.receive(parsed.output);
    if (receiver) return receiver;
  }
  return null;
}

/** This user's actors that the attack may land on: its targets, or anyone's but the attacker's if it had none. */
function candidates(card: CardData): Actor[] {
  const aimedAt =
    card.targets.length > 0 ? [...new Set(card.targets)].flatMap((uuid) => actorAt(uuid) ?? []) : actorsInReach();
  return aimedAt.filter(
    (actor) =>
      actor.isOwner && !isTemplate(actor) && !card.cast.some(({ id, uuid }) => [id, uuid].includes(actor.uuid)),
  );
}

function hasTaken(actor: Actor, messageId: string): boolean {
  return appliedTo(actor._source.system).includes(messageId);
}

/** The button that applies the card's attack, if this user gets one. It is spent once all that they own have taken it. */
export function offerOf(messageId: string, card: CardData): { label: string; spent: boolean } | null {
  const all = receiverIn(card) ? candidates(card) : [];
  const [first, second] = all.filter((actor) => !hasTaken(actor, messageId));
  if (!first) return all.length > 0 ? { label: t("card.applied"), spent: true } : null;
  return {
    label: second ? t("card.applyToOne") : t("card.applyTo", { name: knownAs(roleOf(first)).name }),
    spent: false,
  };
}

/** Draws again the attack cards that a change to an actor may have spent, or given back by an undo. */
export function redrawOffers(changed: unknown): void {
  if (!property(changed, "applied")) return;
  redrawCommand();
  const offers = [...chatLog().element.querySelectorAll<HTMLElement>("[data-offer]")];
  for (const message of offers.flatMap((button) => game.messages.get(dataOf(button, "message-id") ?? "") ?? []))
    asExtra("redraw an attack's card", () => chatLog().redraw(message));
}

export function takeOffer(messageId: string, card: CardData): void {
  const receiver = receiverIn(card);
  if (!receiver) return;
  startCommand({
    key: messageId,
    build(ask) {
      const actors = candidates(card).filter((actor) => !hasTaken(actor, messageId));
      const options = actors.map((actor) => ({ value: actor.uuid, label: knownAs(roleOf(actor)).name }));
      const uuid =
        options.length > 1
          ? ask.select("who", t("form.target"), options, selectedTokens()[0]?.actor?.uuid)
          : options[0]?.value;
      const actor = actors.find((each) => each.uuid === uuid);
      if (!actor) return { sentence: t("refusal.alreadyApplied"), choices: [] };
      const { bound, id } = sceneAround(actor);
      return mapAnswers(receiver(bound, id, ask), (ruling) => ruleFor(actor, { type: "ruling", ruling }, messageId));
    },
  });
}
