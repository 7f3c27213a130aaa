import { walkedBy } from "../core/ground/distance.ts";
import { SLACK } from "../core/ground/routes.ts";
import type { Footwork } from "../core/ruleset.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { isStanding } from "./battlefield.ts";
import { canWield, isRanged } from "./fighter.ts";
import { isPinned, rangeOfWeapon } from "./position.ts";
import { current } from "./round.ts";
import { feetToClose, feetToMove, speed } from "./speed.ts";
import type { Clash } from "./types.ts";
import { isAssault, readyPowers } from "./uses.ts";

export const footwork: Footwork<Clash> = {
  turnPrompts: ["card", "recard"],
  allowance(scene, id) {
    const isTheirTurn = scene.fight.state.phase === "declare" || current(scene)?.id === id;
    if (!isTheirTurn || !isStanding(scene, id)) return null;
    // Leaving a melee takes a contest, which a drag can't roll.
    if (isPinned(scene, id)) return { withAttack: 0, most: 0 };
    return { withAttack: feetToClose(scene, id), most: feetToMove(scene, id) };
  },
  dragged(scene, id) {
    if (walkedBy(scene, id) > speed(scene, id) + SLACK) footingOf(scene, id).ran = true;
  },
  range(scene, id) {
    const { stuck, dropped } = footingOf(scene, id);
    const fighter = fighterOf(scene, id);
    const usable = fighter.items.weapon.filter(
      (weapon) =>
        isRanged(weapon) &&
        canWield(fighter, weapon) &&
        !weapon.stats.destroyed &&
        ![...stuck, ...dropped].includes(weapon.id),
    );
    const ranges = readyPowers(scene, id)
      .filter(isAssault)
      .map(({ use }) => use.range);
    return Math.max(0, ...usable.map(rangeOfWeapon), ...ranges);
  },
};
