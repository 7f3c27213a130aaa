import { refuse, type Refusal } from "../../rules/core/values.ts";
import { checkWish } from "../fight/handing.ts";
import type { Errand } from "../fight/protocol.ts";
import { hash } from "../lib/hash.ts";
import { givers } from "../store/givers.ts";
import { finishHandover, handOver } from "../store/handover.ts";
import { foundryHoldings } from "../store/holdings.ts";
import { messageAt, noteOf, stateOf, unfinishedDowntimes } from "../store/notes.ts";
import { charactersOf, userAt } from "../store/party.ts";
import { finishDowntime, spend, undoDowntime } from "./downtime.ts";
import type { Errands, Job } from "./job.ts";

type Verdict = Promise<Refusal | null>;

async function undoNote(job: Job, { note: id, edited }: Errand & { type: "undoNote" }): Verdict {
  const message = messageAt(id);
  const note = noteOf(message);
  if (!message || !note || note.kind === "greeting") return refuse("nothingToUndo");
  if (stateOf(message) === "undone") return null;
  if (note.kind === "downtime") return undoDowntime(job, message, note, edited);
  const { from, to, lots, coin, id: undone } = note.handover;
  const wish = { from: to, to: from, coin, lots: lots.map(({ into, quantity }) => ({ item: into, quantity })) };
  return handOver(foundryHoldings(job.guard), hash(undone, "undo").slice(0, 16), wish, undone);
}

/** Foundry lets few players create actors, so the referee makes a blank one for a player who has no living character. */
async function makeCharacter(job: Job, user: User.Stored): Verdict {
  if (charactersOf(user).length > 0) return null;
  job.guard();
  const ownership = { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  await Actor.create({ type: "character", name: user.name, ownership });
  return null;
}

async function finish(job: Job): Promise<void> {
  for (const from of givers()) await finishHandover(foundryHoldings(job.guard), from);
  for (const message of unfinishedDowntimes()) await finishDowntime(job, message);
}

/** The referee's work between fights. It shares the queue of the fights' requests, so two errands never overlap. */
export const ERRANDS: Errands = {
  isUnfinished: () => givers().length > 0 || unfinishedDowntimes().length > 0,
  finish,
  async judge(job, id, errand, sender) {
    const user = userAt(sender.id);
    if (!user) return refuse("notYours");
    await job.attempt(() => finish(job));
    if (errand.type === "newCharacter") return makeCharacter(job, user);
    if (errand.type === "handOver")
      return checkWish(user, errand.wish, errand.card) ?? handOver(foundryHoldings(job.guard), id, errand.wish);
    if (!user.isGM) return refuse("gmOnly");
    return errand.type === "downtime" ? spend(job, id, errand) : undoNote(job, errand);
  },
};
