import type { Tab } from "../fight/channel.ts";
import type { Client } from "../fight/client.ts";
import { RESEND_MS } from "../fight/protocol.ts";
import { wait } from "../lib/clock.ts";
import { leaseText, parseLease } from "../store/lease.ts";
import { latestSpare, readFight } from "../store/stored-fight.ts";
import type { Store } from "../store/world.ts";

/** One tab's dealings with the lease: whether it is the referee, and when it takes over from another. */
export class Tenure {
  readonly #store: Store;
  readonly #client: Client;
  readonly #tab: Tab;
  /** The highest term that any other tab is known to have held. */
  #rival = 0;
  /** The lease as this tab last saw it. */
  #seen: string;
  /** The encounters that an earlier referee knew of, and may still have a write on its way to. */
  #inherited = new Set<string>();
  #claiming = false;
  #watching = false;
  #wasActiveGm = false;

  constructor(store: Store, client: Client, tab: Tab) {
    this.#store = store;
    this.#client = client;
    this.#tab = tab;
    this.#seen = store.lease();
    const stored = store.encounters().flatMap((id) => store.fields(id) ?? []);
    this.#rival = Math.max(
      parseLease(this.#seen).term,
      ...stored.flatMap((fields) => [latestSpare(fields), readFight(fields)?.term ?? 0]),
    );
  }

  get isActiveGm(): boolean {
    return this.#store.activeGm() === this.#store.userId;
  }

  /** This tab's term if it is the referee, and otherwise null. A claim that arrived late, behind a higher one, does not count. */
  get term(): number | null {
    const { term, tab } = parseLease(this.#store.lease());
    return this.isActiveGm && tab === this.#tab.id && term > this.#rival ? term : null;
  }

  hasInherited(encounter: string): boolean {
    return this.#inherited.has(encounter);
  }

  /** Must be told of every write to the lease, in order. */
  noteLease(): void {
    const text = this.#store.lease();
    const { term, tab } = parseLease(text);
    if (tab !== this.#tab.id) this.#rival = Math.max(this.#rival, term);
    else if (this.#seen !== "") this.#inherited = new Set(this.#store.encounters());
    this.#seen = text;
  }

  /** The time makes a term higher even than one that this tab never saw. */
  async claim(): Promise<void> {
    if (this.#claiming || !this.isActiveGm || this.term !== null || !this.#store.mayReferee()) return;
    this.#claiming = true;
    try {
      await this.#store.writeLease(
        leaseText({ term: Math.max(this.#rival + 1, this.#tab.clock.now()), tab: this.#tab.id }),
      );
    } finally {
      this.#claiming = false;
    }
    if (parseLease(this.#store.lease()).tab === this.#tab.id) await this.claim();
  }

  /** Claims the lease when this tab's user has just become the active GM, as they have when it loads. */
  async followActiveGm(): Promise<void> {
    const fresh = this.isActiveGm && !this.#wasActiveGm;
    this.#wasActiveGm = this.isActiveGm;
    if (fresh) await this.claim();
  }

  /** Checks that the referee's tab is alive, for as long as `isNeeded`, and takes over if it falls silent. */
  async standBy(isNeeded: () => boolean): Promise<void> {
    if (this.#watching) return;
    this.#watching = true;
    try {
      do {
        if (!this.isActiveGm || this.term !== null || !this.#store.mayReferee()) return;
        const lease = this.#store.lease();
        const alive = await this.#client.ping(this.#store.userId, parseLease(lease).tab);
        if (alive) await wait(this.#tab.clock, RESEND_MS);
        else if (lease === this.#store.lease()) await this.claim();
      } while (isNeeded());
    } finally {
      this.#watching = false;
    }
  }
}
