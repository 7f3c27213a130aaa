import type { Power } from "../core/fighter.ts";
import { REACH } from "../core/ground/bodies.ts";
import { inReach, isSpread } from "../core/ground/distance.ts";
import { modifierTo } from "../core/magic/modifiers.ts";
import { usablePowers } from "../core/magic/powers.ts";
import { chooseUse } from "../core/magic/tactics.ts";
import type { Aim } from "../core/magic/terms.ts";
import type { TurnAction } from "./answers.ts";
import { bandBetween, isMeleeBand } from "./battlefield.ts";
import { MAGIC } from "./magic.ts";
import { attacksAfterNext } from "./several-attacks.ts";
import type { Situation } from "./situation.ts";
import { closingOn } from "./tactics-ground.ts";
import type { Fighter } from "./types.ts";
import { actionFor, checkBand } from "./uses.ts";
import { isMissile } from "./weapons.ts";

/** What an NPC does with its spells and potions. */

/** What a point of a blow's average damage is worth, beside harm that can be neither blocked nor dodged. */
const WORTH_OF_DAMAGE = 0.2;

/** A further attack has no Hit Dice behind it, and may find nobody left to strike. */
const WORTH_OF_FURTHER = 0.25;

/** Someone with nothing to strike at still keeps a use that would do next to nothing. */
const WORTH_OF_WAITING = 0.2;

/** The greatest range at which this fighter can harm a foe with a spell, or 0 for someone who is no caster. */
export function spellRange(fighter: Fighter): number {
  if (!fighter.powers) return 0;
  const bolts = usablePowers(fighter).filter(
    ({ type, use }) =>
      type === "spell" &&
      use.targets !== "self" &&
      use.range > REACH &&
      use.success.some(({ kind }) => kind === "harm"),
  );
  return Math.max(0, ...bolts.map(({ use }) => use.range));
}

function canStrike(now: Situation, target: string): boolean {
  const { scene, id, held } = now;
  if (held.some(isMissile)) return true;
  if (!isSpread(scene)) return isMeleeBand(bandBetween(scene, id, target));
  return inReach(scene, id, target) || closingOn(now, target) !== undefined;
}

function worthOfAttack(now: Situation, target: string | undefined): number {
  const { fighter, held } = now;
  if (target === undefined || !canStrike(now, target)) return WORTH_OF_WAITING;
  const averages = held.map(
    ({ id, stats }) => (stats.die + 1) / 2 + stats.bonus + modifierTo(fighter, "damage", { weapon: id }),
  );
  const blow = WORTH_OF_DAMAGE * (Math.max(1, ...averages) + fighter.stats.damageModifier);
  return Math.max(WORTH_OF_WAITING, blow * (1 + WORTH_OF_FURTHER * attacksAfterNext(fighter, now.turn)));
}

function using({ legal }: Situation, { id, type }: Power, aim: Aim): TurnAction | undefined {
  return legal({ action: actionFor(type), item: id, target: null, note: "", aim });
}

/** The use that is worth more than attacking the target, if one is. Someone who is `leaving` takes any way out first. */
export function bestUse(now: Situation, target: string | undefined, leaving: boolean): TurnAction | undefined {
  const { scene, id, fighter, turn } = now;
  if (!fighter.powers || turn.actions === 0) return undefined;
  const powers = usablePowers(fighter);
  if (powers.length === 0) return undefined;
  const escape = powers.find(({ use }) => use.targets === "self" && use.success.some(({ kind }) => kind === "getAway"));
  if (leaving && escape) return using(now, escape, { targets: [] });
  const chosen = chooseUse(MAGIC, scene, id, () => worthOfAttack(now, target));
  if (!chosen) return undefined;
  const { power, aim } = chosen;
  return using(now, power, {
    ...aim,
    targets: aim.targets.filter((each) => !checkBand(scene, id, power.use.range, each)),
  });
}
