/** Reports are for bug trackers, so their details are in English. */
export function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

const POLL_MS = 50;

export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Waits a few seconds for something that Foundry does in the background. */
export async function demandSoon(holds: () => unknown, complaint: string): Promise<void> {
  for (let polls = 0; polls < 100 && !holds(); polls++) await pause();
  demand(holds(), complaint);
}
