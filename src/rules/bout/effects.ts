import { mayHarm } from "../core/magic/harm.ts";
import { emit, fighterOf, footingOf, kill, noteHurt } from "../core/scene.ts";
import { refuse, without, type Refusal } from "../core/values.ts";
import type { Condition, Effect } from "./answers.ts";
import { heldWeapons } from "./battlefield.ts";
import { flowOf, pain } from "./fighter.ts";
import { isGrappled } from "./state.ts";
import type { Scene } from "./types.ts";
import { mend, takeDamage, takeWound, treat, woundsAt } from "./wounds.ts";

export function checkEffect(scene: Scene, id: string, effect: Effect): Refusal | null {
  const fighter = fighterOf(scene, id);
  if (effect.kind === "nothing") return null;
  if (fighter.life !== "alive") return refuse("dead");
  if (effect.kind === "heal" && woundsAt(fighter, effect.wound).length === 0) return refuse("unhurt");
  if (effect.kind === "treat" && !woundsAt(fighter, effect.wound).some((wound) => flowOf(fighter, wound) > 0))
    return refuse("notBleeding");
  const disarming = effect.kind === "condition" && effect.condition === "disarmed" && effect.on;
  return disarming && heldWeapons(scene, id).length === 0 ? refuse("nothingToTake") : null;
}

export function inflict(scene: Scene, id: string, effect: Effect): void {
  const fighter = fighterOf(scene, id);
  switch (effect.kind) {
    case "nothing":
      return;
    case "hit":
      takeDamage(
        scene,
        id,
        { successes: effect.level, bonus: 0, zone: effect.zone, type: effect.type, pulled: false },
        0,
      );
      return;
    case "wound":
      return takeWound(scene, id, { zone: effect.zone, level: effect.level, type: effect.type, treated: false });
    case "kill":
      if (!mayHarm(scene, id)) return;
      noteHurt(scene);
      return kill(scene, id);
    case "treat":
      return treat(scene, id, woundsAt(fighter, effect.wound));
    case "heal":
      mend(fighter, woundsAt(fighter, effect.wound), effect.levels);
      return emit(scene, { type: "healed", fighter: id, pain: pain(fighter) });
    case "condition":
      return setCondition(scene, id, effect.condition, effect.on);
  }
}

/** Setting up an ambush is not announced, so unless it is `told`, a condition is told only in a fight. */
export function setCondition(scene: Scene, id: string, condition: Condition, on: boolean, told = false): void {
  const footing = footingOf(scene, id);
  const [held] = heldWeapons(scene, id);
  if (condition !== "disarmed") footing[condition] = on;
  else if (!on) footing.dropped = [];
  else if (held) footing.dropped.push(held.id);
  if (condition === "grappled" && !on) for (const foe of footing.grips) endHold(scene, id, foe);
  if (told || scene.fight.stage === "running") emit(scene, { type: "condition", fighter: id, condition, on });
}

export function endHold(scene: Scene, id: string, foe: string): void {
  const [mine, theirs] = [footingOf(scene, id), footingOf(scene, foe)];
  mine.grips = without(mine.grips, foe);
  theirs.grips = without(theirs.grips, id);
}

export function hasCondition(scene: Scene, id: string, condition: Condition): boolean {
  const footing = footingOf(scene, id);
  if (condition === "grappled") return isGrappled(footing);
  return condition === "disarmed" ? footing.dropped.length > 0 : footing[condition];
}
