import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import type { Defence } from "./answers.ts";
import { armorPenalty } from "./armor.ts";
import { fightingPool, LOWEST_TOTAL, skilled, throwDice, type OpenPool } from "./checks.ts";
import type { Band } from "./events.ts";
import { canFly, dodgingSkill, isAwake } from "./fighter.ts";
import { checkParry, shieldOf, weaponStats } from "./hands.ts";
import type { Fighter, Scene } from "./types.ts";

export const TOTAL_DEFENCE_BONUS = 2;
export const FLYING_BONUS = 1;
export const WEAPON_PARRY_PENALTY = -2;

/** The least margin that reaches each band. */
export const LEAST_MARGIN = { stun: 1, wound: 5, bleed: 9, horrible: 13 } as const;

export function bandOf(margin: number): Band {
  if (margin >= LEAST_MARGIN.horrible) return "horrible";
  if (margin >= LEAST_MARGIN.bleed) return "bleed";
  if (margin >= LEAST_MARGIN.wound) return "wound";
  return margin >= LEAST_MARGIN.stun ? "stun" : "miss";
}

export function isDefenceless(scene: Scene, id: string): boolean {
  const { unaware, helpless } = footingOf(scene, id);
  return unaware || helpless || !isAwake(fighterOf(scene, id));
}

/** Only a shield parries a missile. */
export function canParry(fighter: Fighter, item: string, missile: boolean): boolean {
  return !checkParry(fighter, item) && (!missile || shieldOf(fighter, item) !== undefined);
}

/** The defence that a fighter's declaration puts up against the next attack. It spends the Parry that it uses. */
export function takeDefence(scene: Scene, id: string, missile: boolean): Defence {
  if (isDefenceless(scene, id)) return { stance: "helpless" };
  const { play } = footingOf(scene, id);
  if (!play) return { stance: "undefended" };
  const item = play.parries.find((each) => canParry(fighterOf(scene, id), each, missile));
  if (item !== undefined) {
    play.parries.splice(play.parries.indexOf(item), 1);
    return { stance: "parry", item };
  }
  const dodges = play.declaration.actions.filter(({ action }) => action === "dodge").length;
  return { stance: dodges === 2 ? "totalDefence" : dodges === 1 ? "dodge" : "undefended" };
}

/** Null for the helpless, who roll nothing. */
export function defencePool(scene: Scene, id: string, defence: Defence, modifier = 0): OpenPool | null {
  switch (defence.stance) {
    case "helpless":
      return null;
    case "undefended":
      return agilityAlone(scene, id, modifier);
    case "dodge":
    case "totalDefence":
      return dodgePool(scene, id, defence.stance === "totalDefence", modifier);
    case "parry":
      return parryPool(scene, id, defence.item, modifier);
  }
}

export function agilityAlone(scene: Scene, id: string, modifier: number): OpenPool {
  return fightingPool(scene, id, { attribute: "agility", plus: null }, modifier, "defence");
}

export function dodgePool(scene: Scene, id: string, total: boolean, modifier = 0): OpenPool {
  const fighter = fighterOf(scene, id);
  const pool = fightingPool(scene, id, skilled("agility", dodgingSkill(fighter)), modifier, "defence");
  if (canFly(fighter) && !footingOf(scene, id).prone) pool.adjustments.push({ reason: "flying", value: FLYING_BONUS });
  if (total) pool.adjustments.push({ reason: "totalDefence", value: TOTAL_DEFENCE_BONUS });
  return hampered(scene, pool, null);
}

export function parryPool(scene: Scene, id: string, item: string, modifier = 0): OpenPool {
  const fighter = fighterOf(scene, id);
  const shield = shieldOf(fighter, item);
  if (shield) {
    const pool = agilityAlone(scene, id, modifier);
    pool.plus = { kind: "shield", key: item, die: shield.stats.die };
    return hampered(scene, pool, item);
  }
  const { skill, parrying } = weaponStats(fighter, item);
  const pool = fightingPool(scene, id, skilled("agility", skill), modifier, "defence", item);
  if (scene.options.weaponParryPenalty && !parrying)
    pool.adjustments.push({ reason: "weaponParry", value: WEAPON_PARRY_PENALTY });
  return hampered(scene, pool, null);
}

/** A Dodge or Parry suffers the check penalty under either setting. */
function hampered(scene: Scene, pool: OpenPool, parryingShield: string | null): OpenPool {
  pool.penalty = armorPenalty(fighterOf(scene, pool.fighter), parryingShield);
  pool.penaltyOn = scene.options.checkPenalty === "defenceDie" ? "plus" : "total";
  return pool;
}

/** Rolls a defence against an attack's total. */
export function* defend(scene: Scene, id: string, defence: Defence, against: number, modifier: number): Rolling<Band> {
  const pool = defencePool(scene, id, defence, modifier);
  const thrown = pool && (yield* throwDice(scene, pool, defence.stance === "parry" ? "parry" : "defence"));
  const margin = against - (thrown?.total ?? LOWEST_TOTAL);
  const band = bandOf(margin);
  emit(scene, { type: "defended", fighter: id, against, defence, throw: thrown, margin, band });
  footingOf(scene, id).unaware = false;
  return band;
}
