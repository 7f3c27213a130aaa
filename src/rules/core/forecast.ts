import { SIDES, type Fighter, type Item, type Side } from "./fighter.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { everyone, fighterOf, sideOf } from "./scene.ts";
import { seeded } from "./seeded.ts";
import { byTemperament, playOut } from "./simulate.ts";
import { FATES, type Fate, type Random } from "./tactics.ts";
import { copy } from "./values.ts";

export const FIGHTS = 10_000;

export interface Outlook {
  fights: number;
  /** `margin` is half the width of a 95% interval. */
  sides: { side: Side; chance: number; margin: number }[];
  undecided: number;
  fates: { fighter: string; chances: Record<Fate, number> }[];
  /** By the round in which it ended, the chance of each decided fight. */
  lengths: { round: number; chance: number }[];
}

/** Wilson's interval, which stays honest near 0% and 100%, measured to its further end. */
export function marginOfError(chance: number, fights: number): number {
  const z = 1.96;
  const spread = (z * z) / fights;
  const centre = (chance + spread / 2) / (1 + spread);
  return Math.abs(centre - chance) + (z * Math.sqrt((chance * (1 - chance) + spread / 4) / fights)) / (1 + spread);
}

/** What no rule changes is shared between the copies. That is so of skills and traits, unless they may have uses to count. */
function freshScene<T extends Types>({ fight, fighters, options, map, time }: Scene<T>): Scene<T> {
  const fresh: Record<string, Fighter<T>> = {};
  for (const fighter of Object.values(fighters)) {
    const { id, pc, disposition, sidelined, temperament, speed, life, creature, stats, items, powers } = fighter;
    const { weapon, armor, shield, skill, trait, spell, gear } = items;
    const own = {
      weapon: weapon.map(freshItem),
      armor: armor.map(freshItem),
      shield: shield.map(freshItem),
      skill: powers ? skill.map(freshItem) : skill,
      trait: powers ? trait.map(freshItem) : trait,
      spell: spell.map(freshItem),
      gear: gear.map(freshItem),
    };
    const [extras, effects] = [fighter.extras?.map(freshItem), fighter.effects && { ...fighter.effects }];
    fresh[id] = {
      id,
      pc,
      disposition,
      sidelined,
      temperament,
      speed,
      life,
      creature,
      stats: copy(stats),
      items: own,
      powers,
      extras,
      load: fighter.load,
      effects,
    };
  }
  return { fight: copy(fight), fighters: fresh, options, map, time, log: [] };
}

function freshItem<S>({ id, key, consumable, range, equipped, quantity, natural, used, stats }: Item<S>): Item<S> {
  return { id, key, consumable, range, equipped, quantity, natural, used, stats: copy(stats) };
}

function add<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/**
 * Plays one scene over and over. The same seed gives the same figures, however the work is sliced. It ignores walls,
 * since nobody in it could find a way round one.
 */
export class Forecast<T extends Types> {
  fights = 0;
  readonly #ruleset: Ruleset<T>;
  readonly #start: Scene<T>;
  readonly #random: Random;
  readonly #wins = new Map<Side | null, number>();
  readonly #lengths = new Map<number, number>();
  readonly #fates: Map<string, Map<Fate, number>>;

  constructor(ruleset: Ruleset<T>, start: Scene<T>, seed: number) {
    this.#ruleset = ruleset;
    this.#start = copy({ ...start, map: start.map && { ...start.map, walls: [] }, log: [] });
    this.#random = seeded(seed);
    this.#fates = new Map(everyone(start).map((id) => [id, new Map()]));
  }

  playOne(): void {
    const scene = freshScene(this.#start);
    const victor = playOut(this.#ruleset, scene, byTemperament(this.#ruleset, this.#random), this.#random);
    this.fights++;
    add(this.#wins, victor);
    if (victor) add(this.#lengths, scene.fight.round);
    for (const [id, fates] of this.#fates) {
      const fighter = fighterOf(scene, id);
      add(fates, fighter.life === "alive" ? this.#ruleset.fate(fighter) : "dead");
    }
  }

  get outlook(): Outlook {
    const { fights } = this;
    const share = (count = 0): number => count / Math.max(1, fights);
    const sides = SIDES.filter((side) => everyone(this.#start).some((id) => sideOf(this.#start, id) === side));
    const none: Record<Fate, number> = { unhurt: 0, hurt: 0, down: 0, maimed: 0, dead: 0 };
    return {
      fights,
      sides: sides.map((side) => {
        const chance = share(this.#wins.get(side));
        return { side, chance, margin: fights > 0 ? marginOfError(chance, fights) : 1 };
      }),
      undecided: share(this.#wins.get(null)),
      fates: [...this.#fates].map(([fighter, counts]) => ({
        fighter,
        chances: FATES.reduce((chances, fate) => ({ ...chances, [fate]: share(counts.get(fate)) }), none),
      })),
      lengths: [...this.#lengths]
        .toSorted(([a], [b]) => a - b)
        .map(([round, count]) => ({ round, chance: share(count) })),
    };
  }
}
