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
import type { Effect, RulingOf } from "./answers.ts";
import { isStanding } from "./battlefield.ts";
import type { Maim, Scene } from "./types.ts";

/** The effects that an owner may bring on their own fighter at any time, since they only do harm. */
const HARMS: readonly Effect["kind"][] = ["damage", "trip", "disarm", "disadvantage", "kill"];

function footingRight(ruling: RulingOf<"footing">, scene: Scene): Right | null {
  if (!isOnRoster(scene, ruling.fighter)) return null;
  const now = footingOf(scene, ruling.fighter);
  return rightToHinder(ruling.release || (now.prone && !ruling.prone) || ruling.disadvantages < now.disadvantages);
}

export const RIGHTS: Rights<Maim> = {
  check: MERE_ROLL,
  contest: MERE_ROLL,
  // What rides on a blow could as well be healing, which in a fight is the GM's to give.
  receive: { ...OWNER_ALWAYS, except: ({ blow }) => (blow.riders ? GM_IN_FIGHT : null) },
  scar: OWNER_ALWAYS,
  strike: NEVER_IN_FIGHT,
  oldMaiming: NEVER_IN_FIGHT,
  treat: NEVER_IN_FIGHT,
  rest: NEVER_IN_FIGHT,
  wait: GM_IN_FIGHT,
  effect: { ...GM_IN_FIGHT, except: ({ effect }) => (HARMS.includes(effect.kind) ? OWNER_ALWAYS : null) },
  // A clamp costs nothing, so a conscious fighter need not wait for their turn to press on their own wound or let it go.
  clamp: { ...GM_IN_FIGHT, except: ({ fighter, by }) => (by === fighter ? OWNER_ALWAYS : null) },
  release: { ...GM_IN_FIGHT, except: ({ fighter }, scene) => (isStanding(scene, fighter) ? OWNER_ALWAYS : null) },
  tourniquet: GM_IN_FIGHT,
  limb: GM_ALWAYS,
  field: GM_ALWAYS,
  band: GM_ALWAYS,
  footing: { ...GM_ALWAYS, except: footingRight },
};
