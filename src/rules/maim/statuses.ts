import { fighterOf, footingOf } from "../core/scene.ts";
import { namesWhere } from "../core/values.ts";
import { isFlanked, isStanding } from "./battlefield.ts";
import { bleedingParts } from "./bleeding.ts";
import { canStand, isAt, isSevered, isUp, tollOf } from "./fighter.ts";
import { weaponsHeld } from "./hands.ts";
import { PARTS } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";

export function lastingStatuses(fighter: Fighter): string[] {
  if (fighter.life === "doomed") return ["dying"];
  const up = isUp(fighter);
  return namesWhere({
    unconscious: !up,
    wounded: up && tollOf(fighter) > 0,
    bleeding: bleedingParts(fighter).length > 0,
    maimed: PARTS.some((part) => isAt(fighter, part, "maimed") || isSevered(fighter, part)),
    prone: up && !canStand(fighter),
  });
}

export function fightStatuses(scene: Scene, id: string): string[] {
  if (!isStanding(scene, id)) return [];
  const fighter = fighterOf(scene, id);
  const { prone, heldBy, controlled, dropped, disadvantages } = footingOf(scene, id);
  return namesWhere({
    // Those with a useless leg have it as a lasting status.
    prone: prone && canStand(fighter),
    grappled: heldBy !== null,
    controlled: controlled.length > 0,
    disarmed: dropped.length > 0 && weaponsHeld(fighter).length === 0,
    flanked: isFlanked(scene, id),
    disadvantaged: disadvantages > 0,
  });
}
