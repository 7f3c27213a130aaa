import type { Snapshots } from "../fight/snapshot.ts";
import { effectKeyIn, isSameAt, placeOf, type Edit } from "../store/edits.ts";
import { parseLease } from "../store/lease.ts";
import type { Card, SeenWrite, Stamp, World } from "../store/world.ts";

/**
 * A referee whose line stalls is replaced, and the write that it had sent lands when the line recovers. For the fight
 * itself that does no harm, thanks to the spare copy. For anything else, every GM's tab notes here what such a write
 * replaced, and whichever of them is the referee puts it back before it writes anything more.
 */
export class StaleWrites {
  /** The edits that put sheets right, by the place of the value. */
  readonly sheets = new Map<string, Edit>();
  readonly cards = new Map<string, Card>();
  /** The ids of cards that such a write has made again, after someone had deleted them. */
  readonly unwanted = new Set<string>();
  /** The UUIDs of actors whose icons must be worked out again. */
  readonly icons = new Set<string>();
  /** The ids of encounters whose initiative must be worked out again. */
  readonly orders = new Set<string>();
  /** The UUIDs of tokens that were last moved by such a write, which must not be taken for a drag. */
  readonly tokens = new Set<string>();
  readonly #world: World;
  readonly #snapshots: Snapshots;

  constructor(world: World, snapshots: Snapshots) {
    this.#world = world;
    this.#snapshots = snapshots;
  }

  get hasData(): boolean {
    return this.sheets.size + this.cards.size + this.unwanted.size > 0;
  }

  get size(): number {
    return this.sheets.size + this.cards.size + this.unwanted.size + this.icons.size + this.orders.size;
  }

  /** A late write is harmless while its step is still pending, since the new referee is writing the same. */
  #isStale(stamp: Stamp | null): boolean {
    if (!stamp || stamp.term === parseLease(this.#world.lease()).term) return false;
    return stamp.step === null || this.#snapshots.where(({ step }) => step === stamp.step).length === 0;
  }

  /** An effect may have been absent. Leaving it so takes no write, and the other tabs would never cross that off. */
  #noteStale(edit: Edit): void {
    const place = placeOf(edit);
    const repair = this.sheets.get(place) ?? { ...edit, was: edit.now, now: edit.was };
    const isDue = effectKeyIn(edit) === null ? repair.now !== undefined : !isSameAt(edit, repair.now, edit.now);
    if (isDue) this.sheets.set(place, repair);
    else this.sheets.delete(place);
  }

  /** Any later write of the same value has the last word, and leaves nothing to put back. */
  note(write: SeenWrite): void {
    if (!("stamp" in write)) return;
    const stale = this.#isStale(write.stamp);
    if (write.kind === "sheet") {
      for (const edit of write.edits) {
        if (stale) this.#noteStale(edit);
        else this.sheets.delete(placeOf(edit));
      }
    } else if (write.kind === "card") {
      if (!stale) for (const noted of [this.cards, this.unwanted]) noted.delete(write.id);
      else if (write.was && !this.cards.has(write.id)) this.cards.set(write.id, write.was);
      else if (!write.was && write.created) this.unwanted.add(write.id);
    } else if (write.kind === "token") {
      if (stale) this.tokens.add(write.uuid);
      else this.tokens.delete(write.uuid);
    } else if (stale) {
      if (write.kind === "icons") this.icons.add(write.actorUuid);
      else this.orders.add(write.encounter);
    }
  }
}
