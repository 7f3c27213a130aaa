import * as v from "valibot";
import { MagicEvent } from "../../../rules/core/magic/events.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { actorsInReach, roleOf, ruleFor, sceneAround, type AnyRuling } from "../../fight/rulings.ts";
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
import type { Ask } from "../../views/ask.ts";
import { applying, mapAnswers, type Form } from "../../views/form.ts";
import { impactText } from "../../views/magic-words.ts";
import { redrawCommand, startCommand } from "../forms/command-window.ts";

/** What a card leaves for its targets to take: an attack, or the use of an item. */
interface Offer {
  /** The UUIDs of the actors that it is for. With none, it is for anyone who is not on the card. */
  targets: string[];
  /** An attacker can't take their own blow, but a use names all its targets on its card. */
  isUse: boolean;
  form(bound: BoundScene, id: string, ask: Ask): Form<AnyRuling>;
}

function offerIn(card: CardData): Offer | null {
  const view = activeView();
  if (card.ruleset !== view.rules.id) return null;
  for (const event of eventsOf(card)) {
    const parsed = v.safeParse(view.rules.schemas.event, event);
    const receiver = parsed.success && view.receive(parsed.output);
    if (receiver) {
      const form: Offer["form"] = (...args) => mapAnswers(receiver(...args), (ruling) => ({ type: "ruling", ruling }));
      return { targets: card.targets, isUse: false, form };
    }
    const magic = v.safeParse(MagicEvent, event);
    if (magic.success && magic.output.type === "offered") {
      const { impact, targets } = magic.output;
      const form: Offer["form"] = (_bound, fighter) => ({
        sentence: impactText(impact),
        choices: applying({ type: "common", ruling: { type: "impact", fighter, others: [], impact } }),
      });
      return { targets, isUse: true, form };
    }
  }
  return null;
}

/** This user's actors that the offer may land on. */
function candidates(card: CardData, { targets, isUse }: Offer): Actor[] {
  const aimedAt = targets.length > 0 ? [...new Set(targets)].flatMap((uuid) => actorAt(uuid) ?? []) : actorsInReach();
  const isOnCard = (actor: Actor): boolean => card.cast.some(({ id, uuid }) => [id, uuid].includes(actor.uuid));
  return aimedAt.filter((actor) => actor.isOwner && !isTemplate(actor) && (isUse || !isOnCard(actor)));
}

function hasTaken(actor: Actor, messageId: string): boolean {
  return appliedTo(actor._source.system).includes(messageId);
}

/** The button that applies the card's offer, if this user gets one. It is spent once all that they own have taken it. */
export function offerOf(messageId: string, card: CardData): { label: string; spent: boolean } | null {
  const offer = offerIn(card);
  const all = offer ? candidates(card, offer) : [];
  const [first, second] = all.filter((actor) => !hasTaken(actor, messageId));
  if (!first) return all.length > 0 ? { label: t("card.applied"), spent: true } : null;
  return {
    label: second ? t("card.applyToOne") : t("card.applyTo", { name: knownAs(roleOf(first)).name }),
    spent: false,
  };
}

/** Draws again the offers that a change to an actor may have spent, or given back by an undo. */
export function redrawOffers(changed: unknown): void {
  if (!property(changed, "applied")) return;
  redrawCommand();
  const offers = [...chatLog().element.querySelectorAll<HTMLElement>("[data-offer]")];
  for (const message of offers.flatMap((button) => game.messages.get(dataOf(button, "message-id") ?? "") ?? []))
    asExtra("redraw a card with an offer", () => chatLog().redraw(message));
}

export function takeOffer(messageId: string, card: CardData): void {
  const offer = offerIn(card);
  if (!offer) return;
  startCommand({
    key: messageId,
    build(ask) {
      const actors = candidates(card, offer).filter((actor) => !hasTaken(actor, messageId));
      const options = actors.map((actor) => ({ value: actor.uuid, label: knownAs(roleOf(actor)).name }));
      const uuid =
        options.length > 1
          ? ask.select("who", t("form.target"), options, selectedTokens()[0]?.actor?.uuid)
          : options[0]?.value;
      const actor = actors.find((each) => each.uuid === uuid);
      if (!actor) return { sentence: t("refusal.alreadyApplied"), choices: [] };
      const { bound, id } = sceneAround(actor);
      return mapAnswers(offer.form(bound, id, ask), (ruling) => ruleFor(actor, ruling, messageId));
    },
  });
}
