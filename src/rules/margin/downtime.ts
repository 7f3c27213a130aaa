import type { Rolling } from "../core/dice.ts";
import { brokenAmong, carersIn, type Recovery } from "../core/downtime.ts";
import { fighterOf } from "../core/scene.ts";
import { poolOf } from "./checks.ts";
import { bleedsOf, isAiling, woundsLeft } from "./fighter.ts";
import { margin } from "./index.ts";
import { averageOf } from "./odds.ts";
import { heal, passRound, rest, treat, TREATMENT } from "./recovery.ts";
import type { Margin, Scene } from "./types.ts";

const SECONDS_PER_ROUND = 6;
const ROUNDS_OF_TREATMENT = 100;

function isPatient(scene: Scene, id: string): boolean {
  const fighter = fighterOf(scene, id);
  return fighter.life === "alive" && isAiling(fighter);
}

/** Each round, every carer makes one check for whoever is then worst off, the ablest carer first, and then the rest bleed. */
function* treatAll(scene: Scene, patients: string[]): Rolling {
  const ability = (id: string): number => averageOf(poolOf(scene, id, TREATMENT));
  const peril = (id: string): number => 4 * bleedsOf(fighterOf(scene, id)) - woundsLeft(fighterOf(scene, id));
  const waiting = (): string[] => patients.filter((id) => isPatient(scene, id)).toSorted((a, b) => peril(b) - peril(a));
  for (let round = 0; round < ROUNDS_OF_TREATMENT && waiting().length > 0; round++) {
    for (const carer of carersIn(margin, scene).toSorted((a, b) => ability(b) - ability(a))) {
      const [patient] = waiting();
      if (patient !== undefined) yield* treat(scene, carer, patient, 0);
    }
    for (const id of waiting()) yield* passRound(scene, id);
  }
}

export const recovery: Recovery<Margin> = {
  rules: margin,
  comforts: [],
  nightsToHeal: 1,
  isHurt: ({ stats }) => stats.woundsLost > 0,
  isWeary: ({ stats }) => stats.stunLost > 0 || stats.unconscious,
  treat: treatAll,
  *bleed(scene, id, seconds) {
    for (let left = seconds; left >= SECONDS_PER_ROUND && isPatient(scene, id); left -= SECONDS_PER_ROUND)
      yield* passRound(scene, id);
  },
  heal: (scene, id, times) => heal(scene, id, { sides: 2, faces: [], plus: times }, "wounds"),
  rest,
  damaged: ({ items }) => [
    ...brokenAmong(items.weapon, "broken"),
    ...items.armor
      .filter(({ natural, stats }) => !natural && stats.wear > 0)
      .map((item) => ({ item, repair: () => void (item.stats.wear = 0) })),
  ],
};
