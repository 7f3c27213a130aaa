import { partStruck } from "../core/creatures/body-plans.ts";
import type { Rolling } from "../core/dice.ts";
import { inReach } from "../core/ground/distance.ts";
import { mayHarm } from "../core/magic/harm.ts";
import { areFoes, emit, fighterOf, footingOf, isOnRoster, kill, noteHurt } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { MAX_DISADVANTAGES, type Effect } from "./answers.ts";
import { locate } from "./attack.ts";
import { setBand } from "./battlefield.ts";
import { PLAIN_TRAITS, strikeArmor } from "./defence.ts";
import { isSevered } from "./fighter.ts";
import { handsFor, weaponsHeld } from "./hands.ts";
import { grapple, trip } from "./presses.ts";
import { PARTS } from "./sheet.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";
import { drop } from "./weapons.ts";
import { heal, worstPart, wound } from "./wounds.ts";

export function droppable(fighter: Fighter): Weapon | undefined {
  return weaponsHeld(fighter).find((weapon) => handsFor(weapon) > 0);
}

export function checkEffect(scene: Scene, effect: Effect, id: string, by: string | null): Refusal | null {
  if (!isOnRoster(scene, id) || (by !== null && !isOnRoster(scene, by))) return refuse("noSuchFighter");
  const fighter = fighterOf(scene, id);
  if (fighter.life !== "alive" && effect.kind !== "nothing") return refuse("dead");
  switch (effect.kind) {
    case "damage":
      return effect.part !== null && isSevered(fighter, partStruck(fighter, effect.part, PARTS))
        ? refuse("severed")
        : null;
    case "heal": {
      const { wounds } = fighter.stats.parts[effect.part ?? worstPart(fighter)];
      return Math.min(effect.wounds, wounds) + Math.min(effect.blood, fighter.stats.bloodLoss) > 0
        ? null
        : refuse("unhurt");
    }
    case "disarm":
      return droppable(fighter) ? null : refuse("nothingToTake");
    case "grapple":
      if (by === null || !areFoes(scene, id, by)) return refuse("notAFoe");
      return inReach(scene, id, by) ? null : refuse("outOfReach");
    default:
      return null;
  }
}

/** Does something to a fighter on the GM's word. Damage dealt this way is neither blocked nor dodged. */
export function* inflict(scene: Scene, effect: Effect, id: string, by: string | null): Rolling {
  const fighter = fighterOf(scene, id);
  switch (effect.kind) {
    case "nothing":
      return;
    case "damage": {
      const part = yield* locate(scene, by ?? id, fighter, effect.part);
      const amount = effect.armor ? strikeArmor(scene, id, part, PLAIN_TRAITS, effect.amount) : effect.amount;
      return yield* wound(scene, id, part, amount);
    }
    case "heal":
      return heal(scene, id, effect.part ?? worstPart(fighter), effect.wounds, effect.blood);
    case "kill":
      if (!mayHarm(scene, id)) return;
      noteHurt(scene);
      return kill(scene, id, true);
    case "trip":
      return trip(scene, id);
    case "grapple":
      if (by === null) return;
      setBand(scene, id, by, "close");
      return grapple(scene, id, by);
    case "disarm": {
      const weapon = droppable(fighter);
      if (weapon) drop(scene, id, weapon);
      return;
    }
    case "disadvantage": {
      const footing = footingOf(scene, id);
      footing.disadvantages = Math.min(MAX_DISADVANTAGES, footing.disadvantages + 1);
      return emit(scene, { type: "disadvantaged", fighter: id });
    }
  }
}
