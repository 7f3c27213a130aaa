import { canBleedOut } from "../core/creatures/creature.ts";
import { sum, type Rolling } from "../core/dice.ts";
import { isPractice, mayHarm } from "../core/magic/harm.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { emit, fighterOf, footingOf, kill, noteHurt } from "../core/scene.ts";
import type { Track, Traits } from "./answers.ts";
import { durability, protectingArmor, protection, wearsOut } from "./armor.ts";
import { check, poolOf } from "./checks.ts";
import { isDying, maxWounds, stunLeft, woundsLeft } from "./fighter.ts";
import { MAX_BLEEDS } from "./sheet.ts";
import type { Scene } from "./types.ts";

export const GRIT: Traits = { attribute: "vitality", plus: { kind: "attribute", key: "willpower" } };
export const TO_STAY_CONSCIOUS = 7;

export interface Rolled {
  sides: number;
  faces: number[];
  plus: number;
}

/** Returns how much got past armour. */
export function takeDamage(scene: Scene, id: string, rolled: Rolled, track: Track, bypassed: boolean): number {
  const fighter = fighterOf(scene, id);
  const suit = protectingArmor(fighter, scene.options);
  const armor = protection(fighter, suit);
  if (!bypassed) tellModifiers(scene, id, "armor");
  const { sides, faces } = rolled;
  const plus = Math.max(rolled.plus, -sum(faces)) || 0;
  const damage = sum(faces) + plus;
  const absorbed = bypassed ? 0 : Math.min(damage, armor);
  const total = damage - absorbed;
  const event = { type: "damage", fighter: id, sides, faces, plus, track, armor, bypassed, absorbed, total } as const;
  emit(scene, suit?.natural ? { ...event, item: suit.id } : event);
  if (suit && absorbed > 0 && wearsOut(suit, scene.options) && !isPractice(scene)) {
    suit.stats.wear += Math.min(absorbed, suit.stats.bonus, durability(suit));
    emit(scene, { type: "worn", fighter: id, item: suit.id, durability: durability(suit) });
  }
  if (!isPractice(scene)) footingOf(scene, id).hurt += total;
  lose(scene, id, total, track);
  return total;
}

/** Takes points away. What Stun can't cover comes off Wounds. */
export function lose(scene: Scene, id: string, points: number, track: Track): void {
  if (points === 0 || !mayHarm(scene, id)) return;
  const fighter = fighterOf(scene, id);
  const { stats } = fighter;
  const wasDying = isDying(fighter);
  const hadWounds = woundsLeft(fighter) > 0;
  const stunLost = track === "stun" ? Math.min(points, stunLeft(fighter)) : 0;
  const woundsLost = points - stunLost;
  stats.stunLost += stunLost;
  stats.woundsLost = Math.min(stats.woundsLost + woundsLost, 2 * maxWounds(fighter));
  if (woundsLost > 0) stats.stable = false;
  noteHurt(scene);
  const wounds = woundsLeft(fighter);
  emit(scene, { type: "lost", fighter: id, stunLost, woundsLost, stun: stunLeft(fighter), wounds });
  if (wounds <= -maxWounds(fighter)) kill(scene, id);
  else if (isDying(fighter) && !wasDying) emit(scene, { type: "fell", fighter: id });
  else if (hadWounds && wounds <= 0 && !canBleedOut(fighter)) emit(scene, { type: "fell", fighter: id, stable: true });
}

export function startBleed(scene: Scene, id: string): void {
  const { stats, creature } = fighterOf(scene, id);
  if (creature?.bloodless) return;
  stats.bleeds = Math.min(stats.bleeds + 1, MAX_BLEEDS);
  noteHurt(scene);
  emit(scene, { type: "bleeding", fighter: id, bleeds: stats.bleeds });
}

export function knockOut(scene: Scene, id: string): void {
  fighterOf(scene, id).stats.unconscious = true;
  noteHurt(scene);
  emit(scene, { type: "knockedOut", fighter: id });
}

export function* stayConscious(scene: Scene, id: string): Rolling {
  if (!(yield* check(scene, "stayConscious", poolOf(scene, id, GRIT), TO_STAY_CONSCIOUS))) knockOut(scene, id);
}
