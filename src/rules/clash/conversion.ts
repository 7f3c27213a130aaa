import { hasHands } from "../core/creatures/body-plans.ts";
import { meanOf, within, type Conversion, type Monster, type MonsterAttack } from "../core/creatures/conversion.ts";
import { ATHLETICS } from "./fighter.ts";
import { FIGURES } from "./figures.ts";
import { DAMAGE_BONUSES, MOST_HARDINESS } from "./sheet.ts";
import type { Clash } from "./types.ts";

const { stats, items } = FIGURES.initial;

/** The Hit Dice at which a monster is skilled, expert and a master. */
const RANKS = [1, 2, 4];
/** The armour classes at which it has AC 1, 2 and 3. */
const ARMORS = [11, 14, 16];
/** The mean damage at which a blow has no penalty, and then each point of bonus. */
const BLOWS = [3, 5.5, 9, 14];
/** The Hit Dice at which its blows gain a further point. */
const WEIGHTS = [8, 16, 24];

function stepsIn(steps: readonly number[], value: number): number {
  return steps.filter((step) => value >= step).length;
}

/** An ability figure counts only when it is 2 or more from the usual. */
function stepFor(ability: number): number {
  return Math.abs(ability) >= 2 ? Math.sign(ability) : 0;
}

/** AC stops at 3, so that every weapon can still do harm. Better armour than plate adds to hardiness instead. */
function hardinessOf({ hitDice, armorClass, will }: Monster): number {
  const fromArmor = Math.floor(Math.max(0, armorClass - 16) / 3);
  return within(0, Math.floor(hitDice / 2) + fromArmor + stepFor(will), MOST_HARDINESS);
}

function damageOf({ hitDice, strength }: Monster, { damage, kind }: MonsterAttack): number {
  const mean = meanOf(damage) + (kind === "missile" ? 0 : strength);
  return within(DAMAGE_BONUSES.least, stepsIn(BLOWS, mean) - 1 + stepsIn(WEIGHTS, hitDice), DAMAGE_BONUSES.most);
}

export const CONVERSION: Conversion<Clash> = {
  stats: (monster) => ({ ...stats, morale: within(2, monster.morale, 12), hardiness: hardinessOf(monster) }),
  weapon(monster, attack) {
    const { kind, skill, ignoresArmor } = attack;
    const handless = !hasHands(monster);
    return {
      ...items.weapon,
      skill,
      kind: handless && kind === "melee" ? "natural" : kind,
      innate: handless && kind === "missile",
      damage: damageOf(monster, attack),
      pierces: ignoresArmor,
    };
  },
  armor: ({ armorClass }) => ({ ac: stepsIn(ARMORS, armorClass) }),
  skill({ hitDice, agility }, key) {
    const rank = 1 + stepsIn(RANKS, hitDice);
    if (key === ATHLETICS) return { rank: within(1, Math.min(rank, 3) + stepFor(agility), 4), weaponSkill: false };
    const clumsiness = agility <= -3 ? 1 : 0;
    return { rank: within(1, rank - clumsiness, 4), weaponSkill: key !== "archery" && key !== "throwing" };
  },
};
