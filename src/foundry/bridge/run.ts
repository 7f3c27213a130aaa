import * as v from "valibot";
import { runWithAsync, type DiceRequest } from "../../rules/core/dice.ts";
import { step, type Input } from "../../rules/core/engine.ts";
import type { Scene, Types } from "../../rules/core/ruleset.ts";
import type { Refusal } from "../../rules/core/values.ts";
import { activeView } from "../rulesets/index.ts";
import { editsBetween, type Edit } from "./changes.ts";
import { readFighter } from "./read.ts";
import type { Stage } from "./stage.ts";

/** Dice that were rolled together, and the fighter whose they were, or null for the dice of a blow. */
export const Handful = v.object({ sides: v.number(), faces: v.array(v.number()), fighter: v.nullable(v.string()) });
export type Handful = v.InferOutput<typeof Handful>;

/** What one step adds to one chat card. */
export interface Passage {
  card: number;
  events: unknown[];
  rolls: Handful[];
}

export interface Outcome {
  edits: Edit[];
  passages: Passage[];
}

/** Dice for one step: first the faces that the GM entered by hand, which it uses up, and then Foundry's. */
class Cup {
  readonly rolls: { handful: Handful; nextEvent: number }[] = [];
  readonly #scene: Scene<Types>;
  readonly #entered: number[];
  readonly #used: number[] = [];
  #misfit: number | null = null;

  constructor(scene: Scene<Types>, entered: number[]) {
    this.#scene = scene;
    this.#entered = entered;
  }

  async draw({ count, sides, lot, fighter }: DiceRequest): Promise<number[]> {
    const faces = lot ? [] : this.#take(count, sides);
    if (faces.length === count) return faces;
    const roll = await new Roll(`${count - faces.length}d${sides}`).evaluate({ allowInteractive: false });
    const rolled = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    if (!lot) this.rolls.push({ handful: { sides, faces: rolled, fighter }, nextEvent: this.#scene.log.length });
    return [...faces, ...rolled];
  }

  /** A face too big for its die shows that the list is out of step, so the rest of it is dropped too. */
  #take(count: number, sides: number): number[] {
    const faces = this.#entered.splice(0, count);
    const bad = faces.findIndex((face) => face > sides);
    if (bad >= 0) {
      this.#misfit = faces.splice(bad)[0] ?? null;
      this.#entered.length = 0;
    }
    this.#used.push(...faces);
    return faces;
  }

  /** Says on the step's last card which dice were not rolled. */
  ownUp(): void {
    const { log, fight } = this.#scene;
    if (this.#used.length === 0 && this.#misfit === null) return;
    log.push({
      card: log.at(-1)?.card ?? fight.card,
      event: { type: "byHand", faces: this.#used, misfit: this.#misfit },
    });
  }
}

export function passagesOf({ log }: Scene<Types>, rolls: Cup["rolls"] = []): Passage[] {
  return [...new Set(log.map(({ card }) => card))].map((card) => ({
    card,
    events: log.filter((entry) => entry.card === card).map(({ event }) => event),
    // A roll belongs to the card of the event that reports it.
    rolls: rolls.filter(({ nextEvent }) => (log[nextEvent] ?? log.at(-1))?.card === card).map(({ handful }) => handful),
  }));
}

/** Takes one step on the stage's scene, and reports what must be stored. Stores nothing. */
export async function runStep(
  { scene, roles }: Stage,
  input: Input<Types>,
  entered: number[] = [],
): Promise<Outcome | Refusal> {
  // Not a copy of the scene's fighters, which the rules may have tidied already.
  const before = new Map([...roles].map(([id, { actor, combatant }]) => [id, readFighter(actor, combatant)]));
  const cup = new Cup(scene, entered);
  const refusal = await runWithAsync(step(activeView().rules, scene, input), (request) => cup.draw(request));
  if (refusal) return refusal;
  cup.ownUp();
  const edits = [...roles].flatMap(([id, { actor }]) => {
    const [old, now] = [before.get(id), scene.fighters[id]];
    return old && now ? editsBetween(actor.uuid, old, now) : [];
  });
  return { edits, passages: passagesOf(scene, cup.rolls) };
}
