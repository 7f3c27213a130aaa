import { creatureOf } from "../core/creatures/creature.ts";
import type { Turn } from "./state.ts";
import type { Fighter, Weapon } from "./types.ts";

/** A creature's first attack in its turn takes an action, and brings its others with it for nothing. */

/** The attacks that are already paid for. */
export function furtherAttacks({ further }: Turn): number {
  return further?.left ?? 0;
}

export function canAttack(turn: Turn): boolean {
  return turn.actions > 0 || furtherAttacks(turn) > 0;
}

/** How many would be left for nothing, if it attacked now. */
export function attacksAfterNext(fighter: Fighter, turn: Turn): number {
  if (turn.further) return Math.max(0, turn.further.left - 1);
  return turn.extra ? 0 : creatureOf(fighter).attacks - 1;
}

export function countAttack(fighter: Fighter, turn: Turn, weapon: string | null): void {
  const left = attacksAfterNext(fighter, turn);
  if (left === 0 && !turn.further) return;
  const { weapons = [], onto = null } = turn.further ?? {};
  turn.further = { left, weapons: [...weapons, weapon], onto: left > 0 ? onto : null };
}

/** Those of these weapons that it has used least in this turn. Fists take no turn while there is anything better. */
export function nextInTurn<Arms extends Weapon | null>(turn: Turn | null, weapons: Arms[]): Arms[] {
  const used = turn?.further?.weapons;
  if (!used) return weapons;
  const uses = (weapon: Arms): number =>
    weapon && weapon.stats.die > 1 ? used.filter((id) => id === weapon.id).length : Infinity;
  const fewest = Math.min(...weapons.map(uses));
  return weapons.filter((weapon) => uses(weapon) === fewest);
}
