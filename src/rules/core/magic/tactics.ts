import type { Power } from "../fighter.ts";
import { isSpread } from "../ground/distance.ts";
import type { Scene, Types } from "../ruleset.ts";
import { areFoes, everyone, fighterOf, isPresent, knowsOf } from "../scene.ts";
import { best } from "../values.ts";
import { checkTarget, coversArea, targetsOf } from "./aiming.ts";
import type { Magic } from "./contract.ts";
import { effectKey, isHarmful } from "./effects.ts";
import { chanceOfImpact } from "./outcomes.ts";
import { impactOf, usablePowers } from "./powers.ts";
import type { Aim, ModifierTarget, Outcome } from "./terms.ts";

/** How an NPC weighs its spells and potions. Worth is counted in plain attacks by an ordinary soldier. */

/** Few fights leave a timed outcome more rounds than this to work in. */
const USEFUL_ROUNDS = 4;

/** What a point of each is worth for one round. */
const POINT: Record<ModifierTarget, number> = {
  attack: 0.2,
  defence: 0.15,
  damage: 0.15,
  armor: 0.15,
  initiative: 0.03,
  checks: 0.02,
  morale: 0.02,
  speed: 0.01,
};

/** Nobody spends an action to heal less than this share of their health. */
const WORTH_HEALING = 0.4;

const SETBACKS = { prone: -0.5, offGuard: -0.4, disarm: -0.7, breakWeapon: -0.9, asleep: -2.5, kill: -4, getAway: 0 };

function roundsOf({ kind, lasts, count }: Outcome): number {
  if (kind === "harmEachRound" || lasts === "rounds") return Math.min(count, USEFUL_ROUNDS);
  return lasts === "roll" ? 1 : USEFUL_ROUNDS;
}

/** How good an outcome is for the one whom it befalls. */
function worthTo<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  outcome: Outcome,
  source: string,
): number {
  const fighter = fighterOf(scene, id);
  const { kind, level, pierces, target, amount } = outcome;
  const hurt = 1 - magic.health(fighter);
  if (kind === "heal") return hurt < WORTH_HEALING ? 0 : hurt * (1 + level / 2);
  if (kind === "stanch") return magic.ailing(fighter) ? 0.8 : 0;
  if (kind === "cure") return Object.values(fighter.effects ?? {}).some(isHarmful) ? 1.2 : 0;
  if (kind === "harm") return -0.55 * level * (pierces ? 1.25 : 1);
  if (kind === "extraAction") return 0.9;
  if (kind !== "modifier" && kind !== "harmEachRound") return SETBACKS[kind];
  if (fighter.effects?.[effectKey(source)]) return 0;
  if (kind === "harmEachRound") return -0.35 * level * roundsOf(outcome);
  const counts = !magic.idle.includes(target) && (target !== "speed" || isSpread(scene));
  return counts ? Math.max(-6, Math.min(6, amount)) * POINT[target] * roundsOf(outcome) : 0;
}

/** How good it is for the user's side that a power should fall on this target. */
export function worthOn<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  power: Power,
  target: string,
): number {
  const [impact, isFoe, standing] = [impactOf(power), areFoes(scene, id, target), magic.isStanding(scene, target)];
  const total = (outcomes: readonly Outcome[]): number =>
    outcomes.reduce((sum, outcome) => {
      const helpsFallen = outcome.kind === "heal" || outcome.kind === "stanch" || outcome.kind === "cure";
      const worth = worthTo(magic, scene, target, outcome, power.name);
      // The fallen have no use for a boon, and harming a fallen foe wins nothing.
      return sum + (standing || helpsFallen || (worth < 0 && !isFoe) ? worth : 0);
    }, 0);
  const [success, failure] = [total(impact.success), total(impact.failure)];
  if (success === 0 && failure === 0) return 0;
  const chance = chanceOfImpact(magic, scene, target, impact, { fighter: id, spell: power.type === "spell" });
  const worth = chance * success + (1 - chance) * failure;
  // A hurt foe is the better target, and a friend who is caught in a blast counts double.
  if (isFoe) return -worth * (1.2 - 0.2 * magic.health(fighterOf(scene, target)));
  return worth < 0 ? 2 * worth : worth;
}

export interface PlannedUse {
  power: Power;
  aim: Aim;
  worth: number;
}

/** The best way to aim a power, among the fighters that its user knows of. Its worth may be 0 or less. */
export function planUse<T extends Types>(magic: Magic<T>, scene: Scene<T>, id: string, power: Power): PlannedUse {
  const { use } = power;
  const known =
    use.targets === "self"
      ? [id]
      : everyone(scene).filter((each) => isPresent(scene, each) && knowsOf(scene, id, each));
  const worths = new Map(known.map((each) => [each, worthOn(magic, scene, id, power, each)]));
  const worthOf = (targets: readonly string[]): number =>
    targets.reduce((sum, each) => sum + (worths.get(each) ?? 0), 0);
  const inRange = known.filter((each) => !checkTarget(scene, id, use, each));
  const cast = power.type === "spell" ? (magic.chanceToCast?.(scene, id, power, 0) ?? 1) : 1;
  if (coversArea(scene, id, use)) {
    const plans = inRange.map((centre) => {
      const aim = { targets: [centre] };
      return { power, aim, worth: cast * worthOf(targetsOf(scene, id, power, aim)) };
    });
    return best(plans, ({ worth }) => worth) ?? { power, aim: { targets: [] }, worth: 0 };
  }
  const targets = inRange
    .toSorted((a, b) => worthOf([b]) - worthOf([a]))
    .filter((each, index) => index === 0 || worthOf([each]) > 0)
    .slice(0, use.targets === "one" ? 1 : use.most);
  return { power, aim: { targets }, worth: cast * worthOf(targets) };
}

/** Many carry a healing that nobody on their side needs yet, which is much quicker to see than to plan for. */
function isNeedless<T extends Types>(magic: Magic<T>, scene: Scene<T>, id: string, { use }: Power): boolean {
  if (use.failure.length > 0 || use.success.some(({ kind }) => kind !== "heal")) return false;
  const isHurt = (other: string): boolean => 1 - magic.health(fighterOf(scene, other)) >= WORTH_HEALING;
  return use.targets === "self"
    ? !isHurt(id)
    : !everyone(scene).some((other) => !areFoes(scene, id, other) && isHurt(other));
}

/**
 * The use that is most worth this fighter's action, if any is worth more than `otherwise`: what they would do without it.
 * That is 1 for an ordinary attack, and less for a feeble one or for someone who can't reach a foe.
 */
export function chooseUse<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  otherwise = (): number => 1,
): PlannedUse | null {
  const fighter = fighterOf(scene, id);
  if (!fighter.powers) return null;
  const plans = usablePowers(fighter)
    .filter((power) => !isNeedless(magic, scene, id, power))
    .map((power) => planUse(magic, scene, id, power));
  const chosen = best(plans, ({ worth }) => worth);
  return chosen && chosen.worth > 0 && chosen.worth > otherwise() ? chosen : null;
}
