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
import type { RulingOf } from "./answers.ts";
import type { Bout } from "./types.ts";

/** An owner may bring harm on their own fighter at any time. */
function effectRight({ effect }: RulingOf<"effect">): Right | null {
  if (effect.kind === "condition") return rightToHinder(!effect.on);
  return effect.kind === "hit" || effect.kind === "wound" || effect.kind === "kill" ? OWNER_ALWAYS : null;
}

export const RIGHTS: Rights<Bout> = {
  // Dice from a reserve are added to a roll only on the GM's word.
  check: { ...MERE_ROLL, except: ({ attempt }) => (attempt.reserve > 0 ? GM_ALWAYS : null) },
  contest: {
    ...MERE_ROLL,
    except: ({ attempt, against }) => (attempt.reserve + against.reserve > 0 ? GM_ALWAYS : null),
  },
  // In a fight, a defence against an attack from a sheet would roll dice that nobody paid for.
  receive: { ...OWNER_ALWAYS, except: ({ defence }) => (defence ? NEVER_IN_FIGHT : null) },
  signal: OWNER_ALWAYS,
  strike: NEVER_IN_FIGHT,
  rest: NEVER_IN_FIGHT,
  effect: { ...GM_IN_FIGHT, except: effectRight },
  wait: GM_IN_FIGHT,
  field: GM_ALWAYS,
  dice: GM_ALWAYS,
  pair: GM_ALWAYS,
};
