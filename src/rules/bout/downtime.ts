import { brokenAmong, type Recovery } from "../core/downtime.ts";
import { fighterOf } from "../core/scene.ts";
import { bout } from "./index.ts";
import type { Bout } from "./types.ts";
import { passTime, rest, treat } from "./wounds.ts";

export const recovery: Recovery<Bout> = {
  rules: bout,
  comforts: [],
  nightsToHeal: 7,
  isHurt: ({ stats }) => stats.wounds.length > 0 || stats.bloodLoss > 0,
  *treat(scene, patients) {
    for (const id of patients) treat(scene, id, fighterOf(scene, id).stats.wounds);
  },
  bleed: (scene, id, seconds) => passTime(scene, id, seconds, "waited"),
  heal: rest,
  damaged: ({ items }) => brokenAmong(items.weapon, "broken"),
};
