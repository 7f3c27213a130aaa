import { canBleedOut } from "../core/creatures/creature.ts";
import { rollOne, type Rolling } from "../core/dice.ts";
import { mayHarm } from "../core/magic/harm.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { emit, fighterOf, kill, noteHurt } from "../core/scene.ts";
import type { Harm } from "./events.ts";
import { armorClass, checksMorale, isDying, isUp, timeLeft } from "./fighter.ts";
import { rollMorale } from "./morale.ts";
import { WOUNDS_TO_FALL } from "./sheet.ts";
import { DAMAGE_TO_FELL, DAMAGE_TO_KILL, damageToFell, damageToKill, woundsFrom, woundsToFall } from "./size.ts";
import type { Fighter, Scene } from "./types.ts";

/** What this much damage does to this fighter, as they are now. */
export function harmOf(fighter: Fighter, damage: number): Harm {
  if (damage <= 0) return "nothing";
  if (damage >= damageToKill(fighter) || !isUp(fighter)) return "dead";
  if (damage >= damageToFell(fighter)) return "down";
  return fighter.stats.wounds + woundsFrom(damage) >= woundsToFall(fighter) ? "down" : "wound";
}

export function* rollDamage(scene: Scene, id: string, by: string | null, bonus: number, pierces = false): Rolling {
  yield* takeDamageDie(scene, id, yield* rollOne(6, by ?? id, "damage"), bonus, pierces);
}

/** Says whether any of it got past their armour. */
export function* takeDamageDie(
  scene: Scene,
  id: string,
  die: number,
  bonus: number,
  pierces = false,
): Rolling<boolean> {
  const fighter = fighterOf(scene, id);
  const ac = pierces ? 0 : armorClass(fighter);
  if (!pierces) tellModifiers(scene, id, "armor");
  const total = die + bonus - ac;
  const [fells, kills] = [damageToFell(fighter), damageToKill(fighter)];
  const event = { type: "damage", fighter: id, die, bonus, ac, total } as const;
  emit(scene, fells === DAMAGE_TO_FELL && kills === DAMAGE_TO_KILL ? event : { ...event, fells, kills });
  yield* takeDamage(scene, id, total);
  return total > 0;
}

export function* takeDamage(scene: Scene, id: string, damage: number): Rolling {
  const fighter = fighterOf(scene, id);
  const harm = harmOf(fighter, damage);
  if (harm === "nothing") return emit(scene, { type: "unhurt", fighter: id });
  if (!mayHarm(scene, id)) return;
  noteHurt(scene);
  if (harm === "dead") return kill(scene, id);
  const { stats } = fighter;
  if (damage < damageToFell(fighter)) {
    stats.wounds = Math.min(woundsToFall(fighter), stats.wounds + woundsFrom(damage));
    emit(scene, { type: "wounded", fighter: id, wounds: stats.wounds });
  }
  if (harm === "down") yield* fall(scene, id);
  else if (checksMorale(fighter) && isInDanger(fighter)) yield* rollMorale(scene, [id], ["wounded"]);
}

/** Whether they are as near to falling as a wounded person is. Until then, wounds don't try their nerve. */
function isInDanger(fighter: Fighter): boolean {
  return woundsToFall(fighter) - fighter.stats.wounds < WOUNDS_TO_FALL;
}

function* fall(scene: Scene, id: string): Rolling {
  const fighter = fighterOf(scene, id);
  if (!canBleedOut(fighter)) {
    fighter.stats.condition = "stable";
    return emit(scene, { type: "collapsed", fighter: id });
  }
  const minutes = yield* rollOne(6, id, "dying");
  fighter.stats.condition = "dying";
  fighter.stats.secondsLeft = minutes * 60;
  emit(scene, { type: "fell", fighter: id, minutes });
}

export function stabilise(scene: Scene, id: string): void {
  const { stats } = fighterOf(scene, id);
  stats.condition = "stable";
  stats.secondsLeft = 0;
  emit(scene, { type: "stabilised", fighter: id });
}

/** Takes away wounds, and gets the fallen back on their feet. */
export function heal(scene: Scene, id: string, wounds = 1): void {
  const fighter = fighterOf(scene, id);
  const { stats } = fighter;
  stats.wounds = Math.max(0, Math.min(stats.wounds, woundsToFall(fighter)) - wounds);
  stats.condition = "up";
  stats.secondsLeft = 0;
  emit(scene, { type: "healed", fighter: id, wounds: stats.wounds });
}

export function passTime(scene: Scene, id: string, seconds: number): void {
  const fighter = fighterOf(scene, id);
  if (fighter.life !== "alive" || !isDying(fighter)) return;
  fighter.stats.secondsLeft = Math.max(0, timeLeft(fighter) - seconds);
  if (fighter.stats.secondsLeft === 0) kill(scene, id);
}
