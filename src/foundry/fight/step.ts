import type { DiceRequest } from "../../rules/core/dice.ts";
import { step, type Input } from "../../rules/core/engine.ts";
import type { CommonEvent, Fight } from "../../rules/core/fight.ts";
import type { Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import { copy, type Refusal } from "../../rules/core/values.ts";
import type { CardUpdate, Handful } from "../store/card-data.ts";
import type { Cast } from "../store/cast.ts";
import { editsBetween, type Edit } from "../store/edits.ts";
import { facesFrom, type DiceSource, type Die, type WantedDice } from "./dice-source.ts";

/** What one step comes to: the fight as it now stands, and what must be written to sheets and cards. */
export interface Outcome {
  fight: Fight<unknown>;
  edits: Edit[];
  updates: CardUpdate[];
}

/** Dice that were rolled, with the place in the log of the event that came next. */
type Rolled = { handful: Handful; nextEvent: number }[];

/** Compares a scene that has been played on with the cast that it was built from. */
export function outcomeOf(
  rules: Ruleset<Types>,
  cast: Cast,
  { fight, fighters, log }: Scene<Types>,
  rolled: Rolled = [],
): Outcome {
  const edits = [...cast.values()].flatMap(({ id, uuid, fighter }) =>
    editsBetween(rules.id, uuid, fighter, fighters[id] ?? fighter),
  );
  const updates = [...new Set(log.map(({ card }) => card))].map((card) => ({
    card,
    events: log.filter((entry) => entry.card === card).map(({ event }) => event),
    // A roll belongs to the card of the event that reports it.
    rolls: rolled
      .filter(({ nextEvent }) => (log[nextEvent] ?? log.at(-1))?.card === card)
      .map(({ handful }) => handful),
  }));
  return { fight, edits, updates };
}

/** The dice of one request, with the place in the log of the event that came next. */
type Drawn = { request: DiceRequest; dice: Die[]; nextEvent: number }[];

/** Says on the step's last card which dice the GM entered, and on each card which dice a fighter rolled by hand. */
function logUnrolled({ log, fight }: Scene<Types>, drawn: Drawn, misfit: number | null): void {
  const last = log.at(-1)?.card ?? fight.card;
  const faces = drawn.flatMap(({ dice }) => facesFrom("entered", dice));
  const own = new Map<string, { card: number; event: CommonEvent & { type: "byHand" } }>();
  for (const { request, dice, nextEvent } of drawn) {
    const [card, byHand] = [log[nextEvent]?.card ?? last, facesFrom("hand", dice)];
    if (request.lot || byHand.length === 0) continue;
    const key = `${card} ${request.fighter}`;
    const all = [...(own.get(key)?.event.faces ?? []), ...byHand];
    own.set(key, { card, event: { type: "byHand", fighter: request.fighter, faces: all, misfit: null } });
  }
  log.push(...own.values());
  if (faces.length > 0 || misfit !== null) log.push({ card: last, event: { type: "byHand", faces, misfit } });
}

/**
 * Takes one step on a copy of a scene, and reports what must be stored. It stores nothing. A step that comes to dice that a
 * person is to roll is abandoned, and those are reported instead. It is then run again from the start, with all the dice so far.
 */
export async function runStep(
  { rules, cast, scene: original }: { rules: Ruleset<Types>; cast: Cast; scene: Scene<Types> },
  input: Input<Types>,
  source: DiceSource,
): Promise<Outcome | Refusal | { wanted: WantedDice[] }> {
  const scene = copy({ ...original, log: [] });
  const drawn: Drawn = [];
  const rule = step(rules, scene, input);
  let next = rule.next();
  while (!next.done && source.goesOnTo(next.value)) {
    const dice = await source.draw(next.value);
    drawn.push({ request: next.value, dice, nextEvent: scene.log.length });
    next = rule.next(dice.map(({ face }) => face));
  }
  if (!next.done || source.wanted.length > 0) return { wanted: source.wanted };
  if (next.value) return next.value;
  const rolled = drawn.flatMap(({ request: { lot, sides, fighter }, dice, nextEvent }) => {
    const handful = { sides, fighter, faces: facesFrom("rolled", dice) };
    return lot || handful.faces.length === 0 ? [] : [{ handful, nextEvent: Math.min(nextEvent, scene.log.length - 1) }];
  });
  logUnrolled(scene, drawn, source.misfit);
  return outcomeOf(rules, cast, scene, rolled);
}
