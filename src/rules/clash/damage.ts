import { rollOne, type Rolling } from "../core/dice.ts";
import { mayHarm } from "../core/magic/harm.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { emit, fighterOf, kill, noteHurt } from "../core/scene.ts";
import type { Harm } from "./events.ts";
import { armorClass, isDying, isUp, timeLeft } from "./fighter.ts";
import { rollMorale } from "./morale.ts";
import { WOUNDS_TO_FALL } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";

/** What this much damage does to this fighter, as they are now. */
export function harmOf(fighter: Fighter, damage: number): Harm {
  if (damage <= 0) return "nothing";
  if (damage >= 6 || !isUp(fighter)) return "dead";
  return damage >= 4 || fighter.stats.wounds + 1 >= WOUNDS_TO_FALL ? "down" : "wound";
}

export function* rollDamage(scene: Scene, id: string, bonus: number, pierces = false): Rolling {
  yield* takeDamageDie(scene, id, yield* rollOne(6), bonus, pierces);
}

/** Says whether any of it got past their armour. */
export function* takeDamageDie(
  scene: Scene,
  id: string,
  die: number,
  bonus: number,
  pierces = false,
): Rolling<boolean> {
  const ac = pierces ? 0 : armorClass(fighterOf(scene, id));
  if (!pierces) tellModifiers(scene, id, "armor");
  const total = die + bonus - ac;
  emit(scene, { type: "damage", fighter: id, die, bonus, ac, total });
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
  if (damage < 4) emit(scene, { type: "wounded", fighter: id, wounds: ++fighter.stats.wounds });
  if (harm === "down") {
    const minutes = yield* rollOne(6, id);
    fighter.stats.condition = "dying";
    fighter.stats.secondsLeft = minutes * 60;
    emit(scene, { type: "fell", fighter: id, minutes });
  } else if (!fighter.pc) yield* rollMorale(scene, [id], ["wounded"]);
}

export function stabilise(scene: Scene, id: string): void {
  const { stats } = fighterOf(scene, id);
  stats.condition = "stable";
  stats.secondsLeft = 0;
  emit(scene, { type: "stabilised", fighter: id });
}

/** Takes away wounds, and gets the fallen back on their feet. */
export function heal(scene: Scene, id: string, wounds = 1): void {
  const { stats } = fighterOf(scene, id);
  stats.wounds = Math.max(0, stats.wounds - wounds);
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
