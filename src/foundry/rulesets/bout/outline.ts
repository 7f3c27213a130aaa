import { bloodLimit, pain, painLimit } from "../../../rules/bout/fighter.ts";
import { FIGURES } from "../../../rules/bout/figures.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { picture } from "../../system.ts";
import type { Outline } from "../outline.ts";

export const bout: Outline<Bout> = {
  ...FIGURES,
  load: () => import("./index.ts"),
  skillFields: ["class"],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      bleeding: picture("drop"),
      dying: picture("heart-minus"),
      unconscious: picture("knocked-out-stars"),
    },
    fight: {
      prone: picture("falling"),
      unaware: picture("sight-disabled"),
      grappled: picture("grab"),
      disarmed: picture("drop-weapon"),
    },
  },
  bars(fighter) {
    const bar = (max: number, lost: number) => ({ value: fighter.life === "alive" ? Math.max(0, max - lost) : 0, max });
    return {
      primary: bar(painLimit(fighter), pain(fighter)),
      secondary: bar(bloodLimit(fighter), fighter.stats.bloodLoss),
    };
  },
  setBar: (fighter, bar, value) => (bar === "secondary" ? { bloodLoss: bloodLimit(fighter) - value } : null),
};
