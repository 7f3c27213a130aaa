import { fighterOf, footingOf } from "../core/scene.ts";
import { namesWhere } from "../core/values.ts";
import { isAwake, isFlanked, isStanding } from "./battlefield.ts";
import { bleedingParts } from "./bleeding.ts";
import { canStand, isAt, isSevered, isUp, tollOf } from "./fighter.ts";
import { weaponsHeld } from "./hands.ts";
import { PARTS } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";

export function lastingStatuses(fighter: Fighter): string[] {
  if (fighter.life === "doomed") return ["dying"];
  const up = isUp(fighter);
  return namesWhere({
    unconscious: !isAwake(fighter),
    wounded: up && tollOf(fighter) > 0,
    bleeding: bleedingParts(fighter).length > 0,
    maimed: PARTS.some((part) => isAt(fighter, part, "maimed") || isSevered(fighter, part)),
  });
}

export function fightStatuses(scene: Scene, id: string): string[] {
  if (!isStanding(scene, id)) return [];
  const fighter = fighterOf(scene, id);
  const { prone, heldBy, controlled, dropped, disadvantages } = footingOf(scene, id);
  return namesWhere({
    // Even with a useless leg this ends with the fight. An icon left behind would lay them prone in the next one.
    prone: prone || !canStand(fighter),
    grappled: heldBy !== null,
    controlled: controlled.length > 0,
    disarmed: dropped.length > 0 && weaponsHeld(fighter).length === 0,
    flanked: isFlanked(scene, id),
    disadvantaged: disadvantages > 0,
  });
}
