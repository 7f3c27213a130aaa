import { askReferee } from "../../fight/connection.ts";
import { LiveFight } from "../../fight/live.ts";
import { asElement, dataOf, isSecondClick, patch } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { asExtra, inBackground, list, paragraph, t } from "../../lib/words.ts";
import { activeManifest, activeView } from "../../rulesets/index.ts";
import type { CardData } from "../../store/card-data.ts";
import { cardDataOf } from "../../store/cards.ts";
import { ailingIn, endingOn, fallenIn } from "../../store/fallen.ts";
import { actorBasics, readFighter } from "../../store/fighters.ts";
import { party } from "../../store/party.ts";
import { knownAs } from "../../store/roles.ts";
import { actorAt } from "../../store/sheets.ts";
import { watchFights } from "../../store/watch.ts";
import { goodsText } from "../../views/note-words.ts";
import { draw } from "../drawing/templates.ts";
import { showParty } from "./open.ts";
import { hasSpoils, shareSpoils, spoilsOf, takers, type Spoils } from "./spoils.ts";

/** The foot of a fight's last card: the fallen, who needs care and the spoils. It is drawn from the world as it stands. */

type Members = CardData["cast"];

function isSeen({ uuid, hidden }: Members[number]): boolean {
  const actor = actorAt(uuid ?? "");
  return actor ? knownAs({ actor }).seen && (!hidden || actor.isOwner) : !hidden || game.user.isGM;
}

function actorsOf(members: Members): Actor[] {
  return [...new Set(members.filter(isSeen).flatMap(({ uuid }) => actorAt(uuid ?? "") ?? []))];
}

/** Players who have lost the field have no spoils. */
function beatenFoes(card: CardData): Actor[] {
  const victor = property(endingOn(card), "victor");
  const holdsField = game.user.isGM || victor === null || victor === "friendly";
  return holdsField ? actorsOf(fallenIn(card).filter(({ foe }) => foe)) : [];
}

function patients(card: CardData): Actor[] {
  return actorsOf(ailingIn(card).filter(({ foe }) => !foe)).filter((actor) => {
    const fighter = readFighter(actor);
    return fighter.life === "alive" && activeView().rules.ailing(fighter) && !LiveFight.combatOf(actor);
  });
}

/** The tokens of dead foes that are nobody in particular, and so can go without loss. */
function corpses(card: CardData): TokenDocument[] {
  return beatenFoes(card).flatMap((actor) => (actorBasics(actor).life === "dead" && actor.token ? [actor.token] : []));
}

/** Namesakes are counted together. */
function pooled(all: Spoils[]): Spoils {
  const lots = Map.groupBy(
    all.flatMap((each) => each.lots),
    ({ name }) => name,
  );
  return {
    lots: [...lots].map(([name, same]) => ({
      item: "",
      name,
      quantity: same.reduce((sum, lot) => sum + lot.quantity, 0),
    })),
    coin: all.reduce((sum, { coin }) => sum + coin, 0),
  };
}

function contextOf(card: CardData): object {
  const foes = beatenFoes(card).filter(hasSpoils);
  const hurt = patients(card).map((actor) => knownAs({ actor }).name);
  return {
    fallen: list(
      fallenIn(card)
        .filter(isSeen)
        .map(({ name }) => name),
    ),
    clears: game.user.isGM && corpses(card).length > 0,
    care: list(hurt),
    treats: game.user.isGM && hurt.length > 0,
    spoils: foes.length > 0 && goodsText(pooled(foes.map(spoilsOf))),
    takes: takers().length > 0,
  };
}

async function clearAway(card: CardData): Promise<void> {
  const tokens = corpses(card);
  const rich = tokens.some(({ actor }) => actor && hasSpoils(actor));
  const content = paragraph(
    t(rich ? "aftermath.clearRich" : "aftermath.clearSure", { names: list(tokens.map(({ name }) => name)) }),
  );
  const question = { window: { title: "BBB.aftermath.clear" }, position: { width: 420 }, content };
  if (!(await foundry.applications.api.DialogV2.confirm(question))) return;
  for (const [scene, own] of Map.groupBy(corpses(card), ({ parent }) => parent))
    await scene?.deleteEmbeddedDocuments(
      "Token",
      own.map(({ id }) => id ?? ""),
    );
}

async function act(action: string | undefined, id: string): Promise<void> {
  const now = (): CardData | null => {
    const message = game.messages.get(id);
    return message ? cardDataOf(message) : null;
  };
  const card = now();
  if (!card) return;
  if (action === "party") await showParty();
  else if (action === "clear") await clearAway(card);
  else if (action === "spoils") shareSpoils(id, () => beatenFoes(now() ?? card));
  else if (action === "treat") {
    const downtime = { activity: "treat", seconds: 0, fed: true, unarmored: true } as const;
    await askReferee("", {
      type: "downtime",
      downtime,
      party: [...party(), ...patients(card)].map(({ uuid }) => uuid),
    });
  }
}

let watching = false;

async function redraw(): Promise<void> {
  for (const place of document.querySelectorAll<HTMLElement>("[data-aftermath]")) {
    const message = game.messages.get(place.dataset["aftermath"] ?? "");
    const card = message && cardDataOf(message);
    if (card) patch(place, await draw("party/aftermath", contextOf(card)));
  }
}

export async function drawAftermath(id: string, card: CardData, article: Element): Promise<void> {
  if (card.ruleset !== activeManifest().id) return;
  if (!watching) watchFights(() => LiveFight.combatsAt("running").length === 0 && asExtra("redraw the spoils", redraw));
  watching = true;
  const place = article.ownerDocument.createElement("div");
  place.dataset["aftermath"] = id;
  place.addEventListener("click", (event) => {
    const button = asElement(event.target);
    if (button && !isSecondClick(event)) inBackground(act(dataOf(button, "after"), id));
  });
  patch(place, await draw("party/aftermath", contextOf(card)));
  article.append(place);
}
