import type { Action } from "../../../rules/clash/answers.ts";
import { isStanding, knownFoes, meleeWeapon, standing, weaponsInHand } from "../../../rules/clash/battlefield.ts";
import { usables } from "../../../rules/clash/cards.ts";
import { isMelee } from "../../../rules/clash/fighter.ts";
import { shouldRunAt } from "../../../rules/clash/ground-tactics.ts";
import { isPinned } from "../../../rules/clash/position.ts";
import { feetToClose, hasRun, shortOf } from "../../../rules/clash/speed.ts";
import type { Clash, Scene } from "../../../rules/clash/types.ts";
import { inReach, isSpread } from "../../../rules/core/ground/distance.ts";
import { isBarrier } from "../../../rules/core/ground/movement.ts";
import { areFoes, fighterOf, footingOf, isPresent, knowsOf } from "../../../rules/core/scene.ts";
import { refuse, type Refusal } from "../../../rules/core/values.ts";
import { byDistance } from "../../views/ground.ts";
import { shareOfFoes } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";

/** What the form for a card opens on. */

/** Why a fighter can't get at someone this round, if they can't. */
export type Hindrance = (target: string) => Refusal | null;

export function hindranceOnFoot(scene: Scene, id: string): Hindrance {
  return (target) => {
    if (inReach(scene, id, target)) return null;
    return isPinned(scene, id) ? refuse("tooFar") : shortOf(scene, id, target, feetToClose(scene, id));
  };
}

export function likelyAction(context: ViewContext<Clash>, id: string): Action {
  const { scene, target } = context;
  if (isSpread(scene) && hasRun(scene, id)) return "guard";
  const action = readiest(scene, id);
  if (action !== "melee" && action !== "shoot") return action;
  const targeted = target !== undefined && isPresent(scene, target) && areFoes(scene, id, target);
  const foes = targeted ? [target] : knownFoes(scene, id);
  if (foes.length === 0) return "guard";
  if (action === "shoot" || !isSpread(scene) || isPinned(scene, id)) return action;
  const foe = likelyFoe(context, id, foes, false, hindranceOnFoot(scene, id));
  return foe !== undefined && shouldRunAt(scene, id, foe) ? "move" : action;
}

/** What they would do with what they have in hand. */
function readiest(scene: Scene, id: string): Action {
  const { stuck, dropped, engaged } = footingOf(scene, id);
  const weapons = weaponsInHand(scene, id);
  if (engaged.length === 0 && weapons.some(({ stats }) => stats.kind === "missile")) return "shoot";
  if (weapons.some(isMelee)) return "melee";
  if (dropped.length > 0) return "recover";
  if (stuck.length > 0) return "free";
  if (sidearm(scene, id)) return "item";
  return engaged.length === 0 && usables(scene, id, "cast").length > 0 ? "cast" : "melee";
}

/** A stowed melee weapon, for someone with none in hand. */
export function sidearm(scene: Scene, id: string): string | undefined {
  const stowed = meleeWeapon(scene, id) ? [] : usables(scene, id, "item");
  return fighterOf(scene, id).items.weapon.find((weapon) => isMelee(weapon) && stowed.includes(weapon.id))?.id;
}

/** Those who pass the test, or everyone if nobody does. */
function preferably(ids: string[], test: (id: string) => boolean): string[] {
  const passing = ids.filter(test);
  return passing.length > 0 ? passing : ids;
}

/**
 * The targeted token, or whoever they are already fighting. Failing that, it is the nearest who can be got at, and when
 * all are together, each of a side takes a different foe. Nobody hidden is picked unless they are targeted.
 */
export function likelyFoe(
  context: ViewContext<Clash>,
  id: string,
  foes: string[],
  shooting: boolean,
  why: Hindrance,
): string | undefined {
  const { scene, target } = context;
  if (target !== undefined && foes.includes(target)) return target;
  const known = foes.filter((foe) => knowsOf(scene, id, foe));
  const fought = footingOf(scene, id).engaged.find((foe) => known.includes(foe));
  if (fought !== undefined) return fought;
  const up = known.filter((foe) => isStanding(scene, foe));
  const clear = (pool: string[]): string[] =>
    shooting ? preferably(pool, (foe) => footingOf(scene, foe).engaged.length === 0) : pool;
  if (!isSpread(scene)) return shareOfFoes(context, id, standing(scene), clear(up)) ?? known[0];
  const open = preferably(up, (foe) => !isBarrier(why(foe)));
  return byDistance(scene, id, clear(preferably(open, (foe) => !why(foe))))[0] ?? known[0];
}
