import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Tally } from "./tally.ts";

/** Plays the fights of `--seed` and the seeds after it, on every core, until they have taken `--steps` steps in all. */

const { values } = parseArgs({
  options: { seed: { type: "string", default: "0" }, steps: { type: "string", default: "100000" } },
});
const [first, wanted] = [values.seed, values.steps].map(Number);
if (!Number.isInteger(first) || first < 0 || !(wanted >= 1)) {
  console.error("--seed must be a whole number, and --steps must be at least 1.");
  process.exit(2);
}

const tally = new Tally();
/** Fights are counted in the order of their seeds, so the result does not depend on which core is quicker. */
const results = new Map();
let [dealt, counted] = [first, first];
const isDone = () => tally.steps >= wanted || tally.findings.length >= 20;

async function work() {
  const worker = fork(fileURLToPath(new URL("worker.ts", import.meta.url)));
  worker.on("exit", (code) => code && process.exit(1));
  await once(worker, "message");
  while (!isDone()) {
    const seed = dealt++;
    worker.send(seed);
    results.set(seed, (await once(worker, "message"))[0]);
    for (; results.has(counted) && !isDone(); counted++) {
      const result = results.get(counted);
      tally.add(result);
      for (const { kind, text, ruleset } of result.findings)
        console.log(`${kind}, in ${ruleset}: ${text}\n  To see it again: npm run soak -- --seed ${counted} --steps 1`);
    }
  }
  worker.disconnect();
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`Seeds ${first} to ${counted - 1}:\n${tally.toString()}`);
process.exitCode = tally.findings.length > 0 ? 1 : 0;
