import { roll, type Rolling } from "../core/dice.ts";
import { endEffects, isAsleep } from "../core/magic/effects.ts";
import { mayHarm } from "../core/magic/harm.ts";
import { emit, fighterOf, footingOf, kill, noteHurt } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Condition, Effect } from "./answers.ts";
import { knockOut, startBleed, takeDamage } from "./damage.ts";
import { bleedsOf, isDying } from "./fighter.ts";
import { wielded } from "./hands.ts";
import { checkInjury, drop, injure } from "./injuries.ts";
import { heal, stabilise, stanch } from "./recovery.ts";
import type { Fighter, Scene } from "./types.ts";

export function checkEffect(fighter: Fighter, effect: Effect): Refusal | null {
  if (effect.kind === "nothing") return null;
  if (fighter.life !== "alive") return refuse("dead");
  const { stats } = fighter;
  switch (effect.kind) {
    case "damage":
      return null;
    case "heal":
      return (effect.track === "stun" ? stats.stunLost : stats.woundsLost) > 0 ? null : refuse("unhurt");
    case "injury":
      return checkInjury(fighter, effect.injury);
    case "condition":
      if (effect.condition === "disarm" && wielded(fighter).length === 0) return refuse("nothingToTake");
      if (effect.condition === "bleed" && fighter.creature?.bloodless) return refuse("bloodless");
      if (effect.condition === "stanch" && bleedsOf(fighter) === 0) return refuse("notBleeding");
      if (effect.condition === "stabilise" && !isDying(fighter)) return refuse("notDying");
      return effect.condition === "wake" && !stats.unconscious && !isAsleep(fighter) ? refuse("notUnconscious") : null;
  }
}

export function* inflict(scene: Scene, id: string, effect: Effect, by = id): Rolling {
  if (effect.kind === "nothing") return;
  if (effect.kind === "injury") return yield* injure(scene, id, effect.injury);
  if (effect.kind === "condition") return impose(scene, id, effect.condition);
  const { count, sides, plus } = effect.amount;
  const rolled = { sides, faces: yield* roll(count, sides, by, effect.kind === "heal" ? "healing" : "damage"), plus };
  if (effect.kind === "heal") heal(scene, id, rolled, effect.track);
  else takeDamage(scene, id, rolled, effect.track, !effect.armor);
}

export function impose(scene: Scene, id: string, condition: Condition): void {
  const fighter = fighterOf(scene, id);
  const harms = condition === "bleed" || condition === "knockOut" || condition === "kill";
  if (harms && !mayHarm(scene, id)) return;
  switch (condition) {
    case "prone":
    case "unaware":
    case "helpless":
      footingOf(scene, id)[condition] = true;
      return emit(scene, { type: "plight", fighter: id, plight: condition });
    case "disarm": {
      const [weapon] = wielded(fighter);
      if (weapon) drop(scene, id, weapon);
      return;
    }
    case "bleed":
      return startBleed(scene, id);
    case "stanch":
      return stanch(scene, id);
    case "stabilise":
      return stabilise(scene, id);
    case "knockOut":
      return knockOut(scene, id);
    case "wake":
      fighter.stats.unconscious = false;
      endEffects(scene, id, ({ asleep }) => asleep);
      return emit(scene, { type: "woke", fighter: id });
    case "kill":
      noteHurt(scene);
      return kill(scene, id);
  }
}
