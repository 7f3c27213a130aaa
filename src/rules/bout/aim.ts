import { fighterOf } from "../core/scene.ts";
import type { Random } from "../core/tactics.ts";
import type { AttackPlan } from "./answers.ts";
import { attackCost, coverAgainst } from "./attacks.ts";
import { isReady, weaponInHand } from "./battlefield.ts";
import { boundedTn, chancePerDie } from "./checks.ts";
import { armorOver, profileOf, strokeWith } from "./fighter.ts";
import { diceLeft, shortfall } from "./pools.ts";
import { MELEE_STROKES, type Stroke, type Technique } from "./sheet.ts";
import type { Scene, Weapon } from "./types.ts";
import { VITAL_ZONES, ZONES, zoneOn, type Zone } from "./zones.ts";

/** A hand is never worth aiming at: it has its weapon's armour too, and a wound there hurts no more. */
export const OPENINGS: readonly Zone[] = ZONES.filter((zone) => zone !== "leftHand" && zone !== "rightHand");

/** What one die of defence is reckoned to be worth, without looking into the guard. */
const USUAL_GUARD = chancePerDie(7);

/** Just enough to break a tie. */
const VITAL = 0.01;

/** Who attacks whom, and whether with a shot. */
export interface Pairing {
  fighter: string;
  target: string;
  shot?: boolean;
}

export interface Aim {
  stroke: Stroke;
  zone: Zone;
  /** The chance of each die. */
  chance: number;
  /** The weapon's bonus less the armour. */
  edge: number;
  technique?: Technique;
}

/** The successes that a fighter could expect by defending with all that they have. */
export function likelyGuard(scene: Scene, id: string): number {
  return isReady(scene, id) ? diceLeft(scene, id) * USUAL_GUARD : 0;
}

/** The stroke and zone that promise the worst wound from so many dice. Among equals, any vital zone will do. */
export function bestAim(
  scene: Scene,
  { fighter, target, shot }: Pairing,
  dice: number,
  zones: readonly Zone[],
  random: Random,
  weapon = weaponInHand(scene, fighter),
): Aim {
  const foe = fighterOf(scene, target);
  const first = random(zones.length);
  let aim: Aim = { stroke: "swing", zone: "chest", chance: 0, edge: 0 };
  let most = -Infinity;
  for (const stroke of shot ? (["shot"] as const) : MELEE_STROKES) {
    const { tn, bonus, type } = strokeWith(fighterOf(scene, fighter), weapon, profileOf(weapon)[stroke]);
    if (tn === null) continue;
    const chance = chancePerDie(boundedTn(tn + coverAgainst(scene, target, { stroke })));
    // Armour can only take away from this.
    const bare = dice * chance + bonus + VITAL;
    for (let step = 0; step < zones.length && most < bare; step++) {
      const zone = zoneOn(foe, zones[(first + step) % zones.length] ?? "chest");
      const edge = weapon?.stats.ignoresArmor ? bonus : bonus - armorOver(foe, zone, type);
      const worth = dice * chance + edge + (VITAL_ZONES.includes(zone) ? VITAL : 0);
      if (worth <= most) continue;
      most = worth;
      aim = { stroke, zone, chance, edge };
    }
  }
  return aim;
}

/** The dice that an attack with this aim pays and does not roll. */
export function aimCost(scene: Scene, id: string, target: string, { stroke, technique }: Aim): number {
  return attackCost(scene, id, target, { stroke, technique, manoeuvre: null });
}

/** An attack with no trait's manoeuvre, which draws on the reserve only for what the pool can't pay. */
export function plainPlan(scene: Scene, id: string, target: string, aim: Aim, dice: number): AttackPlan {
  const { stroke, zone, technique } = aim;
  const reserve = shortfall(scene, id, dice + aimCost(scene, id, target, aim));
  const plan = { stroke, zone, manoeuvre: null, dice, reserve, modifier: 0 };
  return technique ? { ...plan, technique } : plan;
}

/** The same without chance, for an answer that is filled in: the chest, unless somewhere else is less well armoured. */
export function likelyAim(scene: Scene, pair: Pairing, dice: number, weapon?: Weapon | null): Aim {
  return bestAim(scene, pair, dice, OPENINGS, () => OPENINGS.indexOf("chest"), weapon);
}
