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
import { FIGHT_CONDITIONS, type Condition, type RulingOf } from "./answers.ts";
import type { Margin, Scene } from "./types.ts";

/** The conditions that an owner may bring on their own fighter at any time, since they only do harm. */
const HARMS: readonly Condition[] = [...FIGHT_CONDITIONS, "disarm", "bleed", "knockOut", "kill"];

function effectRight({ effect }: RulingOf<"effect">): Right | null {
  if (effect.kind === "injury") return GM_ALWAYS;
  const harms = effect.kind === "damage" || (effect.kind === "condition" && HARMS.includes(effect.condition));
  return harms ? OWNER_ALWAYS : null;
}

/** Reach and the modifier are the GM's to set. The rest of a footing is hindrances. */
function footingRight(ruling: RulingOf<"footing">, scene: Scene): Right | null {
  if (!isOnRoster(scene, ruling.fighter)) return null;
  const now = footingOf(scene, ruling.fighter);
  if (ruling.modifier !== now.modifier || !haveSameMembers(ruling.apart, now.apart)) return null;
  return rightToHinder(FIGHT_CONDITIONS.some((plight) => now[plight] && !ruling[plight]));
}

export const RIGHTS: Rights<Margin> = {
  check: MERE_ROLL,
  contest: MERE_ROLL,
  receive: OWNER_ALWAYS,
  strike: NEVER_IN_FIGHT,
  cast: NEVER_IN_FIGHT,
  // The ruling's `fighter` is the healer, but it is the patient's sheet that changes.
  treat: { ...NEVER_IN_FIGHT, about: ({ target }) => target },
  oldMaiming: NEVER_IN_FIGHT,
  rest: NEVER_IN_FIGHT,
  wait: GM_IN_FIGHT,
  repair: GM_IN_FIGHT,
  effect: { ...GM_IN_FIGHT, except: effectRight },
  mend: GM_ALWAYS,
  footing: { ...GM_ALWAYS, except: footingRight },
};
