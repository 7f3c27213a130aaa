import { refuse, type Refusal } from "../../rules/core/values.ts";
import { randomHex } from "../lib/hash.ts";
import { Queue } from "../lib/queue.ts";
import { explain, warn } from "../lib/words.ts";
import { activeView } from "../rulesets/index.ts";
import { cardDataOf } from "../store/cards.ts";
import { fallenIn } from "../store/fallen.ts";
import { readFighter } from "../store/fighters.ts";
import { givers } from "../store/givers.ts";
import { finishHandover, handOver, type Wish } from "../store/handover.ts";
import { foundryHoldings } from "../store/holdings.ts";
import { isByGm } from "../store/notes.ts";
import { isPlayers } from "../store/party.ts";
import { appearanceOf } from "../store/roles.ts";
import { actorAt } from "../store/sheets.ts";
import { isTemplate } from "../store/stand-ins.ts";
import { askReferee } from "./connection.ts";
import { LiveFight } from "./live.ts";

/** Who may move things between actors, and any browser's side of doing so. */

/** An NPC who is dead or down, or whom the last card of a fight lists among the fallen, as it does those who gave up. */
function isFairGame(actor: Actor, card: string | undefined): boolean {
  if (actor.type !== "npc" || isPlayers(actor) || appearanceOf({ actor }).hidden) return false;
  const [fighter, message] = [readFighter(actor), game.messages.get(card ?? "")];
  if (fighter.life === "dead" || !activeView().rules.able(fighter)) return true;
  const data = message && isByGm(message) ? cardDataOf(message) : null;
  return data !== null && fallenIn(data).some(({ uuid, foe }) => foe && uuid === actor.uuid);
}

/** Why this user may not have these things moved, if they may not. */
export function checkWish(user: User, wish: Pick<Wish, "from" | "to">, card?: string): Refusal | null {
  const [from, to] = [actorAt(wish.from), actorAt(wish.to)];
  if (!from || !to) return refuse("noSuchFighter");
  if (isTemplate(from) || isTemplate(to)) return refuse("templateHandover");
  if (user.isGM) return null;
  if (LiveFight.combatOf(from) || LiveFight.combatOf(to)) return refuse("handoverInFight");
  if (from.testUserPermission(user, "OWNER")) return null;
  return to.testUserPermission(user, "OWNER") && isFairGame(from, card) ? null : refuse("notYoursToTake");
}

const queue = new Queue();

/** With no GM to say who was first, a user may move things only between actors that nobody else present owns. */
function isAloneWith(uuid: string | undefined): boolean {
  const actor = actorAt(uuid ?? "");
  const owners = game.users.filter((user) => user.active && actor?.testUserPermission(user, "OWNER") === true);
  return owners.length === 1 && owners[0]?.isSelf === true;
}

/** Resolves to whether anything was moved, and tells the user why if not. `card` is the card that lists the spoils. */
export async function askToMove(wish: Wish, card?: string): Promise<boolean> {
  let refusal = checkWish(game.user, wish, card);
  if (!refusal && game.users.activeGM) return askReferee("", { type: "handOver", wish, card });
  refusal ??= isAloneWith(wish.from) && isAloneWith(wish.to) ? null : refuse("noGmToHandOver");
  refusal ??= await queue.run(() => handOver(foundryHoldings(), randomHex().slice(0, 16), wish));
  if (refusal) warn(explain(refusal, ""));
  return !refusal;
}

/** For a page that was reloaded in the middle of a handover that it was making with no GM. */
export async function finishOwnHandovers(): Promise<void> {
  const holdings = foundryHoldings();
  for (const from of givers())
    if (!game.users.activeGM && isAloneWith(from) && isAloneWith(holdings.read(from)?.giving?.to))
      await queue.run(() => finishHandover(holdings, from));
}
