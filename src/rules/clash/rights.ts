import {
  GM_ALWAYS,
  GM_IN_FIGHT,
  MERE_ROLL,
  NEVER_IN_FIGHT,
  OWNER_ALWAYS,
  rightToHinder,
  type Right,
  type Rights,
} from "../core/rights.ts";
import { footingOf, isOnRoster } from "../core/scene.ts";
import { haveSameMembers } from "../core/values.ts";
import type { Effect, RulingOf } from "./answers.ts";
import type { Clash, Scene } from "./types.ts";

/** The effects that an owner may bring on their own fighter at any time, since they only do harm. */
const HARMS: readonly Effect[] = ["hit", "wound", "down", "kill", "bind", "sunder", "disarm", "trip"];

/** Who is engaged with whom is the GM's to say. The rest of a footing is hindrances. */
function footingRight(ruling: RulingOf<"footing">, scene: Scene): Right | null {
  if (!isOnRoster(scene, ruling.fighter)) return null;
  const now = footingOf(scene, ruling.fighter);
  if (!haveSameMembers(ruling.engaged, now.engaged)) return null;
  return rightToHinder(ruling.release || (now.prone && !ruling.prone) || (now.unaware && !ruling.unaware));
}

export const RIGHTS: Rights<Clash> = {
  check: MERE_ROLL,
  contest: MERE_ROLL,
  receive: OWNER_ALWAYS,
  strike: NEVER_IN_FIGHT,
  morale: GM_IN_FIGHT,
  effect: { ...GM_IN_FIGHT, except: ({ effect }) => (HARMS.includes(effect) ? OWNER_ALWAYS : null) },
  stabilise: GM_IN_FIGHT,
  wait: GM_IN_FIGHT,
  field: GM_ALWAYS,
  group: GM_ALWAYS,
  footing: { ...GM_ALWAYS, except: footingRight },
};
