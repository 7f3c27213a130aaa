import type { Input } from "../../rules/core/engine.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { refuse, type Refusal } from "../../rules/core/values.ts";
import { facesFrom, type DiceSource } from "../fight/dice-source.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import { runStep, type Outcome } from "../fight/step.ts";
import { leavesBetween } from "../lib/diff.ts";
import { cardId, extend, newCard } from "../store/card-data.ts";
import { appliedTo, effectKeyIn, noteApplied, placeOf } from "../store/edits.ts";
import { treeOf } from "../store/history.ts";
import { gathered, storedRoll } from "../store/rolls.ts";
import { NO_SEALS, type PausedStep, type StoredFight } from "../store/stored-fight.ts";
import { FORMAT } from "../store/upgrade.ts";
import { PUBLIC, type Audience, type Card } from "../store/world.ts";
import type { Job } from "./job.ts";
import { iconsOf, mirrorOrder, moveIcons, positionOf, resetIcons } from "./mirror.ts";
import { hidingFor } from "./off-stage.ts";
import { attemptIn, diceFor, isRuling, pause, withoutPaused, type Answers, type Attempt } from "./pausing.ts";
import { pack, unpack, type Pending } from "./pending.ts";
import { repairData } from "./repair.ts";
import { movesTo } from "./token-moves.ts";

/** These only ever count up, whatever is undone. */
const COUNTERS = ["beat", "cards"];

export interface StepOptions {
  audience?: Audience;
  /** The card that the step applies to a fighter, who remembers it until the step is undone. */
  applies?: { card: string; fighter: string };
  /** False for a player's ruling, which must leave the dice that the GM has entered for the next exchange. */
  mayUseEntered?: boolean;
  /** False for a step that the referee must take at once, and in which nobody is asked to roll by hand. */
  mayPause?: boolean;
}

/** Takes one step of a fight and stores it, or says why the rules refuse it. It may be paused for someone's own dice. */
export async function play(
  job: Job,
  fight: Snapshot,
  input: Input<Types>,
  { audience = PUBLIC, applies, mayUseEntered = true, mayPause = true }: StepOptions = {},
): Promise<Refusal | null> {
  if (fight.isHeldUp && !isRuling(input)) return refuse("rolling");
  const { beat } = fight.stored.fight;
  const attempt = { input, audience, applies, mayUseEntered, beat, dice: [], misfit: null };
  const source = diceFor(job, fight, attempt, mayPause ? [] : null);
  return conclude(job, fight, attempt, source, await runStep(fight, input, source));
}

/**
 * Runs a paused step again on the fight as it now stands, with the dice that it has had. If it no longer makes sense, it is
 * dropped. A reveal must be given its `answers` again.
 */
export async function resume(job: Job, fight: Snapshot, paused: PausedStep, answers: Answers = {}): Promise<void> {
  const run = async (): Promise<[Attempt, DiceSource, Result]> => {
    const attempt = attemptIn(fight, paused, answers);
    const source = diceFor(job, fight, attempt, paused.asks);
    const isOvertaken = attempt.input.type === "proceed" && attempt.beat !== fight.stored.fight.beat;
    return [attempt, source, isOvertaken ? refuse("tooLate") : await runStep(fight, attempt.input, source)];
  };
  // A step that the rules can't take would fail again at every look, and hold the fight up for good.
  const ran = await run().catch(job.at.tab.report);
  if (!ran || (await conclude(job, fight, ...ran, paused))) await job.save(withoutPaused(fight, paused));
}

type Result = Awaited<ReturnType<typeof runStep>>;

async function conclude(
  job: Job,
  fight: Snapshot,
  attempt: Attempt,
  source: DiceSource,
  result: Result,
  paused?: PausedStep,
): Promise<Refusal | null> {
  if ("reason" in result) return result;
  const [{ stored, cast }, { input, audience, applies, mayUseEntered }] = [fight, attempt];
  const member = applies && cast.get(applies.fighter);
  if (member && appliedTo(member.actor.system).includes(applies.card)) return refuse("alreadyApplied");
  const entered = mayUseEntered ? source.left : stored.entered;
  if ("wanted" in result) {
    const sofar = { ...attempt, dice: source.dice, misfit: source.misfit };
    return pause(job, fight.with({ entered }), sofar, result.wanted, paused);
  }
  const told = result.updates.length > 0 ? job.at.tab.clock.now() : input.type === "proceed" ? null : stored.toldAt;
  const seals = input.type === "reveal" ? NO_SEALS : {};
  const papers = { ...seals, entered, held: stored.held && isRuling(input), toldAt: told };
  // Dice that were entered to correct an exchange are used up by it. Those that a ruling took come back with its undoing.
  const before = [...facesFrom("entered", attempt.dice), ...stored.entered];
  const takenDice = isRuling(input) && entered.length < before.length ? before : undefined;
  const edits = [...result.edits, ...(member ? [noteApplied(member.uuid, member.actor.system, applies.card)] : [])];
  await commit(job, withoutPaused(fight, paused).with(papers), { ...result, edits }, audience, takenDice);
  return null;
}

/** Stores the outcome of a step, with what would undo it. */
export function commit(
  job: Job,
  fight: Snapshot,
  outcome: Outcome,
  audience = PUBLIC,
  entered?: number[],
): Promise<void> {
  const { edits, updates } = outcome;
  const stored = { ...fight.stored, id: fight.stored.id || job.newId(), fight: outcome.fight };
  const { history, fight: before } = fight.stored;
  const changed = leavesBetween(before, outcome.fight).filter(({ path: [key = ""] }) => !COUNTERS.includes(key));
  const rewind = { fight: treeOf(changed), edits, entered };
  const cards = updates.map(({ card }) => cardId(stored, card));
  const [card, begun] = [cards.at(-1), before.stage !== "muster"];
  if (begun) stored.history = card ? { card, quiet: [] } : { ...history, quiet: [...history.quiet, rewind] };
  const link = begun && card ? { rewind, cards, quiet: history.quiet, previous: history.card } : null;
  return storeStep(job, fight, stored, { edits, passages: updates, audience, link, struck: [] });
}

/** Stores a step in the Combat, and then passes it on. If this tab dies in between, the next referee passes it on. */
export async function storeStep(
  job: Job,
  fight: Snapshot,
  stored: StoredFight,
  step: Omit<Pending, "id" | "version" | "cast" | "moves" | "hide" | "reveal">,
): Promise<void> {
  const cast = [...fight.cast.values()].map(({ uuid }) => uuid);
  const { lurking, ...hiding } = hidingFor(fight, stored.fight, step.struck.length > 0);
  const moves = movesTo(stored.fight, fight.scene.map);
  const pending = { id: job.newId(), version: FORMAT, cast, moves, ...hiding, ...step };
  await job.save({ id: fight.id, stored: { ...stored, lurking, pending: pack(pending), step: pending.id } });
  const thrown = cardsOf(job, fight.with({ id: stored.id }), pending).flatMap((card) => {
    const dice = pending.passages.find((update) => cardId(stored, update.card) === card.id)?.rolls ?? [];
    return dice.length > 0 ? [job.attempt(() => job.at.store.showDice(fight.id, card, dice))] : [];
  });
  await Promise.all(thrown);
  await finishStep(job, fight.id, { pending });
}

/** The cards that a step has yet to be added to, or struck from, as they are to be. */
function cardsOf(
  job: Job,
  { rules, stored, cast }: Snapshot,
  { id, passages, audience, link, struck }: Pending,
): Card[] {
  const { store } = job.at;
  const told = passages.flatMap(({ card, events, rolls }) => {
    const key = cardId(stored, card);
    // What is added to a card keeps the audience of what it follows from.
    const old = store.card(key) ?? { id: key, data: newCard(rules.id), rolls: [], ...audience };
    if (old.data.steps.some((step) => step.id === id)) return [];
    const data = extend(old.data, cast, { id, events, link: link?.cards.at(-1) === key ? link : null });
    return [{ ...old, data, rolls: [...old.rolls, ...gathered(rolls).map(storedRoll)] }];
  });
  const undone = [...new Set(struck.map(({ card }) => card))].flatMap((key) => {
    const old = store.card(key);
    const steps = old?.data.steps.map((step) =>
      struck.some((each) => each.step === step.id) ? { ...step, undone: true, link: null } : step,
    );
    return old && steps ? [{ ...old, data: { ...old.data, steps } }] : [];
  });
  return [...told, ...undone];
}

/**
 * Writes the pending step of an encounter, if it has one, to tokens, sheets, icons and cards. Every write is safe to repeat. If
 * one fails, the fight is marked as stuck, and it is tried again later. With `drop`, whatever fails is left out instead.
 */
export async function finishStep(
  job: Job,
  encounter: string,
  { pending, drop = false }: { pending?: Pending; drop?: boolean } = {},
): Promise<void> {
  const { snapshots, tab } = job.at;
  const stored = snapshots.stored(encounter);
  if (!stored?.pending) return;
  const packed = stored.pending;
  try {
    await passOn(job, encounter, pending ?? unpack(packed, stored.ruleset), { drop, resumed: !pending });
  } catch (error) {
    job.guard();
    if (stored.stuck === null || drop) tab.report(error);
    const stuck = error instanceof Error ? error.message : String(error);
    if (drop) await job.save({ id: encounter, stored: { ...stored, pending: null, step: null, stuck: null } });
    else if (stored.stuck === null) await job.save({ id: encounter, stored: { ...stored, stuck } });
  }
}

/**
 * If a stale write has just deleted an effect that this step ends, the step has nothing to write, and the repair would
 * bring the effect back for good. So the repair is made first, and the step's edit again.
 */
async function writeSheets(job: Job, { id, edits }: Pending): Promise<void> {
  const { store, stale } = job.at;
  for (let due = edits; due.length > 0;) {
    await store.writeSheets(due, job.stamp(id), job.guard);
    due = edits.filter((edit) => effectKeyIn(edit) !== null && stale.sheets.has(placeOf(edit)));
    if (due.length > 0) await repairData(job);
  }
}

async function passOn(
  job: Job,
  encounter: string,
  pending: Pending,
  { drop, resumed }: { drop: boolean; resumed: boolean },
): Promise<void> {
  const { store, snapshots } = job.at;
  const stamp = job.stamp(pending.id);
  const write = (work: () => Promise<void>): Promise<void> => (drop ? job.attempt(work) : work());
  // If a token can't be moved, the fight goes on from where that token stands.
  if (pending.moves.length > 0) await job.attempt(() => store.writeTokens(pending.moves, stamp, job.guard));
  if (pending.hide.length > 0)
    await job.attempt(() => store.writeHidden(encounter, pending.hide, true, stamp, job.guard));
  if (pending.reveal.length > 0)
    await job.attempt(() => store.writeHidden(encounter, pending.reveal, false, stamp, job.guard));
  await write(() => writeSheets(job, pending));
  await write(() => repairData(job));

  // Only now do the sheets agree with the fight.
  const fight = snapshots.of(encounter);
  if (!fight) return;
  const marked = iconsOf(fight);
  await moveIcons(job, { before: fight.stored.marked, after: marked, edited: pending.edits }, pending.id);
  // An earlier attempt may have moved icons for a fight that someone has since left or joined.
  for (const uuid of resumed ? pending.cast : []) await resetIcons(job, uuid, { encounter, marked });
  await write(() => repairData(job));
  await write(() => store.writeCards(encounter, cardsOf(job, fight, pending), stamp, job.guard));
  const revived = pending.edits.filter(({ item, path, now }) => item === null && path[0] === "life" && now === "alive");
  const back = [...fight.cast.values()].filter(({ uuid }) => revived.some((edit) => edit.uuid === uuid));
  await mirrorOrder(
    job,
    fight,
    pending.id,
    back.map(({ id }) => id),
  );
  await job.save(fight.with({ marked, pending: null, step: null, stuck: null }), positionOf(fight));
}
