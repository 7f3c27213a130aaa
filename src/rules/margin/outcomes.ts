import { roll, sum, type DicePurpose, type Rolling } from "../core/dice.ts";
import type { RulesetOutcome } from "../core/magic/contract.ts";
import { emit, fighterOf, footingOf, isRunning } from "../core/scene.ts";
import { isStanding } from "./battlefield.ts";
import { takeDamage, type Rolled } from "./damage.ts";
import { impose } from "./effects.ts";
import { isAiling, isDying, woundsLeft } from "./fighter.ts";
import { wielded } from "./hands.ts";
import { heal, stabilise } from "./recovery.ts";
import type { Damage } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";

/** The dice of each level of harm and of healing, from slight to deadly. */
export const LEVEL_DICE: readonly Damage[] = [
  { count: 1, sides: 3 },
  { count: 1, sides: 6 },
  { count: 1, sides: 10 },
  { count: 2, sides: 8 },
  { count: 4, sides: 6 },
];

function* rollLevel(level: number, roller: string, purpose: DicePurpose): Rolling<Rolled> {
  const dice = LEVEL_DICE[level - 1];
  if (!dice) throw new Error(`No dice for a level of ${level}`);
  return { sides: dice.sides, faces: yield* roll(dice.count, dice.sides, roller, purpose), plus: 0 };
}

function needsHealing({ stats }: Fighter): boolean {
  return stats.woundsLost > 0 || stats.stunLost > 0 || stats.unconscious;
}

/** One roll comes back on both tracks, and brings round anyone whom it leaves with Wounds. */
function* restore(scene: Scene, id: string, level: number, by: string | null): Rolling {
  const fighter = fighterOf(scene, id);
  const { woundsLost, stunLost, unconscious } = fighter.stats;
  const rolled = yield* rollLevel(level, by ?? id, "healing");
  if (woundsLost > 0) heal(scene, id, rolled, "wounds");
  // The dice are shown once.
  if (stunLost > 0)
    heal(scene, id, woundsLost > 0 ? { ...rolled, faces: [], plus: sum(rolled.faces) } : rolled, "stun");
  if (unconscious && woundsLeft(fighter) > 0) impose(scene, id, "wake");
}

function stanchAll(scene: Scene, id: string): void {
  const fighter = fighterOf(scene, id);
  if (fighter.stats.bleeds > 0) {
    fighter.stats.bleeds = 0;
    emit(scene, { type: "stanched", fighter: id, bleeds: 0 });
  }
  if (isDying(fighter)) stabilise(scene, id);
}

/** Of a stack, one is lost and the rest stay sound. */
function breakWeapon(scene: Scene, id: string): void {
  const [weapon] = wielded(fighterOf(scene, id));
  if (!weapon) return;
  if (weapon.quantity > 1) weapon.quantity--;
  else weapon.stats.broken = true;
  weapon.equipped = false;
  emit(scene, { type: "broke", fighter: id, item: weapon.id });
}

function hasEffect(scene: Scene, id: string, kind: RulesetOutcome["kind"]): boolean {
  const fighter = fighterOf(scene, id);
  switch (kind) {
    case "harm":
      return true;
    case "heal":
      return needsHealing(fighter);
    case "stanch":
      return isAiling(fighter);
    case "disarm":
    case "breakWeapon":
      return wielded(fighter).length > 0;
    case "prone":
      return isRunning(scene) && !footingOf(scene, id).prone;
    case "offGuard":
    case "extraAction":
      return isRunning(scene) && isStanding(scene, id);
  }
}

export function* bringAbout(
  scene: Scene,
  id: string,
  { kind, level, pierces }: RulesetOutcome,
  by: string | null,
): Rolling {
  if (!hasEffect(scene, id, kind)) return emit(scene, { type: "unaffected", fighter: id, outcome: kind });
  switch (kind) {
    case "harm":
      takeDamage(scene, id, yield* rollLevel(level, by ?? id, "damage"), "wounds", pierces);
      return;
    case "heal":
      return yield* restore(scene, id, level, by);
    case "stanch":
      return stanchAll(scene, id);
    case "prone":
    case "disarm":
      return impose(scene, id, kind);
    case "offGuard":
      return impose(scene, id, "unaware");
    case "breakWeapon":
      return breakWeapon(scene, id);
    case "extraAction":
      (scene.fight.state.owed ??= []).push(id);
      return emit(scene, { type: "extraAction", fighter: id });
  }
}
