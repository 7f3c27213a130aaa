import { refuse, type Refusal } from "../../rules/core/values.ts";
import { wait } from "../lib/clock.ts";
import { parseJson } from "../lib/json.ts";
import { parseLease } from "../store/lease.ts";
import type { World } from "../store/world.ts";
import type { Tab } from "./channel.ts";
import type { Client } from "./client.ts";
import { RESEND_MS, sealOver, type Request, type Secret } from "./protocol.ts";
import type { OpenPrompt, Snapshot, Snapshots } from "./snapshot.ts";

/** Where a browser keeps its sealed answers, by their hash. All that a world stores reaches every browser, so it is not there. */
export interface Vault {
  /** Throws if there is no room. */
  keep(hash: string, secret: Secret): void;
  recall(hash: string): Secret | null;
  forget(hash: string): void;
}

/** The same user may hold the answer on another device, which is given this long to say so. */
const GRACE_MS = 3000;

/**
 * A browser's side of sealed answers. It publishes a hash of each. Once all are locked it vouches that it still holds
 * them, and only when every browser has done so does it open them to the referee.
 */
export class Sealer {
  readonly #world: World;
  readonly #snapshots: Snapshots;
  readonly #client: Client;
  readonly #vault: Vault;
  readonly #tab: Tab;
  /** By encounter: the situation that this tab has last vouched or opened for. Any new one needs it done again. */
  readonly #answered = new Map<string, string>();
  #standing: string[] = [];

  constructor(world: World, snapshots: Snapshots, client: Client, vault: Vault, tab: Tab) {
    this.#world = world;
    this.#snapshots = snapshots;
    this.#client = client;
    this.#vault = vault;
    this.#tab = tab;
  }

  async seal(encounter: string, answers: { open: OpenPrompt; answer: unknown }[]): Promise<Refusal | null> {
    const seals = answers.map(({ open: { id, prompt }, answer }) => {
      const secret = { answer: JSON.stringify(answer), salt: this.#tab.randomHex() };
      return { prompt: id, hash: sealOver(encounter, id, prompt.fighter, secret), secret };
    });
    try {
      for (const { hash, secret } of seals) this.#vault.keep(hash, secret);
    } catch {
      return refuse("storageFull");
    }
    return this.#client.request(encounter, {
      type: "seal",
      seals: seals.map(({ prompt, hash }) => ({ prompt, hash })),
    });
  }

  /** Does whatever this user's seals now call for. It is called whenever a fight may have changed. */
  follow(): void {
    const world = this.#world;
    const standing = world
      .encounters()
      .flatMap((id) => Object.values(this.#snapshots.stored(id)?.seals ?? {}).map(({ hash }) => hash));
    for (const hash of this.#standing) if (!standing.includes(hash)) this.#vault.forget(hash);
    this.#standing = standing;
    if (world.activeGm() === null) return;
    // A fight that the present referee has not written may hold a replaced referee's word, which is not acted on.
    const { term } = parseLease(world.lease());
    for (const id of this.#snapshots.where((stored) => stored.locked && !stored.pending && stored.term === term)) {
      const fight = this.#snapshots.of(id);
      if (!fight?.allSealed) continue;
      const situation = JSON.stringify([term, fight.stored.opening, fight.prompts.map(({ seal }) => seal?.hash)]);
      if (this.#answered.get(id) === situation) continue;
      this.#answered.set(id, situation);
      this.#respond(fight, situation).catch(this.#tab.report);
    }
  }

  /** What this browser has to say of one of its user's seals. */
  #requestFor({ rules, scene, stored, id: encounter }: Snapshot, { id, prompt }: OpenPrompt, hash: string): Request {
    const secret = this.#vault.recall(hash);
    if (!secret || sealOver(encounter, id, prompt.fighter, secret) !== hash)
      return { type: "unseal", prompt: id, hash, why: "lost" };
    const answer = parseJson(rules.schemas.answer, secret.answer);
    if (answer === null || rules.checkAnswer(scene, prompt, answer))
      return { type: "unseal", prompt: id, hash, why: "illegal" };
    return stored.opening ? { type: "open", prompt: id, ...secret } : { type: "vouch", seals: [{ prompt: id, hash }] };
  }

  async #respond(fight: Snapshot, situation: string): Promise<void> {
    const { clock } = this.#tab;
    const isCurrent = (): boolean => this.#answered.get(fight.id) === situation;
    const requests = fight.prompts.flatMap((open) =>
      open.seal?.user === this.#world.userId ? [this.#requestFor(fight, open, open.seal.hash)] : [],
    );
    const seals = requests.flatMap((request) => (request.type === "vouch" ? request.seals : []));
    const batched: Request[] = [
      ...requests.filter(({ type }) => type !== "vouch"),
      ...(seals.length > 0 ? [{ type: "vouch" as const, seals }] : []),
    ];
    const refusals = await Promise.all(
      batched.map(async (request) => {
        if (request.type === "unseal" && request.why === "lost") await wait(clock, GRACE_MS);
        return isCurrent() ? this.#client.request(fight.id, request) : null;
      }),
    );
    if (refusals.every((refusal) => refusal === null)) return;
    // Whatever stood in the way may pass without any write that would bring us back here.
    await wait(clock, RESEND_MS);
    if (!isCurrent()) return;
    this.#answered.delete(fight.id);
    this.follow();
  }
}
