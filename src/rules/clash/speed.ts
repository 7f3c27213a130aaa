import { paceUnderLoad } from "../core/carrying.ts";
import { feetLeft, speedOf } from "../core/ground/distance.ts";
import { movementBy } from "../core/ground/movement.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { isStanding } from "./battlefield.ts";
import type { Clash, Scene } from "./types.ts";

export const { planClosing, shortOf, barrierTo, closeOn, planMove, moveTo } = movementBy<Clash>(isStanding);

/** In feet. The prone crawl at half their speed, and each wound is a burden that fills a slot. */
export function speed(scene: Scene, id: string): number {
  const fighter = fighterOf(scene, id);
  return (speedOf(fighter) * paceUnderLoad(fighter, fighter.stats.wounds)) / (footingOf(scene, id).prone ? 2 : 1);
}

/** How much further they can go this round, and still act. */
export function feetToClose(scene: Scene, id: string): number {
  return feetLeft(scene, id, speed(scene, id));
}

/** How much further a Move card takes them this round. */
export function feetToMove(scene: Scene, id: string): number {
  return feetLeft(scene, id, 2 * speed(scene, id));
}

/** Whether their token has been dragged so far this round that the move was their action. */
export function hasRun(scene: Scene, id: string): boolean {
  return footingOf(scene, id).ran === true;
}
