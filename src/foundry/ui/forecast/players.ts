import { Crew, type Batch, type Player } from "../../../rules/core/crew.ts";
import { Forecast } from "../../../rules/core/forecast.ts";
import type { Tally } from "../../../rules/core/outlook.ts";
import { Queue } from "../../lib/queue.ts";
import { viewOf } from "../../rulesets/index.ts";

/** The two ways in which a browser plays a forecast's fights: in workers, or in slices of the page's own time. */

/** Short enough that the page stays live. */
const SLICE_MS = 10;

/** Unlike a timer, a message is not held back, nor slowed in a background tab. */
function breathe(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", resolve, { once: true });
    port1.start();
    port2.postMessage(null);
  });
}

/** Plays until the forecast has so many fights, or until it is no longer wanted. */
export async function playInSlices(
  forecast: Pick<Forecast<never>, "fights" | "playOne">,
  fights: number,
  isWanted: () => boolean,
): Promise<void> {
  while (forecast.fights < fights && isWanted()) {
    const until = performance.now() + SLICE_MS;
    do forecast.playOne();
    while (forecast.fights < fights && performance.now() < until);
    await breathe();
  }
}

/** A host may serve systems from another origin, or forbid workers. Whatever a worker fails to play is played in slices. */
class BrowserPlayer implements Player {
  #worker: Worker | undefined;
  readonly #owed: { batch: Batch; resolve(tally: Tally | Promise<Tally>): void }[] = [];
  readonly #slices = new Queue();
  #isOpen = true;

  constructor() {
    try {
      this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    } catch {
      return;
    }
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Tally>) => this.#owed.shift()?.resolve(data));
    this.#worker.addEventListener("error", () => {
      this.#worker?.terminate();
      this.#worker = undefined;
      for (const { batch, resolve } of this.#owed.splice(0)) resolve(this.play(batch));
    });
  }

  play(batch: Batch): Promise<Tally> {
    if (!this.#worker) return this.#slices.run(() => this.#playHere(batch));
    this.#worker.postMessage(batch, {});
    return new Promise((resolve) => this.#owed.push({ batch, resolve }));
  }

  async #playHere({ ruleset, scene, seed, first, fights }: Batch): Promise<Tally> {
    const rules = viewOf(ruleset)?.rules;
    if (!rules) throw new Error(`The ruleset "${ruleset}" has not been loaded`);
    const forecast = new Forecast(rules, scene, seed, first);
    await playInSlices(forecast, fights, () => this.#isOpen);
    return forecast.tally;
  }

  close(): void {
    this.#isOpen = false;
    this.#worker?.terminate();
  }
}

export function browserCrew(): Crew {
  return new Crew(navigator.hardwareConcurrency || 1, () => new BrowserPlayer());
}
