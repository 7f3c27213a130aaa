import { askToMove } from "../../fight/handing.ts";
import { actorsInReach } from "../../fight/rulings.ts";
import { t } from "../../lib/words.ts";
import { actorBasics, isFighter, itemBasics } from "../../store/fighters.ts";
import { isPortable } from "../../store/holdings.ts";
import { isPlayers, party } from "../../store/party.ts";
import { knownAs } from "../../store/roles.ts";
import { isTemplate } from "../../store/stand-ins.ts";
import type { Ask, Option } from "../../views/ask.ts";
import { startCommand } from "../forms/command-window.ts";

/** The forms by which one actor gives a thing or coin to another. */

export function actorOptions(actors: Actor[]): Option[] {
  return actors.map((actor) => ({ value: actor.uuid, label: knownAs({ actor }).name }));
}

/** The party come first, and whoever this user has targeted is the likely one. */
function askTaker(ask: Ask, giver: Actor): string | null {
  const friends = party().filter((actor) => (actor.visible || isPlayers(actor)) && knownAs({ actor }).seen);
  const takers = [...new Set([...friends, ...actorsInReach()])].filter((each) => each !== giver && !isTemplate(each));
  return ask.select("to", t("things.to"), actorOptions(takers), [...game.user.targets][0]?.actor?.uuid);
}

/** Asks for whatever is not known of giving an item away: to whom, and how many of a stack. */
export function giveItem(giver: Actor, item: Item, taker?: Actor): void {
  startCommand({
    key: `give ${item.uuid}`,
    build(ask) {
      const to = taker?.uuid ?? askTaker(ask, giver);
      const most = itemBasics(item).quantity;
      if (to === null || most === 0)
        return { sentence: "", warnings: [t(most ? "things.nobody" : "things.noneLeft")], choices: [] };
      const quantity = most > 1 ? ask.number("quantity", t("things.howMany"), 1, most, most) : 1;
      const wish = { from: giver.uuid, to, lots: [{ item: item.id ?? "", quantity }], coin: 0 };
      return {
        sentence: t("things.giving", { name: item.name }),
        choices: [{ label: t("things.give"), answer: { make: () => askToMove(wish) } }],
      };
    },
  });
}

export function giveCoin(giver: Actor): void {
  startCommand({
    key: `pay ${giver.uuid}`,
    build(ask) {
      const [to, most] = [askTaker(ask, giver), actorBasics(giver).coin];
      if (to === null || most === 0)
        return { sentence: "", warnings: [t(most ? "things.nobody" : "things.noneLeft")], choices: [] };
      const wish = { from: giver.uuid, to, lots: [], coin: ask.number("coin", t("things.coin"), 1, most, most) };
      return {
        sentence: t("things.paying"),
        choices: [{ label: t("things.give"), answer: { make: () => askToMove(wish) } }],
      };
    },
  });
}

/** Starts to move a dragged item, and says whether it is one to move. A skill, or anything of a template's, is one to copy. */
export function moveItem(item: Item, taker: Actor): boolean {
  const giver = item.actor;
  if (!isFighter(giver) || item.pack || !isPortable(item) || isTemplate(giver) || isTemplate(taker)) return false;
  giveItem(giver, item, taker);
  return true;
}
