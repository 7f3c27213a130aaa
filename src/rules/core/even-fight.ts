import type { Crew, Trial } from "./crew.ts";
import { sum } from "./dice.ts";
import { setScene } from "./engine.ts";
import { SIDES, type Fighter } from "./fighter.ts";
import { FIGHTS } from "./forecast.ts";
import { feetBetween, overlap, type Body } from "./ground/bodies.ts";
import { bodyOf } from "./ground/distance.ts";
import { neighbours } from "./ground/grid.ts";
import type { BattleMap, Spot } from "./ground/map.ts";
import type { Tally } from "./outlook.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { areFoes, everyone, fighterOf, isPresent, sideOf } from "./scene.ts";
import { best, copy, LIMITS } from "./values.ts";

/** Finds how many of one kind of foe would give the party, who are the friendly side, an even chance. */

const MOST_ADDED = 20;
const ROUGHLY = { fights: FIGHTS, margin: 0.05 };

/** Foes who are alike. Any that are added are copies of `model`, which has the id of the one whom they start beside. */
export interface Kind {
  ids: string[];
  model: Fighter<Types>;
}

export interface EvenFight {
  /** How many more of the foe. It is negative for fewer. */
  change: number;
  /** The party's share of the decided fights with that many. */
  chance: number;
  /** False if no number that was tried tips the odds. `change` is then the furthest that was tried. */
  found: boolean;
}

/** The ids of the most numerous of the party's foes who are still fighting. Those with the same `kindOf` are alike. */
export function commonestFoes(rules: Ruleset<Types>, scene: Scene<Types>, kindOf: (id: string) => unknown): string[] {
  const fighting = everyone(scene).filter((id) => isPresent(scene, id) && rules.able(fighterOf(scene, id)));
  const foes = fighting.filter((id) => sideOf(scene, id) !== "friendly");
  const kinds = foes.map((id) => foes.filter((other) => kindOf(other) === kindOf(id) && !areFoes(scene, id, other)));
  return foes.length < fighting.length ? (best(kinds, ({ length }) => length) ?? []) : [];
}

/** The free spots that are nearest to a fighter, and no nearer than that fighter to anyone whom they are fighting. */
function spotsNear(scene: Scene<Types>, { grid }: BattleMap, id: string, wanted: number): Spot[] {
  const start = bodyOf(scene, id);
  if (!start) return [];
  const bodiesOf = (ids: string[]): Body[] => ids.flatMap((each) => bodyOf(scene, each) ?? []);
  const [taken, foes] = [
    bodiesOf(everyone(scene)),
    bodiesOf(everyone(scene).filter((each) => areFoes(scene, id, each))),
  ];
  const gap = (body: Body): number => Math.min(...foes.map((foe) => feetBetween(grid, body, foe)));
  const [found, tried]: [Spot[], Spot[]] = [[], [start.spot]];
  for (const spot of tried) {
    const body = { token: start.token, spot };
    if (found.length === wanted) break;
    if (gap(body) >= gap(start) && !taken.some((other) => overlap(grid, body, other))) {
      found.push(spot);
      taken.push(body);
    }
    for (const step of neighbours(grid)) {
      const [x, y] = [Math.round(spot[0] + step.x), Math.round(spot[1] + step.y)];
      if (!tried.some((old) => Math.hypot(old[0] - x, old[1] - y) < grid.size / 3)) tried.push([x, y, spot[2]]);
    }
  }
  return found;
}

export function withMore(
  rules: Ruleset<Types>,
  start: Scene<Types>,
  { ids, model }: Kind,
  change: number,
): Scene<Types> {
  const { fight, fighters, options, map, time } = copy(start);
  const gone = ids.slice(ids.length + change);
  const disposition = sideOf(start, model.id);
  const added = Array.from({ length: Math.max(0, change) }, (_, index) => ({
    ...copy(model),
    id: `${model.id}+${index}`,
    disposition,
  }));
  const spots = map ? spotsNear(start, map, model.id, added.length) : [];
  const tokens = { ...map?.tokens };
  for (const [index, { id }] of added.entries()) {
    const [token, spot, place] = [tokens[model.id], spots[index], fight.ground.at[model.id]];
    if (token && spot) tokens[id] = { ...token, spot };
    if (place !== undefined) fight.ground.at[id] = place;
  }
  const kept = Object.values(fighters).filter(({ id }) => !gone.includes(id));
  return setScene(rules, [...kept, ...added], options, fight, map && { ...map, tokens }, time);
}

function partysShare({ wins }: Tally): number {
  return sum(wins) > 0 ? (wins[SIDES.indexOf("friendly")] ?? 0) / sum(wins) : 0.5;
}

/** `tally` is the forecast as things stand. Steps double until the odds tip, and are then halved. */
export async function evenFight(
  crew: Crew,
  rules: Ruleset<Types>,
  trial: Trial,
  tally: Tally,
  kind: Kind,
): Promise<EvenFight> {
  const { scene } = trial;
  const tryOut = async (change: number): Promise<EvenFight> => {
    const played = await crew.run({ ...trial, scene: withMore(rules, scene, kind, change) }, ROUGHLY);
    return { change, chance: partysShare(played), found: true };
  };
  let near: EvenFight = { change: 0, chance: partysShare(tally), found: true };
  const isWinning = near.chance > 0.5;
  const foes = everyone(scene).filter((id) => isPresent(scene, id) && sideOf(scene, id) !== "friendly");
  const room = isWinning
    ? Math.min(MOST_ADDED, LIMITS.fighters - everyone(scene).length)
    : Math.min(kind.ids.length, foes.length - 1);
  let far: EvenFight | undefined;
  while (!crew.isDismissed && (far ? Math.abs(far.change - near.change) > 1 : Math.abs(near.change) < room)) {
    const further = Math.min(room, 2 * Math.abs(near.change) || 1) * (isWinning ? 1 : -1);
    const tried = await tryOut(far ? Math.trunc((near.change + far.change) / 2) : further);
    if (tried.chance > 0.5 === isWinning) near = tried;
    else far = tried;
  }
  if (!far) return { ...near, found: Math.abs(near.chance - 0.5) <= ROUGHLY.margin };
  return Math.abs(far.chance - 0.5) < Math.abs(near.chance - 0.5) ? far : near;
}
