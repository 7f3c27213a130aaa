import type { DicePurpose, DiceRequest, FighterDice } from "../../rules/core/dice.ts";

/** One die that has fallen: rolled by Foundry, entered beforehand by the GM, or rolled by hand when it was asked for. */
export interface Die {
  fighter: string | null;
  purpose: string;
  sides: number;
  face: number;
  from: "rolled" | "entered" | "hand";
}

/** A handful that a person must roll before a step can go on, with the sides of each die. */
export interface WantedDice {
  fighter: string;
  purpose: DicePurpose;
  sides: number[];
}

/** Dice as they are written, such as "2d6 + 1d8". */
export function notation(sides: readonly number[]): string {
  const starts = sides.flatMap((each, index) => (each === sides[index - 1] ? [] : [index]));
  return starts.map((start, run) => `${(starts[run + 1] ?? sides.length) - start}d${sides[start]}`).join(" + ");
}

export function facesFrom(source: Die["from"], dice: readonly Die[]): number[] {
  return dice.filter(({ from }) => from === source).map(({ face }) => face);
}

/** The dice of a handful that was wanted, now that they show these faces. */
export function fallen({ fighter, purpose, sides }: WantedDice, faces: readonly number[], from: Die["from"]): Die[] {
  return sides.map((each, index) => ({ fighter, purpose, sides: each, face: faces[index] ?? 1, from }));
}

interface Supplies {
  /** The dice of earlier runs of the same step, and any entered face that was too big for its die in them. */
  dice?: readonly Die[];
  misfit?: number | null;
  entered?: readonly number[];
  /** Whether a person is to roll these. */
  isOwn?: (request: FighterDice) => boolean;
}

/**
 * Dice for one run of a step. A request is met first by the dice of earlier runs, then by the faces that the GM has entered,
 * and then by rolling, unless a person is to roll them. An earlier die is found by its fighter, purpose and sides and not by
 * its place, so it stays the same die if a sheet has been edited between runs.
 */
export class DiceSource {
  /** Every die of this run and of earlier ones. */
  readonly dice: Die[];
  /** The entered faces that have not been used. */
  readonly left: number[];
  readonly wanted: WantedDice[] = [];
  misfit: number | null;
  readonly #roll: (request: DiceRequest) => Promise<number[]>;
  readonly #isOwn: (request: FighterDice) => boolean;
  readonly #unused: Set<Die>;
  #last: DiceRequest | undefined;

  constructor(
    roll: (request: DiceRequest) => Promise<number[]>,
    { dice = [], misfit = null, entered = [], isOwn = () => false }: Supplies = {},
  ) {
    this.#roll = roll;
    this.#isOwn = isOwn;
    this.#unused = new Set(dice);
    this.dice = [...dice];
    this.left = [...entered];
    this.misfit = misfit;
  }

  /**
   * Once dice are wanted, the run goes on only to dice that can't depend on them: the rest of the same handful, and
   * everyone else's initiative. People then roll those at the same time.
   */
  goesOnTo({ purpose }: DiceRequest): boolean {
    const last = this.#last;
    if (!last || this.wanted.length === 0) return true;
    return (!last.lot && last.more === true) || (last.purpose === "initiative" && purpose === "initiative");
  }

  /** Once dice are wanted nothing more is rolled, and ones stand in for whatever is missing. */
  async draw(request: DiceRequest): Promise<Die[]> {
    const { count, sides, fighter, purpose } = (this.#last = request);
    const showing = (faces: number[], from: Die["from"]): Die[] =>
      faces.map((face) => ({ fighter, purpose, sides, face, from }));
    const old = [...this.#unused]
      .filter((die) => die.fighter === fighter && die.purpose === purpose && die.sides === sides)
      .slice(0, count);
    for (const die of old) this.#unused.delete(die);
    const fresh = request.lot ? [] : showing(this.#take(count - old.length, sides), "entered");
    const missing = count - old.length - fresh.length;
    if (missing > 0 && !request.lot && this.#isOwn(request)) this.#want(request, missing);
    if (missing > 0 && this.wanted.length === 0)
      fresh.push(...showing(await this.#roll({ ...request, count: missing }), "rolled"));
    this.dice.push(...fresh);
    return [...old, ...fresh, ...showing(Array<number>(count - old.length - fresh.length).fill(1), "rolled")];
  }

  #want({ fighter, purpose, sides }: FighterDice, count: number): void {
    const [handful, more] = [this.wanted.at(-1), Array<number>(count).fill(sides)];
    if (handful?.fighter === fighter) handful.sides.push(...more);
    else this.wanted.push({ fighter, purpose, sides: more });
  }

  /** A face too big for its die shows that the list is out of step, so the rest of it is dropped too. */
  #take(count: number, sides: number): number[] {
    const faces = this.left.splice(0, count);
    const bad = faces.findIndex((face) => face > sides);
    if (bad >= 0) {
      this.misfit = faces.splice(bad)[0] ?? null;
      this.left.length = 0;
    }
    return faces;
  }
}
