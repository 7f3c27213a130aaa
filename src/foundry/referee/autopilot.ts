import type { Refusal } from "../../rules/core/values.ts";
import type { Tab } from "../fight/channel.ts";
import type { Client } from "../fight/client.ts";
import { RESEND_MS } from "../fight/protocol.ts";
import type { Sealer } from "../fight/sealing.ts";
import type { OpenPrompt, Snapshot, Snapshots } from "../fight/snapshot.ts";
import { playsItself, suggestion } from "../fight/suggestion.ts";
import { wait } from "../lib/clock.ts";
import type { World } from "../store/world.ts";
import type { Referee } from "./referee.ts";

/** The pause before an NPC answers in a fight whose exchanges the GM calls. */
const UNHURRIED_MS = 2500;

/** Refusals that only mean that the fight, or its referee, has moved on. */
const OVERTAKEN = ["promptClosed", "allSealed", "tooLate", "stuck", "noFight", "noGm", "noReply"];

/** Refusals whose cause may pass. The GM is told once, and the answer is sent again after a while. */
const PASSING = ["storageFull", "refereeFailed"];
const RETRY_MS = 5000;

export interface AutopilotParts {
  world: World;
  tab: Tab;
  snapshots: Snapshots;
  client: Client;
  sealer: Sealer;
  referee: Referee;
  /** For the NPCs' choices. */
  seed: number;
  warn: (refusal: Refusal) => void;
}

function due(fight: Snapshot | null): OpenPrompt[] {
  return !fight || fight.stored.pending ? [] : fight.prompts.filter((open) => !open.seal && playsItself(fight, open));
}

/** Answers for every NPC that plays itself. It runs in the referee's tab, and sends the same requests as a person would. */
export class Autopilot {
  readonly #parts: AutopilotParts;
  /** The ids of the encounters whose NPCs are in the middle of answering. */
  readonly #busy = new Set<string>();
  #warned = false;

  constructor(parts: AutopilotParts) {
    this.#parts = parts;
  }

  /** It is called whenever a fight may have changed. */
  look(): void {
    const { referee, snapshots, tab } = this.#parts;
    if (!referee.holdsLease) return;
    for (const fight of snapshots.atRest()) {
      const { id } = fight;
      if (this.#busy.has(id) || due(fight).length === 0) continue;
      this.#busy.add(id);
      // After a failure it waits for the fight to change, so that a bad choice is not sent for ever.
      this.#answer(id)
        .finally(() => this.#busy.delete(id))
        .then(() => this.look(), tab.report);
    }
  }

  async #answer(id: string): Promise<void> {
    const { world, tab, snapshots, client, sealer, seed, warn } = this.#parts;
    const pause = Math.min(world.pace(), UNHURRIED_MS);
    if (pause > 0) await wait(tab.clock, pause);
    const fight = snapshots.of(id);
    const answers = fight ? due(fight).map((open) => ({ open, answer: suggestion(fight, open, seed) })) : [];
    if (answers.length === 0) return;
    const question = answers.find(({ open }) => !open.prompt.sealed);
    const refusal = await (question
      ? client.request(id, { type: "answer", prompt: question.open.id, answer: JSON.stringify(question.answer) })
      : sealer.seal(id, answers));
    const [warned, passing] = [this.#warned, PASSING.includes(refusal?.reason ?? "")];
    this.#warned = passing;
    if (!refusal) return;
    if (passing && !warned) warn(refusal);
    if (passing) return wait(tab.clock, RETRY_MS);
    const unchanged = snapshots.of(id)?.scene === fight?.scene;
    if (unchanged && !OVERTAKEN.includes(refusal.reason))
      throw new Error(`An NPC's answer was refused: ${refusal.reason}`);
    if (unchanged) await wait(tab.clock, RESEND_MS);
  }
}
