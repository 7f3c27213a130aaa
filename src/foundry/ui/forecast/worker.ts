import { playAnyBatch } from "../../../rules/any-batch.ts";
import type { Batch } from "../../../rules/core/crew.ts";

/** This runs in a Web Worker. It is bundled apart, with the rules of every ruleset and nothing of Foundry. */
addEventListener("message", ({ data }: MessageEvent<Batch>) => postMessage(playAnyBatch(data), {}));
