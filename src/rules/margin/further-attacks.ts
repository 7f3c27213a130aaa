import { creatureOf } from "../core/creatures/creature.ts";
import type { ActionOf } from "./answers.ts";
import { checkWeapon, weaponStats } from "./hands.ts";
import type { Fighter } from "./types.ts";

/** A creature that has several attacks makes them all with the first Attack that it declares in a round. */

export interface FurtherAttack {
  target: string;
  weapon: string | null;
}

/** How many attacks follow the first. */
export function furtherCount(fighter: Fighter): number {
  return creatureOf(fighter).attacks - 1;
}

/** A blow is followed by the other natural weapons in turn. A shot, or a blow with no others to follow it, is repeated. */
export function furtherAttacks(fighter: Fighter, { target, weapon, further }: ActionOf<"attack">): FurtherAttack[] {
  const count = furtherCount(fighter);
  const shoots = weaponStats(fighter, weapon).kind === "missile";
  const others = fighter.items.weapon.filter(
    ({ id, stats }) => !shoots && stats.kind === "natural" && id !== weapon && !checkWeapon(fighter, id),
  );
  const targets = further?.slice(0, count) ?? Array.from({ length: count }, () => target);
  return targets.map((each, place) => ({ target: each, weapon: others[place % others.length]?.id ?? weapon }));
}
