import { sum, type Rolling } from "../core/dice.ts";
import type { Magic, RulesetOutcome } from "../core/magic/contract.ts";
import { emit, fighterOf, footingOf, isRunning } from "../core/scene.ts";
import { isStanding } from "./battlefield.ts";
import { isAiling, treat } from "./bleeding.ts";
import { resist } from "./checks.ts";
import { explode } from "./dice.ts";
import { grantAction } from "./economy.ts";
import { droppable, inflict as inflictEffect } from "./effects.ts";
import { conOf, isUp, tollOf } from "./fighter.ts";
import { chanceToResist } from "./odds.ts";
import { trip } from "./presses.ts";
import type { Maim, Scene } from "./types.ts";
import { breakWeapon, drop } from "./weapons.ts";
import { mend } from "./wounds.ts";

/** The damage of each level of harm. The die explodes as a weapon's does, and a die of one side is a flat 1. */
const HARMS = [
  { sides: 1, bonus: 0 },
  { sides: 4, bonus: 0 },
  { sides: 6, bonus: 0 },
  { sides: 6, bonus: 3 },
  { sides: 6, bonus: 8 },
] as const;

/** The Wounds that each level of healing takes away. It restores as much blood. */
const HEALINGS = [1, 3, 5, 8, 16] as const;

function* harm(scene: Scene, id: string, { level, pierces }: RulesetOutcome, by: string | null): Rolling {
  const { sides, bonus } = HARMS[level - 1] ?? HARMS[0];
  const dice = yield* explode(sides, by ?? id, "damage");
  const total = sum(dice) + bonus;
  emit(scene, { type: "harmed", fighter: id, sides, dice, bonus, total });
  yield* inflictEffect(scene, { kind: "damage", part: null, amount: total, armor: !pierces }, id, by);
}

function* inflict(scene: Scene, id: string, outcome: RulesetOutcome, by: string | null): Rolling {
  const fighter = fighterOf(scene, id);
  const weapon = droppable(fighter);
  const unaffected = (): void => emit(scene, { type: "unaffected", fighter: id });
  switch (outcome.kind) {
    case "harm":
      return yield* harm(scene, id, outcome, by);
    case "heal":
      return tollOf(fighter) > 0 ? mend(scene, id, HEALINGS[outcome.level - 1] ?? HEALINGS[0]) : unaffected();
    case "stanch":
      return isAiling(fighter) ? treat(scene, id, true) : emit(scene, { type: "notBleeding", fighter: id });
    case "prone":
      return trip(scene, id);
    case "offGuard":
      if (!isRunning(scene)) return unaffected();
      footingOf(scene, id).offGuard = true;
      return emit(scene, { type: "offGuard", fighter: id });
    case "disarm":
      return weapon ? drop(scene, id, weapon) : unaffected();
    case "breakWeapon":
      return weapon ? breakWeapon(scene, id, weapon) : unaffected();
    case "extraAction":
      if (!isStanding(scene, id)) return unaffected();
      grantAction(scene, id);
      return emit(scene, { type: "extraAction", fighter: id });
  }
}

export const MAGIC: Magic<Maim> = {
  // There is no roll to hit, and no check of morale.
  idle: ["attack", "morale"],
  isStanding,
  health: (fighter) => (fighter.life === "alive" && isUp(fighter) ? 1 - tollOf(fighter) / conOf(fighter) : 0),
  ailing: isAiling,
  inflict,
  resist,
  chanceToResist,
};
