import { Forecast } from "./forecast.ts";
import { addTally, emptyTally, marginOf, type Tally } from "./outlook.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { everyone } from "./scene.ts";

/** Shares a forecast's fights out among workers. It knows nothing of how a host makes one. */

/** What is to be forecast, as plain data. */
export interface Trial {
  ruleset: string;
  scene: Scene<Types>;
  seed: number;
}

/** Some of a trial's fights. */
export interface Batch extends Trial {
  first: number;
  fights: number;
}

/** Something that plays batches, in the order that it is given them. */
export interface Player {
  play(batch: Batch): Promise<Tally>;
  close(): void;
}

/** A forecast stops at so many fights, or sooner once every side's chance is known to within `margin`. */
export interface Goal {
  fights: number;
  margin: number;
}

/** The margin is looked at only after whole hundreds, so that where a forecast stops does not depend on its batches. */
const LOOK_EVERY = 100;

/** A batch has about this many fighters in all its fights, which takes some hundredths of a second. */
const BATCH_FIGHTERS = 250;

export function playBatch(ruleset: Ruleset<Types>, { scene, seed, first, fights }: Batch): Tally {
  const forecast = new Forecast(ruleset, scene, seed, first);
  while (forecast.fights < fights) forecast.playOne();
  return forecast.tally;
}

export function isMet(tally: Tally, { fights, margin }: Goal): boolean {
  return tally.fights >= fights || (tally.fights % LOOK_EVERY === 0 && marginOf(tally) <= margin);
}

/** From 0 to 1. A margin shrinks with the square root of the fights played. */
export function progressTo(tally: Tally, goal: Goal): number {
  return Math.min(1, Math.max(tally.fights / goal.fights, (goal.margin / marginOf(tally)) ** 2));
}

interface Hired {
  ruleset: string;
  player: Player;
  /** How many batches it has yet to give back. */
  owes: number;
}

/** Each player keeps to one ruleset, because shared code that has met several runs more slowly for all of them. */
export class Crew {
  readonly #cores: number;
  readonly #hire: () => Player;
  readonly #hired: Hired[] = [];
  /** For each run in hand, what wakes it if the crew is dismissed. */
  readonly #runs = new Set<{ wake(): void }>();
  #isDismissed = false;

  constructor(cores: number, hire: () => Player) {
    this.#cores = cores;
    this.#hire = hire;
  }

  /** Adds fights to `tally`, in order, until the goal is met or the crew is dismissed. Runs at the same time share the cores. */
  async run(trial: Trial, goal: Goal, tally = emptyTally()): Promise<Tally> {
    const size = Math.ceil(BATCH_FIGHTERS / everyone(trial.scene).length);
    const [owed, run]: [Promise<Tally>[], { wake(): void }] = [[], { wake() {} }];
    this.#runs.add(run);
    try {
      // Runs that are started together count each other before any of them hires.
      await Promise.resolve();
      for (let first = tally.fights; !this.#isDismissed && !isMet(tally, goal);) {
        const width = Math.ceil(this.#cores / this.#runs.size);
        // A player has its next batch before it has finished the last, and so never waits.
        while (owed.length < 2 * width && first < goal.fights) {
          const fights = Math.min(size, LOOK_EVERY - (first % LOOK_EVERY), goal.fights - first);
          owed.push(this.#deal({ ...trial, first, fights }, width));
          first += fights;
        }
        const next = await new Promise<Tally | void>((resolve, reject) => {
          run.wake = resolve;
          owed.shift()?.then(resolve, reject);
        });
        if (next) addTally(tally, next);
      }
    } finally {
      this.#runs.delete(run);
    }
    return tally;
  }

  #deal(batch: Batch, width: number): Promise<Tally> {
    const own = this.#hired.filter(({ ruleset }) => ruleset === batch.ruleset).slice(0, width);
    let [hired] = own.toSorted((a, b) => a.owes - b.owes);
    if (!hired || (hired.owes > 0 && own.length < width)) {
      hired = { ruleset: batch.ruleset, player: this.#hire(), owes: 0 };
      this.#hired.push(hired);
    }
    const debtor = hired;
    const settle = (): number => debtor.owes--;
    debtor.owes++;
    const played = debtor.player.play(batch);
    played.then(settle, settle);
    return played;
  }

  get isDismissed(): boolean {
    return this.#isDismissed;
  }

  dismiss(): void {
    this.#isDismissed = true;
    for (const { player } of this.#hired.splice(0)) player.close();
    for (const run of this.#runs) run.wake();
  }
}
