import * as v from "valibot";
import type { Stamp } from "./world.ts";

const Stamped = v.object({ bbbStamp: v.object({ term: v.number(), step: v.nullable(v.string()) }) });

/** Foundry passes the options of a write on to every browser, so a stamp travels in them. */
export function stamped(stamp: Stamp | null): object {
  return stamp ? { bbbStamp: stamp } : {};
}

export function stampOn(options: unknown): Stamp | null {
  return v.is(Stamped, options) ? options.bbbStamp : null;
}

export function exists({ uuid }: { uuid: string }): boolean {
  return Boolean(fromUuidSync(uuid, { strict: false }));
}

/**
 * Writes to a batch of documents. Someone may delete one of them while the write is on its way, and Foundry then refuses
 * the whole batch, so it is sent again without the ones that have gone.
 */
export async function toExisting<T extends { uuid: string }>(
  documents: T[],
  guard: () => void,
  write: (left: T[]) => Promise<unknown>,
): Promise<void> {
  const left = documents.filter(exists);
  if (left.length === 0) return;
  guard();
  await write(left).catch((error: unknown) => {
    if (left.every(exists)) throw error;
    return toExisting(left, guard, write);
  });
}
