import { partStruck } from "../core/creatures/body-plans.ts";
import type { Being } from "../core/creatures/creature.ts";

export const ZONES = [
  "head",
  "neck",
  "chest",
  "belly",
  "leftArm",
  "rightArm",
  "leftHand",
  "rightHand",
  "leftLeg",
  "rightLeg",
] as const;
export type Zone = (typeof ZONES)[number];

export const VITAL_ZONES: readonly Zone[] = ["head", "neck", "chest", "belly"];

/** Where a blow strays on a 1 or 2, on a 9, and on a 10. The last two differ only to pick a leg at random. */
const STRAYS: Readonly<Record<Zone, readonly [Zone, Zone, Zone]>> = {
  head: ["neck", "neck", "neck"],
  neck: ["head", "chest", "chest"],
  chest: ["neck", "belly", "belly"],
  belly: ["chest", "leftLeg", "rightLeg"],
  leftArm: ["chest", "leftHand", "leftHand"],
  rightArm: ["chest", "rightHand", "rightHand"],
  leftHand: ["leftArm", "leftArm", "leftArm"],
  rightHand: ["rightArm", "rightArm", "rightArm"],
  leftLeg: ["belly", "rightLeg", "rightLeg"],
  rightLeg: ["belly", "leftLeg", "leftLeg"],
};

export function locationOf(aimed: Zone, die: number): Zone {
  const [low, nine, ten] = STRAYS[aimed];
  if (die <= 2) return low;
  if (die <= 8) return aimed;
  return die === 9 ? nine : ten;
}

/** The zone of this body that stands for a person's. */
export function zoneOn(body: Being, zone: Zone): Zone {
  return partStruck(body, zone, ZONES);
}

/** Where a blow lands on this body. The die is read as for a person. */
export function locationOn(body: Being, aimed: Zone, die: number): Zone {
  return zoneOn(body, locationOf(zoneOn(body, aimed), die));
}
