import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { getPath } from "../../shared/json.ts";
import { showDialog } from "../apps/dialog.ts";
import { h } from "../apps/html.ts";
import { currentUser } from "../documents/users.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";

let random = xoroshiro128plus(Math.floor(Math.random() * 2 ** 31));

/** For tests: faces to come up next, in order, on any die that could sit on a table. */
export const dice = {
  scripted: new Array<number>(),
  /** Whether a roll with nothing scripted is an error. */
  strict: false,
  seed(seed: number): void {
    random = xoroshiro128plus(seed);
    // The first values from neighbouring seeds are alike.
    random.jump();
  },
};

function rollFace(faces: number): number {
  if (faces > 100) return uniformInt(random, 1, faces);
  const face = dice.scripted.shift();
  if (face === undefined && dice.strict) throw new Error(`A d${faces} was rolled with nothing scripted`);
  if (face !== undefined && face > faces) throw new Error(`${face} was scripted for a d${faces}`);
  return face ?? uniformInt(random, 1, faces);
}

interface Die {
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
}

/** Only v14 lets a user choose a default for every die. */
function isManual({ faces }: Die): boolean {
  const method = (key: string): unknown => getPath(settings.get("core", "diceConfiguration"), key);
  const chosen = method(`d${faces}`) || (session.generation >= 14 && method("default"));
  return chosen === "manual" && currentUser().can("MANUAL_ROLLS");
}

/** Stands in for core's window for manual rolls. As there, whatever is left blank is rolled. */
async function askFaces(formula: string, terms: Die[]): Promise<Map<Die, HTMLInputElement[]>> {
  const field = (faces: number): HTMLInputElement =>
    h("input", { type: "number", min: "1", max: String(faces), ariaLabel: `d${faces}` });
  const fields = new Map(terms.map((die) => [die, Array.from({ length: die.number }, () => field(die.faces))]));
  if (fields.size > 0) await showDialog(`Roll ${formula}`, [...fields.values()].flat(), ["Submit"]);
  return fields;
}

export class Roll {
  readonly formula: string;
  dice: Die[];
  #evaluated = false;

  constructor(formula: string) {
    this.formula = formula;
    this.dice = formula.split(" + ").map((term) => {
      const [, number, faces] = /^([1-9]\d{0,2})d([1-9]\d*)$/.exec(term) ?? [];
      if (!number) throw new Error(`The practice table rolls only plain dice, 999 at most, and not "${formula}"`);
      return { number: Number(number), faces: Number(faces), results: [] };
    });
  }

  static fromData({ formula, terms, evaluated }: { formula: string; terms: Die[]; evaluated: boolean }): Roll {
    if (!evaluated) throw new Error("A stored roll must have been evaluated");
    const roll = new Roll(formula);
    roll.dice = terms;
    roll.#evaluated = true;
    return roll;
  }

  get total(): number {
    return this.dice.flatMap(({ results }) => results).reduce((total, { result }) => total + result, 0);
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this.#evaluated) throw new Error("This Roll has already been evaluated");
    this.#evaluated = true;
    const typed = allowInteractive ? await askFaces(this.formula, this.dice.filter(isManual)) : undefined;
    for (const die of this.dice)
      die.results = Array.from({ length: die.number }, (_, index) => ({
        result: typed?.get(die)?.[index]?.valueAsNumber || rollFace(die.faces),
        active: true,
      }));
    return this;
  }

  toJSON(): object {
    const terms = this.dice.map((die) => ({
      class: "Die",
      options: { flavor: null },
      evaluated: this.#evaluated,
      modifiers: [],
      ...die,
    }));
    return {
      class: "Roll",
      options: {},
      dice: [],
      formula: this.formula,
      terms,
      total: this.total,
      evaluated: this.#evaluated,
    };
  }
}
