import type { Refusal } from "../../rules/core/values.ts";
import type { Tab } from "../fight/channel.ts";
import type { Errand } from "../fight/protocol.ts";
import type { Snapshot, Snapshots } from "../fight/snapshot.ts";
import { asFields, type StoredFight } from "../store/stored-fight.ts";
import type { Position, Stamp, Store, UserRecord } from "../store/world.ts";
import type { AnyManifest } from "../views/manifest.ts";
import type { AnyView } from "../views/view.ts";
import type { StaleWrites } from "./stale-writes.ts";
import type { Tenure } from "./tenure.ts";

/** What the referee needs of the ruleset in play, besides its rules. */
export interface RefereeRuleset {
  view: Pick<AnyView, "rules" | "statusRuling">;
  manifest: Pick<AnyManifest, "statuses" | "setBar">;
}

/** What browsers have told this referee of their seals, by hash. A new referee is told it all again. */
export interface Heard {
  vouched: Set<string>;
  opened: Map<string, string>;
  /** The UUIDs of the tokens that a player moved last. A new referee does not know, and takes any drag for a GM's. */
  draggedByPlayers: Set<string>;
}

/** The referee's work between fights, such as moving loot. */
export interface Errands {
  /** Whether one was begun and is still to be finished. */
  isUnfinished(): boolean;
  finish(job: Job): Promise<void>;
  /** `id` is the request's. An errand that comes again under the same id is carried out once. */
  judge(job: Job, id: string, errand: Errand, sender: UserRecord): Promise<Refusal | null>;
}

/** All that one of the referee's jobs works with. */
export interface Workplace extends RefereeRuleset {
  store: Store;
  tab: Tab;
  snapshots: Snapshots;
  tenure: Tenure;
  stale: StaleWrites;
  heard: Heard;
  errands?: Errands;
}

/** Thrown by a job whose tab is no longer the referee. Its successor finishes the step. */
export class LeaseLost extends Error {}

/** One piece of the referee's work, done within one term. */
export class Job {
  readonly at: Workplace;
  readonly term: number;

  constructor(at: Workplace) {
    const { term } = at.tenure;
    if (term === null) throw new LeaseLost();
    this.at = at;
    this.term = term;
  }

  /** Runs before every write, and throws unless this tab is still the referee in the same term. */
  readonly guard = (): void => {
    if (this.at.tenure.term !== this.term) throw new LeaseLost();
  };

  stamp(step: string | null = null): Stamp {
    return { term: this.term, step };
  }

  newId(): string {
    return this.at.tab.randomHex().slice(0, 16);
  }

  /** Stores a fight. If the lease is lost before the write is confirmed, the write may not stand, so that throws too. */
  async save(
    { id, stored }: Pick<Snapshot, "id"> & { stored: StoredFight },
    position: Position | null = null,
  ): Promise<void> {
    const { store, tenure } = this.at;
    const old = store.fields(id);
    this.guard();
    if (old)
      await store.writeFight(id, asFields({ ...stored, term: this.term }, old, tenure.hasInherited(id)), position);
    this.guard();
  }

  /** For what a fight can do without, such as an icon: a failure is reported, and the job goes on. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    this.guard();
    await work().catch((error: unknown) => {
      this.guard();
      this.at.tab.report(error);
    });
  }
}
