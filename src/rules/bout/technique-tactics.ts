import { fighterOf, footingOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import { aimCost, likelyGuard, type Aim, type Pairing } from "./aim.ts";
import { armorAt, weaponInHand } from "./battlefield.ts";
import { boundedTn, chancePerDie } from "./checks.ts";
import { profileOf, strokeWith } from "./fighter.ts";
import { fullPool, poolLeft } from "./pools.ts";
import type { Technique } from "./sheet.ts";
import { armorShare, checkTechnique, daggerOf, DISARMING_MARGIN, strokeFor, TERMS } from "./techniques.ts";
import type { Scene } from "./types.ts";

/** Fewer dice lose the initiative more often, so a technique must promise this many more levels than a plain blow. */
const WORTH_THE_DICE = 1;

/** A blow that armour takes this many levels from, after the weapon's bonus, is not worth making. */
const FOILED = -4;

/** A chance of a wound of this level is taken at once, in place of wrestling for a better one. */
const TELLING = 2;

/** Nobody stays in a hold with an armed foe whose pool is larger by this many dice. */
const OUTMATCHED = 4;

/** A technique with its figures, and the successes to be expected if the rest of the pool goes into it. */
type Weighed = Aim & { successes: number };

function weigh(scene: Scene, { fighter, target }: Pairing, { zone }: Aim, technique: Technique): Weighed | null {
  if (checkTechnique(scene, fighter, target, technique)) return null;
  const { weapon, figures } = strokeFor(scene, fighter, technique);
  const { tn, bonus, type } = strokeWith(fighterOf(scene, fighter), weapon, figures);
  if (tn === null) return null;
  const edge = bonus - Math.floor(armorShare({ technique }) * armorAt(scene, target, zone, type));
  const aim = { stroke: TERMS[technique].stroke, zone, chance: chancePerDie(boundedTn(tn)), edge, technique };
  const dice = poolLeft(scene, fighter) - aimCost(scene, fighter, target, aim);
  return dice > 0 ? { ...aim, successes: dice * aim.chance } : null;
}

/** The technique that gets round armour, if it promises a worse wound than the `plain` blow does. */
export function roundArmor(scene: Scene, pair: Pairing, plain: Aim): Weighed | null {
  const { fighter, target } = pair;
  if (pair.shot || scene.fight.practice) return null;
  const profile = profileOf(weaponInHand(scene, fighter));
  if (profile.ignoresArmor || armorAt(scene, target, plain.zone, profile[plain.stroke].type) === 0) return null;
  const ways = (["findGap", "halfSword"] as const).flatMap((each) => weigh(scene, pair, plain, each) ?? []);
  const way = best(ways, ({ successes, edge }) => successes + edge);
  const usual = (poolLeft(scene, fighter) - aimCost(scene, fighter, target, plain)) * plain.chance + plain.edge;
  return way && way.successes + way.edge >= usual + WORTH_THE_DICE ? way : null;
}

/** A hold suits someone who has a dagger, unless the foe has one too and many more dice. */
function suitsHold(scene: Scene, { fighter, target }: Pairing): boolean {
  if (!daggerOf(scene, fighter)) return false;
  return !daggerOf(scene, target) || fullPool(scene, target) - fullPool(scene, fighter) < OUTMATCHED;
}

/** What to do in place of a `plain` blow at close quarters, if anything. Against a foe with no armour, it is only to break free. */
export function chooseTechnique(scene: Scene, pair: Pairing, plain: Aim): Aim | null {
  const { fighter, target } = pair;
  if (pair.shot) return null;
  const round = roundArmor(scene, pair, plain);
  if (footingOf(scene, fighter).grips.includes(target)) {
    const stays = suitsHold(scene, pair) || weaponInHand(scene, fighter)?.stats.hands === 0;
    return (stays ? null : weigh(scene, pair, plain, "breakFree")) ?? round;
  }
  if (plain.edge > FOILED || scene.fight.practice || round?.technique === "findGap") return round;
  const guard = likelyGuard(scene, target);
  if (round && round.successes - guard + round.edge >= TELLING) return round;
  if (suitsHold(scene, pair)) return weigh(scene, pair, plain, "grapple") ?? round;
  if (round) return round;
  if (daggerOf(scene, fighter)) return weigh(scene, pair, plain, "throw");
  if (poolLeft(scene, fighter) * plain.chance - guard + plain.edge >= 1) return null;
  const likely = (technique: Technique, margin: number): Aim | null => {
    const way = weigh(scene, pair, plain, technique);
    return way && way.successes - guard >= margin ? way : null;
  };
  return likely("beat", DISARMING_MARGIN) ?? likely("throw", 1);
}
