import { refuse, type Refusal } from "../../rules/core/values.ts";
import { fallen } from "../fight/dice-source.ts";
import type { Request } from "../fight/protocol.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import type { DiceAsk, PausedStep } from "../store/stored-fight.ts";
import type { UserRecord } from "../store/world.ts";
import type { Job } from "./job.ts";
import { attemptIn, packAttempt, withoutPaused, withPaused } from "./pausing.ts";
import { resume } from "./steps.ts";

/** What becomes of paused steps: people give their dice or call them off, and the referee runs them again. */

async function rollFor(job: Job, { fighter, purpose, sides }: DiceAsk): Promise<number[]> {
  const faces: number[] = [];
  for (const each of sides)
    faces.push(...(await job.at.store.roll({ count: 1, sides: each, lot: false, fighter, purpose })));
  return faces;
}

/** Adds a handful to its step, which the referee's next look runs again. With no `faces`, Foundry rolls it. */
export async function takeDice(
  job: Job,
  fight: Snapshot,
  { prompt: id, faces }: Request & { type: "roll" },
  user: UserRecord,
): Promise<Refusal | null> {
  const prompt = fight.dicePrompts.find((open) => open.id === id)?.prompt;
  if (!prompt) return refuse("promptClosed");
  if (!fight.mayAnswer(user, prompt)) return refuse("notYours");
  const { ask, step } = prompt;
  if (faces && (faces.length !== ask.sides.length || ask.sides.some((sides, index) => (faces[index] ?? 0) > sides)))
    return refuse("wrongFaces");
  const attempt = attemptIn(fight, step);
  const dice = [...attempt.dice, ...fallen(ask, faces ?? (await rollFor(job, ask)), faces ? "hand" : "rolled")];
  const asks = step.asks.filter((each) => each.id !== id);
  await job.save(withPaused(fight, { ...step, asks, packed: packAttempt({ ...attempt, dice }) }));
  return null;
}

/** A GM may call off any step but a reveal, whose answers have been opened. */
export async function callOff(
  job: Job,
  fight: Snapshot,
  { prompt: id }: Request & { type: "callOff" },
): Promise<Refusal | null> {
  const prompt = fight.dicePrompts.find((open) => open.id === id)?.prompt;
  if (!prompt) return refuse("promptClosed");
  const { step } = prompt;
  if (step.kind === "reveal") return refuse("allSealed");
  // As after an undo, the fight waits for the GM, or it would take the same step again at once.
  await job.save(
    withoutPaused(fight, step).with({ held: fight.stored.held || (fight.isRunning && step.kind === "move") }),
  );
  return null;
}

function hasLapsed({ stored, prompts }: Snapshot, { kind }: PausedStep): boolean {
  if (kind === "reveal") return !stored.opening || !prompts.some(({ prompt }) => prompt.sealed);
  return stored.fight.stage === "over";
}

/** Runs paused steps again until one of them changes what is stored, and says whether one did. A reveal goes with its seals. */
export async function resumePaused(job: Job, fight: Snapshot): Promise<boolean> {
  for (const step of fight.stored.paused) {
    if (hasLapsed(fight, step)) await job.save(withoutPaused(fight, step));
    else if (step.kind !== "reveal") await resume(job, fight, step);
    if (job.at.snapshots.stored(fight.id) !== fight.stored) return true;
  }
  return false;
}
