import * as v from "valibot";
import { MOST_COIN } from "../../rules/core/carrying.ts";
import { Id, LIMITS, refuse, whole, type Refusal } from "../../rules/core/values.ts";
import { same } from "../lib/diff.ts";
import { hash } from "../lib/hash.ts";

/**
 * A handover moves things and coin from one actor to another. Foundry can't change two actors in one write, so the giver
 * first stores the whole plan, and each later write leaves a receipt. Whoever finds a stored plan can then finish it, and
 * nothing is done twice. This file knows nothing of Foundry.
 */

const MOST_LOTS = 500;
const RECEIPTS_KEPT = 200;

/** What someone asks to have moved. */
export const Wish = v.object({
  from: Id,
  to: Id,
  lots: v.pipe(v.array(v.object({ item: Id, quantity: whole(1, LIMITS.quantity) })), v.maxLength(MOST_LOTS)),
  coin: whole(0, MOST_COIN),
});
export type Wish = v.InferOutput<typeof Wish>;

export const Handover = v.object({
  ...Wish.entries,
  id: Id,
  /** `into` is the id of the item that the taker will have it as: a stack of theirs, or a new one. */
  lots: v.array(v.object({ item: Id, into: Id, name: v.string(), quantity: whole(1, LIMITS.quantity) })),
  /** The id of the handover that this one takes back. */
  undoes: v.optional(Id),
});
export type Handover = v.InferOutput<typeof Handover>;

export interface Held {
  id: string;
  name: string;
  quantity: number;
  /** Two items stack if these are the same. It is null for one that never stacks. */
  likeness: object | null;
  /** The last part of a handover that changed it. */
  receipt: string | null;
}

export interface Holder {
  coin: number;
  /** The ids of the latest handovers that have been made to them, among other things that are done only once. */
  receipts: string[];
  giving: Handover | null;
  things: Held[];
}

/** The actors' belongings. Each of these calls is one write. */
export interface Holdings {
  read(uuid: string): Holder | null;
  update(uuid: string, changes: Partial<Omit<Holder, "things">>): Promise<void>;
  /** Gives the taker a stowed copy of one of the giver's items. */
  copy(handover: Handover, lot: Handover["lots"][number], receipt: string): Promise<void>;
  recount(uuid: string, item: string, quantity: number, receipt: string): Promise<void>;
  remove(uuid: string, item: string): Promise<void>;
  /** Tells the table. It is safe to repeat. */
  tell(handover: Handover): Promise<void>;
}

/** The stack that so many of an item would join, if there is one with room. */
export function stackFor(things: Held[], { likeness }: Pick<Held, "likeness">, quantity: number): Held | undefined {
  return things.find(
    (each) => likeness && same(each.likeness, likeness) && each.quantity + quantity <= LIMITS.quantity,
  );
}

/** As much of a wish as is still there to be had. */
export function planHandover(holdings: Holdings, id: string, wish: Wish): Handover | Refusal {
  const [giver, taker] = [holdings.read(wish.from), holdings.read(wish.to)];
  if (!giver || !taker || wish.from === wish.to) return refuse("noSuchFighter");
  const joined = new Set<Held>();
  const lots = giver.things.flatMap((thing) => {
    const quantity = Math.min(thing.quantity, wish.lots.find(({ item }) => item === thing.id)?.quantity ?? 0);
    const stack = stackFor(
      taker.things.filter((each) => !joined.has(each)),
      thing,
      quantity,
    );
    if (quantity === 0) return [];
    if (stack) joined.add(stack);
    return [{ item: thing.id, into: stack?.id ?? hash(id, thing.id).slice(0, 16), name: thing.name, quantity }];
  });
  const coin = Math.min(wish.coin, giver.coin);
  if (taker.coin + coin > MOST_COIN) return refuse("purseFull");
  return lots.length === 0 && coin === 0 ? refuse("alreadyTaken") : { id, from: wish.from, to: wish.to, lots, coin };
}

/** The taker gets each thing before the giver loses it, so that there is no moment at which nobody has it. */
async function moveLot(holdings: Holdings, handover: Handover, lot: Handover["lots"][number]): Promise<void> {
  const { id, from, to } = handover;
  const find = (uuid: string, item: string): Held | undefined =>
    holdings.read(uuid)?.things.find((each) => each.id === item);
  const [given, stack] = [find(from, lot.item), find(to, lot.into)];
  if (!given || given.receipt === id || !holdings.read(to)) return;
  const quantity = Math.min(lot.quantity, given.quantity);
  if (!stack) await holdings.copy(handover, { ...lot, quantity }, id);
  else if (stack.receipt !== id) await holdings.recount(to, lot.into, stack.quantity + quantity, id);
  const left = (find(from, lot.item)?.quantity ?? 0) - quantity;
  await (left > 0 ? holdings.recount(from, lot.item, left, id) : holdings.remove(from, lot.item));
}

/** Carries out whatever is left of the handover that this actor has stored, if any. */
export async function finishHandover(holdings: Holdings, from: string): Promise<void> {
  const handover = holdings.read(from)?.giving;
  if (!handover) return;
  const { id, to, coin } = handover;
  for (const lot of handover.lots) await moveLot(holdings, handover, lot);
  const taker = holdings.read(to);
  if (!taker) return holdings.update(from, { coin: (holdings.read(from)?.coin ?? 0) + coin, giving: null });
  if (!taker.receipts.includes(id))
    await holdings.update(to, { coin: taker.coin + coin, receipts: [...taker.receipts, id].slice(-RECEIPTS_KEPT) });
  await holdings.tell(handover);
  await holdings.update(from, { giving: null });
}

/** Only one of these may run at a time. One whose `id` has been done already does nothing more, and is granted. */
export async function handOver(holdings: Holdings, id: string, wish: Wish, undoes?: string): Promise<Refusal | null> {
  await finishHandover(holdings, wish.from);
  if (holdings.read(wish.to)?.receipts.includes(id)) return null;
  const plan = planHandover(holdings, id, wish);
  if ("reason" in plan) return plan;
  const coin = (holdings.read(wish.from)?.coin ?? 0) - plan.coin;
  await holdings.update(wish.from, { coin, giving: undoes === undefined ? plan : { ...plan, undoes } });
  await finishHandover(holdings, wish.from);
  return null;
}
