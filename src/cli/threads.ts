import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { playAnyBatch } from "../rules/any-batch.ts";
import { Crew, type Player } from "../rules/core/crew.ts";
import type { Tally } from "../rules/core/outlook.ts";

function inThread(script: string): Player {
  const worker = new Worker(script);
  const owed: { resolve(tally: Tally): void; reject(error: unknown): void }[] = [];
  worker.on("message", (tally: Tally) => owed.shift()?.resolve(tally));
  worker.on("error", (error) => owed.shift()?.reject(error));
  return {
    play(batch) {
      worker.postMessage(batch, []);
      return new Promise((resolve, reject) => owed.push({ resolve, reject }));
    },
    close: () => void worker.terminate(),
  };
}

/** It waits a turn before each batch, so that progress can be shown. */
const IN_THIS_THREAD: Player = { play: (batch) => nextTurn(batch).then(playAnyBatch), close() {} };

/** One thread for each core that this process may use. `script` is the bundle of `worker.ts`. */
export function threadCrew(script: string): Crew {
  const cores = availableParallelism();
  return new Crew(cores, () => (cores > 1 ? inThread(script) : IN_THIS_THREAD));
}
