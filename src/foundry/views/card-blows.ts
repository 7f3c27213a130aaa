import type { PartName } from "../../rules/core/creatures/body-plans.ts";

/** The blows on a card, in terms that all rulesets share. The card's leading sentence is made from the gravest of them. */

const FOILED = ["missed", "dodged", "parried", "blocked", "foiled", "tied"] as const;

/** What a blow has come to, from the least to the gravest. */
const RESULTS = [
  "pending",
  ...FOILED,
  "hit",
  "harmless",
  "light",
  "wound",
  "deep",
  "maimed",
  "down",
  "spared",
  "severed",
  "doomed",
  "dead",
] as const;
export type Result = (typeof RESULTS)[number];

/** What does the harm. */
export type Means = "edge" | "point" | "blunt" | "missile" | "natural" | "magic" | "bleeding";

export interface Blow {
  /** The fighter whom it is aimed at. */
  at: string;
  /** The attacker, if the card has one. */
  by?: string;
  /** The name of the attacker's weapon, or of the spell or effect. */
  using?: string;
  /** Where the rules leave this out, it is guessed from the weapon's name. */
  means?: Means;
  /** Whether the rules say that it was struck at close quarters. */
  melee?: boolean;
  /** How bad it is if it does any harm, where that is known before the damage. */
  force?: Result;
  part?: PartName;
  result: Result;
  /** Chooses among the sentences for its result. */
  seed: number;
}

function rank({ result }: Pick<Blow, "result">): number {
  return RESULTS.indexOf(result);
}

/** The first of the gravest. */
export function gravest(blows: readonly Blow[]): Blow | undefined {
  return blows.toSorted((a, b) => rank(b) - rank(a))[0];
}

function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

export class Blows {
  readonly all: Blow[] = [];
  #seed = 0;

  /** Takes in an event's dice and figures. A sentence depends on those before it alone, so later events don't reword it. */
  stir(event: unknown): void {
    for (const number of numbersIn(event)) this.#seed = (this.#seed * 31 + Math.abs(Math.round(number)) + 1) % 65_521;
  }

  begin(blow: Omit<Blow, "result" | "seed">): Blow {
    const begun: Blow = { ...blow, result: "pending", seed: this.#seed };
    this.all.push(begun);
    return begun;
  }

  /** The latest blow at this fighter that has not been foiled. */
  at(fighter: string): Blow | undefined {
    return this.all.findLast(({ at, result }) => at === fighter && !FOILED.some((each) => each === result));
  }

  /** Says how bad the latest blow at this fighter will be, if it does any harm. */
  expect(fighter: string, force: Result): void {
    const blow = this.at(fighter);
    if (blow) blow.force = force;
  }

  /** Says what the latest blow at this fighter has come to, unless it has already come to worse. */
  land(fighter: string, result: Result, part?: PartName): void {
    this.#raise(this.at(fighter) ?? this.begin({ at: fighter }), result, part);
  }

  /** For the GM's word on an injury, which may come after other blows. */
  settle(fighter: string, result: Result, part?: PartName): void {
    this.#raise(gravest(this.all.filter(({ at }) => at === fighter)) ?? this.begin({ at: fighter }), result, part);
  }

  /** A death, or the GM's word on one. */
  decide(fighter: string, life: "doomed" | "dead" | "spared"): void {
    const doomed = this.all.find(({ at, result }) => at === fighter && result === "doomed");
    if (doomed) doomed.result = life;
    else this.land(fighter, life);
  }

  #raise(blow: Blow, result: Result, part?: PartName): void {
    if (part) blow.part = part;
    if (rank({ result }) > rank(blow)) Object.assign(blow, { result, seed: this.#seed });
  }
}
