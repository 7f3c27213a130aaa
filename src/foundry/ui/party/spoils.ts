import { askToMove } from "../../fight/handing.ts";
import { counted, t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { actorBasics, itemBasics, readFighter } from "../../store/fighters.ts";
import type { Wish } from "../../store/handover.ts";
import { thingsOf } from "../../store/holdings.ts";
import { party } from "../../store/party.ts";
import { knownAs, selectedTokens } from "../../store/roles.ts";
import type { Ask } from "../../views/ask.ts";
import { lotText } from "../../views/note-words.ts";
import { startCommand } from "../forms/command-window.ts";
import { actorOptions } from "../things/giving.ts";

const COIN = "coin";

export interface Spoils {
  lots: { item: string; name: string; quantity: number }[];
  coin: number;
}

export function spoilsOf(foe: Actor): Spoils {
  const lots = thingsOf(foe).map((item) => ({
    item: item.id ?? "",
    name: item.name,
    quantity: itemBasics(item).quantity,
  }));
  return { lots: lots.filter(({ quantity }) => quantity > 0), coin: actorBasics(foe).coin };
}

/** Those of the party for whom this user may take things. */
export function takers(): Actor[] {
  return party().filter((actor) => actor.isOwner && actorBasics(actor).life === "alive");
}

/** Whoever's token is selected, or else the first who is on their feet. */
function likelyTaker(among: Actor[]): Actor | undefined {
  const selected = selectedTokens()[0]?.actor;
  if (selected && among.includes(selected)) return selected;
  return among.find((actor) => activeView().rules.able(readFighter(actor)));
}

/** Nothing is picked to begin with. Returns all that the foe has, and the part of it that has been picked. */
function askLots(ask: Ask, foe: Actor): { all: Spoils; picked: Spoils } {
  const all = spoilsOf(foe);
  const options = [
    ...all.lots.map((lot) => ({ value: lot.item, label: lotText(lot) })),
    ...(all.coin > 0 ? [{ value: COIN, label: counted("things.coins", all.coin) }] : []),
  ];
  const chosen =
    options.length > 0 ? ask.several(foe.uuid, knownAs({ actor: foe }).name, options, [], options.length) : [];
  const picked = {
    lots: all.lots.filter(({ item }) => chosen.includes(item)),
    coin: chosen.includes(COIN) ? all.coin : 0,
  };
  return { all, picked };
}

function isEmpty({ lots, coin }: Spoils): boolean {
  return lots.length === 0 && coin === 0;
}

export function hasSpoils(foe: Actor): boolean {
  return !isEmpty(spoilsOf(foe));
}

/** One button takes whatever has been picked, or everything if nothing has. `card` is the id of the card that lists the foes. */
export function shareSpoils(card: string, foes: () => Actor[]): void {
  startCommand({
    key: `spoils ${card}`,
    name: t("aftermath.spoils"),
    build(ask) {
      const left = foes().filter(hasSpoils);
      if (left.length === 0) return { sentence: t("aftermath.nothingLeft"), choices: [] };
      const able = takers();
      const likely = likelyTaker(able)?.uuid;
      const to = able.length > 1 ? ask.select("to", t("things.to"), actorOptions(able), likely) : able[0]?.uuid;
      if (!to) return { sentence: t("things.nobody"), choices: [] };
      const heaps = left.map((foe) => ({ from: foe.uuid, ...askLots(ask, foe) }));
      const takesAll = heaps.every(({ picked }) => isEmpty(picked));
      const wishes = heaps
        .map(({ from, all, picked }): Wish & Spoils => ({ from, to, ...(takesAll ? all : picked) }))
        .filter((wish) => !isEmpty(wish));
      const make = async (): Promise<boolean> => {
        const moved = await Promise.all(wishes.map((wish) => askToMove(wish, card)));
        // A GM is sharing things out, and will want the window again for whoever is next.
        return moved.every(Boolean) && (takesAll || able.length === 1);
      };
      return {
        sentence: t("aftermath.pick"),
        choices: [{ label: t(takesAll ? "aftermath.takeAll" : "aftermath.take"), answer: { make } }],
      };
    },
  });
}
