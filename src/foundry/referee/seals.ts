import type { CommonEvent } from "../../rules/core/fight.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { emit, openCard } from "../../rules/core/scene.ts";
import { copy, refuse, type Refusal } from "../../rules/core/values.ts";
import { sealOver, type Request } from "../fight/protocol.ts";
import type { OpenPrompt, Snapshot } from "../fight/snapshot.ts";
import { outcomeOf } from "../fight/step.ts";
import { parseJson } from "../lib/json.ts";
import { NO_SEALS } from "../store/stored-fight.ts";
import type { UserRecord } from "../store/world.ts";
import type { Job } from "./job.ts";
import { commit, play, resume } from "./steps.ts";

/**
 * Sealed answers pass through three phases. They are sealed, and may be changed. Then all are locked, and each browser
 * vouches that it still holds its own. Only then are they opened, and revealed together. An answer that has been sent
 * may have reached other browsers, so if anyone must choose again after that, everyone does.
 */

function sealedPrompt(fight: Snapshot, id: string): OpenPrompt | undefined {
  return fight.prompts.find((open) => open.id === id && open.prompt.sealed);
}

export async function seal(
  job: Job,
  fight: Snapshot,
  request: Request & { type: "seal" },
  user: UserRecord,
): Promise<Refusal | null> {
  const { stored, prompts } = fight;
  const seals = { ...stored.seals };
  for (const { prompt: id, hash } of request.seals) {
    const open = prompts.find((each) => each.id === id && each.prompt.sealed);
    if (!open) return refuse("promptClosed");
    if (!fight.mayAnswer(user, open.prompt)) return refuse("notYours");
    if (open.seal && stored.locked) return refuse("allSealed");
    seals[id] = { hash, user: user.id };
  }
  await job.save(fight.with({ seals, locked: stored.locked || fight.with({ seals }).allSealed }));
  return null;
}

/** Whether some browser has made good on a seal, so that another tab of the same user, which lacks it, is not believed. */
function isHeld(job: Job, { stored }: Snapshot, { hash, user }: { hash: string; user: string }): boolean {
  const { heard, store } = job.at;
  if (stored.opening) return heard.opened.has(hash);
  return heard.vouched.has(hash) && store.users().some(({ id, active }) => id === user && active);
}

function withoutSeal(fight: Snapshot, prompt: string): Snapshot {
  const { [prompt]: _taken, ...seals } = fight.stored.seals;
  return fight.with({ seals });
}

export async function unseal(
  job: Job,
  fight: Snapshot,
  request: Request & { type: "unseal" },
  user: UserRecord,
): Promise<Refusal | null> {
  const open = sealedPrompt(fight, request.prompt);
  if (!open?.seal || open.seal.hash !== request.hash) return refuse("promptClosed");
  if (!fight.mayAnswer(user, open.prompt)) return refuse("notYours");
  if (!fight.stored.locked) await job.save(withoutSeal(fight, open.id));
  else if (request.why && !isHeld(job, fight, open.seal)) await askAgain(job, fight, open, request.why);
  else return refuse("allSealed");
  return null;
}

export function vouch(
  job: Job,
  fight: Snapshot,
  request: Request & { type: "vouch" },
  user: UserRecord,
): Refusal | null {
  for (const { prompt, hash } of request.seals) {
    const standing = fight.stored.seals[prompt];
    if (standing?.hash !== hash) return refuse("promptClosed");
    if (standing.user !== user.id) return refuse("notYours");
    job.at.heard.vouched.add(hash);
  }
  return null;
}

export function open(job: Job, fight: Snapshot, request: Request & { type: "open" }, user: UserRecord): Refusal | null {
  const asked = sealedPrompt(fight, request.prompt);
  if (!asked?.seal || !fight.stored.locked) return refuse("promptClosed");
  if (asked.seal.user !== user.id) return refuse("notYours");
  if (sealOver(fight.id, asked.id, asked.prompt.fighter, request) !== asked.seal.hash) return refuse("wrongOpening");
  job.at.heard.opened.set(asked.seal.hash, request.answer);
  return null;
}

/** Whatever browsers have said of this fight's seals, they must say again. */
function forgetHeard({ at: { heard } }: Job, { stored }: Snapshot): void {
  for (const { hash } of Object.values(stored.seals)) {
    heard.vouched.delete(hash);
    heard.opened.delete(hash);
  }
}

/** Stores a change to the seals, with a card that tells of it. */
function announce(job: Job, fight: Snapshot, events: CommonEvent[]): Promise<void> {
  const scene = copy({ ...fight.scene, log: [] });
  const interrupted = scene.fight.card;
  openCard(scene);
  for (const event of events) emit(scene, event);
  scene.fight.card = interrupted;
  return commit(job, fight, outcomeOf(fight.rules, fight.cast, scene));
}

export function voidSeals(job: Job, fight: Snapshot, ...causes: CommonEvent[]): Promise<void> {
  forgetHeard(job, fight);
  return announce(job, fight.with(NO_SEALS), [...causes, { type: "voided" }]);
}

function askAgain(
  job: Job,
  fight: Snapshot,
  { id, prompt }: OpenPrompt,
  why: "lost" | "wrong" | "illegal",
): Promise<void> {
  const cause = { type: "resealed", fighter: prompt.fighter, why } as const;
  if (fight.stored.opening) return voidSeals(job, fight, cause);
  forgetHeard(job, fight);
  return announce(job, withoutSeal(fight, id), [cause]);
}

/** A fighter who joins or rejoins while answers are being opened would choose with the others' in their browser. */
export function isIncomplete({ stored, prompts }: Snapshot): boolean {
  return stored.opening && prompts.some((each) => each.prompt.sealed && !each.seal);
}

/** Takes the seals of a fight on to their next phase, if they are ready for it. */
export async function advanceSeals(job: Job, fight: Snapshot): Promise<void> {
  const { rules, stored, prompts, scene } = fight;
  if (!fight.allSealed) return;
  // Browsers act only on a fight that the present referee has written.
  if (!stored.locked || stored.term !== job.term) return job.save(fight.with({ locked: true }));
  if (!prompts.every((each) => each.seal && isHeld(job, fight, each.seal))) return;
  if (!stored.opening) return job.save(fight.with({ opening: true }));
  const answers: Record<string, Types["answer"]> = {};
  for (const each of prompts) {
    const answer = parseJson(rules.schemas.answer, job.at.heard.opened.get(each.seal?.hash ?? ""));
    if (answer === null || rules.checkAnswer(scene, each.prompt, answer))
      return askAgain(job, fight, each, answer === null ? "wrong" : "illegal");
    answers[each.id] = answer;
  }
  // A reveal that waits for dice keeps its seals, so that its answers need never be stored.
  const paused = stored.paused.find(({ kind }) => kind === "reveal");
  await (paused ? resume(job, fight, paused, answers) : play(job, fight, { type: "reveal", answers }));
  if (!job.at.snapshots.stored(fight.id)?.opening) forgetHeard(job, fight);
}
