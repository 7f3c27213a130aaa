import { refuse, type Refusal } from "../../rules/core/values.ts";
import type { Channel, Tab } from "../fight/channel.ts";
import type { Client } from "../fight/client.ts";
import type { RequestPacket } from "../fight/protocol.ts";
import type { Snapshots } from "../fight/snapshot.ts";
import { Queue } from "../lib/queue.ts";
import { effectKeyIn } from "../store/edits.ts";
import { parseLease } from "../store/lease.ts";
import { isOverwritten, readFight, type StoredFight } from "../store/stored-fight.ts";
import type { SeenWrite, Store, UserRecord } from "../store/world.ts";
import { endAbandonedEffects, endLapsedEffects } from "./effects.ts";
import { Job, LeaseLost, type Errands, type RefereeRuleset, type Workplace } from "./job.ts";
import { moveIcons } from "./mirror.ts";
import { resumePaused } from "./own-dice.ts";
import { repairData, repairMirrors } from "./repair.ts";
import { judge } from "./requests.ts";
import { advanceSeals } from "./seals.ts";
import { settle } from "./settling.ts";
import { StaleWrites } from "./stale-writes.ts";
import { play } from "./steps.ts";
import { Tenure } from "./tenure.ts";

/** How long a fight that is stuck, or whose last job failed, is left before it is tried again. */
const RETRY_MS = 5000;
const REFUSALS_REMEMBERED = 200;
/** Stands for the work between fights where an encounter's id would. */
const ERRANDS = "";

export interface RefereeParts extends RefereeRuleset {
  store: Store;
  tab: Tab;
  channel: Channel;
  client: Client;
  snapshots: Snapshots;
  errands?: Errands;
}

/**
 * The one place where a running fight changes. Every GM's tab has one, and the tab that holds the lease does the work, one
 * job at a time. It knows nothing of Foundry: the store, the clock and the channel are its arguments. All that it keeps in
 * memory of a fight is either in the store too, or is sent again by whoever said it.
 */
export class Referee {
  readonly #at: Workplace;
  readonly #channel: Channel;
  readonly #queue = new Queue();
  /** The ids of the requests that are in the queue. */
  readonly #queued = new Set<string>();
  /** By request id, so that a late copy of a refused request is not granted behind its sender's back. */
  readonly #refused = new Map<string, Refusal>();
  /** By encounter: the time before which a fight that has failed is not tried again. */
  readonly #resting = new Map<string, number>();
  /** The world's time when effects that had run out were last ended. */
  #lapsedBy: number | null = null;
  #lookQueued = false;
  #stopAlarm = (): void => {};

  constructor({ channel, client, ...parts }: RefereeParts) {
    const { store, tab, snapshots } = parts;
    const [tenure, stale] = [new Tenure(store, client, tab), new StaleWrites(store, snapshots)];
    this.#at = {
      ...parts,
      tenure,
      stale,
      heard: { vouched: new Set(), opened: new Map(), draggedByPlayers: new Set() },
    };
    this.#channel = channel;
    store.watchWrites((write) => this.#onWrite(write));
    channel.listen((packet, sender, local) => {
      if (packet.kind === "request") this.#receive(packet, sender, local);
      else if (
        packet.kind === "farewell" &&
        sender.id === store.userId &&
        !local &&
        packet.tab === parseLease(store.lease()).tab
      )
        tenure.claim().catch(tab.report);
    });
  }

  get holdsLease(): boolean {
    return this.#at.tenure.term !== null;
  }

  /** Whether a stale write has yet to be put right. Only the referee can tell that of icons and the turn order. */
  get hasRepairs(): boolean {
    return this.holdsLease ? this.#at.stale.size > 0 : this.#at.stale.hasData;
  }

  /** Lets another tab of this GM take over at once. */
  sayFarewell(): void {
    const { store, tab } = this.#at;
    if (this.holdsLease) this.#channel.send({ kind: "farewell", to: store.userId, tab: tab.id });
  }

  /** Takes the next step of every fight that needs nobody's word for it. It is called whenever a fight may have changed. */
  look(): void {
    const { tenure, tab } = this.#at;
    tenure.followActiveGm().catch(tab.report);
    if (!this.holdsLease && this.#isNeeded()) this.#standBy();
    if (!this.holdsLease || this.#lookQueued) return;
    this.#lookQueued = true;
    void this.#queue.run(async () => (this.#lookQueued = false));
    this.#run((job) => this.#advanceAll(job)).catch((error: unknown) => {
      tab.report(error);
      this.#setAlarm(RETRY_MS);
    });
  }

  #isNeeded(): boolean {
    const { store, snapshots, errands } = this.#at;
    return (
      this.hasRepairs ||
      errands?.isUnfinished() ||
      store
        .encounters()
        .flatMap((id) => store.fields(id) ?? [])
        .some(isOverwritten) ||
      snapshots.where(isUnderWay).length > 0
    );
  }

  #standBy(): void {
    this.#at.tenure.standBy(() => this.#isNeeded()).catch(this.#at.tab.report);
  }

  /** Does a job in its turn. Undefined means that this tab stopped being the referee first. */
  #run<T>(work: (job: Job) => Promise<T>): Promise<T | undefined> {
    return this.#queue.run(async () => {
      try {
        return await work(new Job(this.#at));
      } catch (error) {
        if (error instanceof LeaseLost) return undefined;
        throw error;
      }
    });
  }

  #onWrite(write: SeenWrite): void {
    const { tenure, stale, tab, heard } = this.#at;
    stale.note(write);
    if (write.kind === "token") heard.draggedByPlayers[write.byPlayer ? "add" : "delete"](write.uuid);
    if (write.kind === "lease") tenure.noteLease();
    // An undo or a repair may bring back an effect whose time has run out, and another referee may have left one.
    const revives = write.kind === "sheet" && write.edits.some((edit) => effectKeyIn(edit) !== null && edit.now);
    if (revives || write.kind === "lease") this.#lapsedBy = null;
    if (write.kind === "deleted") {
      const stored = readFight(write.fields);
      this.#run(async (job) => {
        if (stored?.fight.stage === "running") await endAbandonedEffects(job, write.actors);
        await moveIcons(job, { before: stored?.marked ?? [], after: [] }, null);
      }).catch(tab.report);
    }
    if (stale.size > 0) this.look();
  }

  #receive(packet: RequestPacket, sender: UserRecord, local: boolean): void {
    const { tenure, store, tab } = this.#at;
    const { id } = packet;
    const reply = (refusal: Refusal | null): void =>
      this.#channel.send({ kind: "reply", id, to: sender.id, refused: refusal?.reason ?? null }, local);
    if (tenure.isActiveGm && !store.mayReferee()) return reply(refuse("mayNotReferee"));
    if (!this.holdsLease) return this.#standBy();
    const refused = this.#refused.get(id);
    if (refused) return reply(refused);
    if (this.#queued.has(id)) return this.#channel.send({ kind: "received", id, to: sender.id }, local);
    this.#queued.add(id);
    this.#channel.send({ kind: "received", id, to: sender.id }, local);
    void this.#run(async (job) => (await store.prepare(job.guard)) ?? judge(job, packet, sender))
      .catch((error: unknown) => {
        tab.report(error);
        return refuse("refereeFailed");
      })
      .then((verdict) => {
        this.#queued.delete(id);
        if (verdict) this.#refused.set(id, verdict);
        for (const old of [...this.#refused.keys()].slice(0, -REFUSALS_REMEMBERED)) this.#refused.delete(old);
        if (verdict !== undefined) reply(verdict);
        this.look();
      });
  }

  #setAlarm(ms: number): void {
    this.#stopAlarm();
    if (ms < Infinity) this.#stopAlarm = this.#at.tab.clock.after(ms, () => this.look());
  }

  async #advanceAll(job: Job): Promise<void> {
    const { store, snapshots, errands } = this.#at;
    if (await store.prepare(job.guard)) return;
    await repairData(job);
    let soonest = Infinity;
    if (errands?.isUnfinished())
      soonest = await this.#advanceOrRest(job, ERRANDS, () => errands.finish(job).then(() => Infinity));
    for (const id of snapshots.where(isUnderWay))
      soonest = Math.min(soonest, await this.#advanceOrRest(job, id, () => advance(job, id)));
    if (snapshots.where(({ pending }) => pending !== null).length === 0) {
      await repairMirrors(job);
      await this.#followTime(job);
    }
    this.#setAlarm(soonest);
  }

  async #followTime(job: Job): Promise<void> {
    const time = this.#at.store.time();
    if (time === this.#lapsedBy) return;
    this.#lapsedBy = time;
    await endLapsedEffects(job);
  }

  /** A failure in one fight must not hold up the others, nor be repeated at every look. */
  async #advanceOrRest(job: Job, id: string, work: () => Promise<number | null>): Promise<number> {
    const { tab } = this.#at;
    const rest = (this.#resting.get(id) ?? 0) - tab.clock.now();
    if (rest > 0) return rest;
    const pause = await work().catch((error: unknown) => {
      job.guard();
      if (!this.#resting.has(id)) tab.report(error);
      return null;
    });
    if (pause === null) this.#resting.set(id, tab.clock.now() + RETRY_MS);
    else this.#resting.delete(id);
    return pause ?? RETRY_MS;
  }
}

/** A fight that has yet to begin may be waiting for its initiative to be rolled by hand. */
function isUnderWay({ fight, pending, paused }: StoredFight): boolean {
  return fight.stage === "running" || pending !== null || paused.length > 0;
}

/** Returns how many milliseconds the fight is pausing for, or null if it is stuck. Each step's writes bring another look. */
async function advance(job: Job, id: string): Promise<number | null> {
  const { store, tab } = job.at;
  const fight = await settle(job, id);
  if (fight?.stored.pending) return null;
  if (fight && (await resumePaused(job, fight))) return Infinity;
  if (fight?.awaiting === "reveal") await advanceSeals(job, fight);
  else if (fight?.awaiting === "proceed" && !fight.stored.held) {
    const { toldAt } = fight.stored;
    // Another GM's clock may be ahead of this one, and the fight must not wait for it.
    const since = toldAt === null ? null : tab.clock.now() - toldAt;
    const pace = store.pace();
    if (since !== null && (pace === Infinity || (since >= 0 && since < pace))) return pace - since;
    await play(job, fight, { type: "proceed" });
  }
  return Infinity;
}
