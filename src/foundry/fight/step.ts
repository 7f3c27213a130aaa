import { runWithAsync, type DiceRequest } from "../../rules/core/dice.ts";
import { step, type Input } from "../../rules/core/engine.ts";
import type { Fight } from "../../rules/core/fight.ts";
import type { Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import { copy, type Refusal } from "../../rules/core/values.ts";
import type { CardUpdate, Handful } from "../store/card-data.ts";
import type { Cast } from "../store/cast.ts";
import { editsBetween, type Edit } from "../store/edits.ts";

/** What one step comes to: the fight as it now stands, and what must be written to sheets and cards. */
export interface Outcome {
  fight: Fight<unknown>;
  edits: Edit[];
  updates: CardUpdate[];
}

type Roller = (request: DiceRequest) => Promise<number[]>;

/** Dice for one step: first the faces that the GM entered by hand, and then rolled ones. */
export class DiceSource {
  /** The entered faces that have not been used. */
  readonly left: number[];
  readonly #roll: Roller;
  readonly #used: number[] = [];
  #misfit: number | null = null;

  constructor(roll: Roller, entered: readonly number[] = []) {
    this.#roll = roll;
    this.left = [...entered];
  }

  /** The faces for a request: those that were entered, and then those that were rolled. */
  async draw(request: DiceRequest): Promise<{ entered: number[]; rolled: number[] }> {
    const entered = request.lot ? [] : this.#take(request);
    const count = request.count - entered.length;
    return { entered, rolled: count > 0 ? await this.#roll({ ...request, count }) : [] };
  }

  /** A face too big for its die shows that the list is out of step, so the rest of it is dropped too. */
  #take({ count, sides }: DiceRequest): number[] {
    const faces = this.left.splice(0, count);
    const bad = faces.findIndex((face) => face > sides);
    if (bad >= 0) {
      this.#misfit = faces.splice(bad)[0] ?? null;
      this.left.length = 0;
    }
    this.#used.push(...faces);
    return faces;
  }

  /** Says on the step's last card which dice were not rolled. */
  logEntered({ log, fight }: Scene<Types>): void {
    if (this.#used.length === 0 && this.#misfit === null) return;
    log.push({
      card: log.at(-1)?.card ?? fight.card,
      event: { type: "byHand", faces: this.#used, misfit: this.#misfit },
    });
  }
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

/** Takes one step on a copy of a scene, and reports what must be stored. It stores nothing. */
export async function runStep(
  { rules, cast, scene: original }: { rules: Ruleset<Types>; cast: Cast; scene: Scene<Types> },
  input: Input<Types>,
  dice: DiceSource,
): Promise<Outcome | Refusal> {
  const scene = copy({ ...original, log: [] });
  const all: Rolled = [];
  const refusal = await runWithAsync(step(rules, scene, input), async (request) => {
    const { entered, rolled } = await dice.draw(request);
    const handful = { sides: request.sides, faces: rolled, fighter: request.fighter };
    if (!request.lot && rolled.length > 0) all.push({ handful, nextEvent: scene.log.length });
    return [...entered, ...rolled];
  });
  if (refusal) return refusal;
  dice.logEntered(scene);
  return outcomeOf(rules, cast, scene, all);
}
