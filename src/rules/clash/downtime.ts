import { brokenAmong, type Recovery } from "../core/downtime.ts";
import { fighterOf } from "../core/scene.ts";
import { heal, passTime, stabilise } from "./damage.ts";
import { isUp } from "./fighter.ts";
import { clash } from "./index.ts";
import { woundsToFall } from "./size.ts";
import type { Clash } from "./types.ts";

export const recovery: Recovery<Clash> = {
  rules: clash,
  comforts: [],
  nightsToHeal: 3,
  isHurt: ({ stats }) => stats.wounds > 0,
  isWeary: (fighter) => !isUp(fighter),
  *treat(scene, patients) {
    for (const id of patients) stabilise(scene, id);
  },
  bleed: passTime,
  heal,
  rest(scene, id) {
    const fighter = fighterOf(scene, id);
    if (!isUp(fighter) && fighter.stats.wounds < woundsToFall(fighter)) heal(scene, id, 0);
  },
  damaged: ({ items }) => brokenAmong(items.weapon, "destroyed"),
};
