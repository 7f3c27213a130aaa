import { REACH } from "../core/ground/bodies.ts";
import { inReach, isSpread } from "../core/ground/distance.ts";
import { usablePowers } from "../core/magic/powers.ts";
import type { Footwork } from "../core/ruleset.ts";
import { everyone, fighterOf, footingOf } from "../core/scene.ts";
import { arePaired } from "./initiative.ts";
import { feetToClose, feetToMove } from "./movement.ts";
import { prompts } from "./prompts.ts";
import { longestRange } from "./shots.ts";
import type { Bout } from "./types.ts";

export const footwork: Footwork<Bout> = {
  turnPrompts: ["turn"],
  allowance(scene, id) {
    if (!isSpread(scene) || !prompts(scene).some(({ kind, fighter }) => kind === "turn" && fighter === id)) return null;
    return { withAttack: feetToClose(scene, id), most: feetToMove(scene, id) };
  },
  // Initiative lapses out of reach, so a step back and a step in again would otherwise shake it off for nothing.
  dragged(scene, id) {
    const left = everyone(scene).filter((foe) => arePaired(scene, id, foe) && !inReach(scene, id, foe));
    footingOf(scene, id).withdrewFrom.push(...left);
  },
  range(scene, id) {
    const aimed = usablePowers(fighterOf(scene, id)).filter(({ use }) => use.targets !== "self" && use.range > REACH);
    return Math.max(longestRange(scene, id), ...aimed.map(({ use }) => use.range));
  },
};
