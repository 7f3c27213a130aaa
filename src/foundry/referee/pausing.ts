import * as v from "valibot";
import { changesFight, type TaggedRuling } from "../../rules/core/authority.ts";
import type { Input } from "../../rules/core/engine.ts";
import { CommonRuling } from "../../rules/core/fight.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { refuse, type Refusal } from "../../rules/core/values.ts";
import { DiceSource, type Die, type WantedDice } from "../fight/dice-source.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import { isOnAutopilot } from "../fight/suggestion.ts";
import { same } from "../lib/diff.ts";
import { hash } from "../lib/hash.ts";
import type { DiceAsk, PausedStep } from "../store/stored-fight.ts";
import type { Audience } from "../store/world.ts";
import type { Job } from "./job.ts";
import { pack, unpackText } from "./pending.ts";

/** How a step that has come to someone's own dice is put aside, so that any referee can run it again. */

export const MOST_PAUSED = 20;

export type Answers = (Input<Types> & { type: "reveal" })["answers"];

/** All that it takes to run a step, with the dice that it has had so far. */
export interface Attempt {
  input: Input<Types>;
  audience: Audience;
  applies?: { card: string; fighter: string } | undefined;
  mayUseEntered: boolean;
  /** The fight's beat when the step was first run. */
  beat: number;
  dice: Die[];
  misfit: number | null;
}

export function isRuling(input: Input<Types>): input is TaggedRuling<Types> {
  return input.type === "ruling" || input.type === "common";
}

/** Throws if the step can't be read. A reveal is stored without its `answers`. */
export function attemptIn({ rules: { schemas } }: Snapshot, { packed }: PausedStep, answers: Answers = {}): Attempt {
  const Stored = v.object({
    input: v.variant("type", [
      v.object({ type: v.literal("begin") }),
      v.object({ type: v.literal("proceed") }),
      v.object({ type: v.literal("reveal") }),
      v.object({ type: v.literal("answer"), prompt: v.string(), answer: schemas.answer }),
      v.object({ type: v.literal("ruling"), ruling: schemas.ruling }),
      v.object({ type: v.literal("common"), ruling: CommonRuling }),
    ]),
    audience: v.object({ whisper: v.array(v.string()), blind: v.boolean() }),
    applies: v.optional(v.object({ card: v.string(), fighter: v.string() })),
    mayUseEntered: v.boolean(),
    beat: v.number(),
    dice: v.array(
      v.object({
        fighter: v.nullable(v.string()),
        purpose: v.string(),
        sides: v.number(),
        face: v.number(),
        from: v.picklist(["rolled", "entered", "hand"]),
      }),
    ),
    misfit: v.nullable(v.number()),
  });
  const { input, ...rest } = v.parse(Stored, JSON.parse(unpackText(packed)));
  return { ...rest, input: input.type === "reveal" ? { type: "reveal", answers } : input };
}

/** Sealed answers are left out, since all that the world stores reaches every browser. */
export function packAttempt({ input, ...rest }: Attempt): string {
  return pack({ ...rest, input: input.type === "reveal" ? { type: "reveal" } : input });
}

/**
 * The user who rolls a fighter's dice of this size by hand, if anyone does: one of their players, or with none connected the
 * GM. A player who has been asked already still counts while they are away, so that a reload does not roll for them.
 */
function rollerOf(
  fight: Snapshot,
  { whisper, blind }: Audience,
  asked: DiceAsk[],
  { fighter, purpose, sides }: { fighter: string; purpose: string; sides: number },
): string | undefined {
  const users = fight.world.users();
  if (blind || !users.some(({ manualDice }) => manualDice.includes(sides)) || isOnAutopilot(fight, fighter))
    return undefined;
  const first = asked.find((ask) => ask.fighter === fighter && ask.purpose === purpose)?.user;
  const players = users.filter((user) => !user.isGM && (user.active || user.id === first) && fight.owns(user, fighter));
  const willing = (players.length > 0 ? players : users.filter(({ id }) => id === fight.world.activeGm()))
    .filter(({ id, manualDice }) => manualDice.includes(sides) && (whisper.length === 0 || whisper.includes(id)))
    .map(({ id }) => id);
  return willing.find((id) => id === first) ?? willing[0];
}

/** `asked` is what people have been asked for so far, or null if nobody may be asked. */
export function diceFor(job: Job, fight: Snapshot, attempt: Attempt, asked: DiceAsk[] | null): DiceSource {
  const { dice, misfit, mayUseEntered, audience } = attempt;
  return new DiceSource(job.at.store.roll, {
    dice,
    misfit,
    entered: mayUseEntered ? fight.stored.entered : [],
    isOwn: (request) => asked !== null && rollerOf(fight, audience, asked, request) !== undefined,
  });
}

export function withoutPaused(fight: Snapshot, step: PausedStep | undefined): Snapshot {
  return fight.with({ paused: fight.stored.paused.filter(({ id }) => id !== step?.id) });
}

export function withPaused(fight: Snapshot, step: PausedStep): Snapshot {
  const { paused } = fight.stored;
  const place = paused.findIndex(({ id }) => id === step.id);
  return fight.with({ paused: place < 0 ? [...paused, step] : paused.with(place, step) });
}

function kindOf({ rules }: Snapshot, input: Input<Types>): PausedStep["kind"] {
  if (input.type === "reveal") return "reveal";
  return isRuling(input) && !changesFight(rules, input) ? "roll" : "move";
}

/** Stores a step with the dice that it wants. If it was `earlier` paused for just the same, nothing is written. */
export async function pause(
  job: Job,
  fight: Snapshot,
  attempt: Attempt,
  wanted: WantedDice[],
  earlier: PausedStep | undefined,
): Promise<Refusal | null> {
  const { input, audience, dice } = attempt;
  if (!earlier && isRuling(input) && fight.stored.paused.length >= MOST_PAUSED) return refuse("tooManyRolls");
  const id = earlier?.id ?? job.newId();
  const asks = wanted.map(({ fighter, purpose, sides }) => ({
    // The same handful keeps its id from run to run, and faces that were meant for any other miss it.
    id: hash(id, fighter, purpose, sides.join(), dice.filter((die) => die.fighter === fighter).length).slice(0, 16),
    user: rollerOf(fight, audience, earlier?.asks ?? [], { fighter, purpose, sides: sides[0] ?? 0 }) ?? "",
    fighter,
    purpose,
    sides,
  }));
  const step = { id, kind: kindOf(fight, input), asks, readers: audience.whisper, packed: packAttempt(attempt) };
  if (!same(step, earlier)) await job.save(withPaused(fight, step));
  return null;
}
