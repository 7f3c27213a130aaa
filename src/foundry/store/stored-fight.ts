import * as v from "valibot";
import { DICE_PURPOSES } from "../../rules/core/dice.ts";
import { FightFrame, newFight } from "../../rules/core/fight.ts";
import type { Ruleset, Types } from "../../rules/core/ruleset.ts";
import { parseJson } from "../lib/json.ts";
import { Rewind } from "./history.ts";
import { FORMAT, upgrade } from "./upgrade.ts";

const Strings = v.array(v.string());

/** A handful of dice that one user is asked to roll for a fighter, with the sides of each die. */
const DiceAsk = v.object({
  id: v.string(),
  user: v.string(),
  fighter: v.string(),
  purpose: v.picklist(DICE_PURPOSES),
  sides: v.array(v.number()),
});
export type DiceAsk = v.InferOutput<typeof DiceAsk>;

/** A step that has come to dice that people roll by hand. Nothing of it has happened yet. */
const PausedStep = v.object({
  id: v.string(),
  /** A `move` holds up the fight. A `reveal` leaves that to its seals, and a mere `roll` holds up nobody. */
  kind: v.picklist(["move", "reveal", "roll"]),
  asks: v.array(DiceAsk),
  /** The users who may know of it. With none, everyone may. */
  readers: Strings,
  /** Its input and its dice so far, which only the referee reads. */
  packed: v.string(),
});
export type PausedStep = v.InferOutput<typeof PausedStep>;

/** Fields with a default are missing from fights that were saved by the first release. */
const StoredFight = v.object({
  version: v.literal(FORMAT),
  ruleset: v.string(),
  /** Makes the ids of this fight's chat cards its own, even in a copy of a Combat. Blank until it is first saved. */
  id: v.string(),
  fight: v.object({ ...FightFrame.entries, state: v.unknown() }),
  /** The term of the referee that wrote it. */
  term: v.optional(v.number(), 0),
  /** By prompt id: the hash that was published, and whose browser holds the answer. */
  seals: v.record(v.string(), v.object({ hash: v.string(), user: v.string() })),
  /** Every answer has been sealed, so none may change. */
  locked: v.boolean(),
  /** Every browser has vouched for its answer, and has been asked to open it. From here on others may know of them. */
  opening: v.optional(v.boolean(), false),
  /** The status icons that the fight has put on each actor, to be taken off again. */
  marked: v.array(v.object({ uuid: v.string(), statuses: Strings })),
  /** The fighters who were hidden already when they were sent off stage. */
  lurking: v.optional(Strings, []),
  /** The ids of the latest requests granted, so that one which is sent again is not granted twice. */
  granted: Strings,
  /** How many requests have been granted in all. */
  grants: v.optional(v.number(), 0),
  /** The card with the latest link of the history, and the steps since then that had nothing to tell. */
  history: v.object({ card: v.nullable(v.string()), quiet: v.array(Rewind) }),
  /** After an undo, the fight waits for the GM rather than playing the same step again. */
  held: v.boolean(),
  /** When the table last had something new to read. Null if the fight has moved on since, and need not pause. */
  toldAt: v.optional(v.nullable(v.number()), 0),
  /** Faces that the GM has entered for the next dice. */
  entered: v.array(v.number()),
  paused: v.optional(v.array(PausedStep), []),
  /** The step that sheets and cards have yet to receive, packed, and its id. */
  pending: v.nullable(v.string()),
  step: v.optional(v.nullable(v.string()), null),
  /** The error that keeps that step from being written, if there is one. */
  stuck: v.optional(v.nullable(v.string()), null),
});
export type StoredFight = v.InferOutput<typeof StoredFight>;

export const NO_SEALS = { seals: {}, locked: false, opening: false };

/** The game itself is in one field and the referee's papers in another, so that a seal does not send it all again. */
const Copy = v.object({ fight: v.string(), papers: v.string() });
type Copy = v.InferOutput<typeof Copy>;

/**
 * What a Combat stores. Foundry's server takes any write, however late, so one from a replaced referee can land on top of
 * newer ones. A referee that has taken over therefore also keeps a spare copy under its own term, which no earlier
 * referee writes to, and the spare of the highest term is the one that counts.
 */
export interface FightFields extends Copy {
  spares: Record<string, unknown>;
}

/** Zero if there is no spare. */
export function latestSpare({ spares }: FightFields): number {
  return Math.max(0, ...Object.keys(spares).map((key) => Number(key.slice(1)) || 0));
}

export function trueCopy(fields: FightFields): Copy {
  const spare = fields.spares[`t${latestSpare(fields)}`];
  return v.is(Copy, spare) ? spare : fields;
}

export function isOverwritten(fields: FightFields): boolean {
  const { fight, papers } = trueCopy(fields);
  return fight !== fields.fight || papers !== fields.papers;
}

/** Foundry merges `spares` into what is there, so the spares of earlier terms are emptied and not removed. */
export function asFields({ fight, ...papers }: StoredFight, old: FightFields, withSpare: boolean): FightFields {
  const copy = { fight: JSON.stringify(fight), papers: JSON.stringify(papers) };
  const emptied = Object.fromEntries(Object.keys(old.spares).map((key) => [key, null]));
  return { ...copy, spares: withSpare || latestSpare(old) > 0 ? { ...emptied, [`t${papers.term}`]: copy } : {} };
}

/** The icons that the fight has put on one actor, who may be in it more than once. */
export function markedOn(marked: StoredFight["marked"], uuid: string | undefined): string[] {
  return marked.flatMap((each) => (each.uuid === uuid ? each.statuses : []));
}

/** The stored fight, whichever ruleset it belongs to. */
export function readFight(fields: FightFields): StoredFight | null {
  const copy = trueCopy(fields);
  const [fight, papers] = [copy.fight, copy.papers].map((text) => parseJson(v.looseObject({}), text));
  const stored = v.safeParse(StoredFight, upgrade("fight", { ...papers, fight }));
  return stored.success ? stored.output : null;
}

function unstarted(rules: Ruleset<Types>): StoredFight {
  return v.parse(StoredFight, {
    version: FORMAT,
    ruleset: rules.id,
    id: "",
    fight: newFight(rules.newState()),
    seals: {},
    locked: false,
    marked: [],
    granted: [],
    history: { card: null, quiet: [] },
    held: false,
    toldAt: null,
    entered: [],
    pending: null,
  });
}

/** Null means that this version or ruleset can't read the fight, which is then left exactly as it is. */
export function loadFight(rules: Ruleset<Types>, fields: FightFields): StoredFight | null {
  if (trueCopy(fields).fight === "") return unstarted(rules);
  const stored = readFight(fields);
  if (stored?.ruleset !== rules.id) return stored?.fight.stage === "muster" ? unstarted(rules) : null;
  const state = v.safeParse(rules.schemas.state, stored.fight.state);
  return state.success ? { ...stored, fight: { ...stored.fight, state: state.output } } : null;
}
