import { SIDES, type Fighter, type Item } from "./fighter.ts";
import { count, emptyTally, outlookOf, type Outlook, type Tally } from "./outlook.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { everyone, fighterOf } from "./scene.ts";
import { seeded } from "./seeded.ts";
import { byTemperament, playOut } from "./simulate.ts";
import { FATES } from "./tactics.ts";
import { copy } from "./values.ts";

export const FIGHTS = 10_000;

/** It is odd, so no two fights of one forecast have the same seed, and large, so neighbouring seeds share no fights. */
const STRIDE = 0x9e3779b9;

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

/** A scene as a forecast plays it: a copy without walls, since nobody in a forecast could find a way round one. */
export function withoutWalls<T extends Types>(scene: Scene<T>): Scene<T> {
  const { fight, fighters, options, map, time } = scene;
  return copy({ fight, fighters, options, map: map && { ...map, walls: [] }, time, log: [] });
}

/**
 * Plays one scene over and over. Each fight's dice follow from the seed and the fight's number alone, so the figures are
 * the same however the fights are shared out. `first` is the number of the fight to begin with.
 */
export class Forecast<T extends Types> {
  readonly tally: Tally = emptyTally();
  readonly #ruleset: Ruleset<T>;
  readonly #start: Scene<T>;
  readonly #seed: number;

  constructor(ruleset: Ruleset<T>, start: Scene<T>, seed: number, first = 0) {
    this.#ruleset = ruleset;
    this.#start = withoutWalls(start);
    this.#seed = seed + Math.imul(first, STRIDE);
  }

  get fights(): number {
    return this.tally.fights;
  }

  playOne(): void {
    const [scene, { tally }] = [freshScene(this.#start), this];
    const random = seeded((this.#seed + Math.imul(tally.fights++, STRIDE)) | 0);
    const victor = playOut(this.#ruleset, scene, byTemperament(this.#ruleset, random), random);
    if (victor) count(tally.wins, SIDES.indexOf(victor));
    if (victor) count(tally.lengths, scene.fight.round);
    for (const [place, id] of everyone(scene).entries()) {
      const fighter = fighterOf(scene, id);
      const fate = fighter.life === "alive" ? this.#ruleset.fate(fighter) : "dead";
      count(tally.fates, place * FATES.length + FATES.indexOf(fate));
    }
  }

  get outlook(): Outlook {
    return outlookOf(this.#start, this.tally);
  }
}
