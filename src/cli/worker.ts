import { parentPort } from "node:worker_threads";
import { playAnyBatch } from "../rules/any-batch.ts";
import type { Batch } from "../rules/core/crew.ts";

/** This runs in a worker thread, and is bundled apart. */
parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(playAnyBatch(batch), []));
