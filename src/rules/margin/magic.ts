import type { Magic } from "../core/magic/contract.ts";
import { fighterOf } from "../core/scene.ts";
import { isStanding } from "./battlefield.ts";
import { castingOf, castingPool, disturbance, rollToCast } from "./casting.ts";
import { isAiling, isUp, maxStun, maxWounds, stunLeft, woundsLeft } from "./fighter.ts";
import { chanceToPass } from "./odds.ts";
import { bringAbout } from "./outcomes.ts";
import { chanceToResist, resist } from "./resistance.ts";
import type { Fighter, Margin } from "./types.ts";

/** Wounds are what fell a fighter, so Stun counts for only this share of their health. */
const STUN_SHARE = 0.2;

function health(fighter: Fighter): number {
  if (fighter.life !== "alive" || !isUp(fighter)) return 0;
  const [stun, wounds] = [stunLeft(fighter) / maxStun(fighter), woundsLeft(fighter) / maxWounds(fighter)];
  return wounds + STUN_SHARE * (stun - wounds);
}

export const MAGIC: Magic<Margin> = {
  idle: ["morale"],
  isStanding,
  health,
  ailing: isAiling,
  inflict: bringAbout,
  resist,
  chanceToResist,
  cast(scene, id, power, modifier) {
    const spell = castingOf(fighterOf(scene, id), power.id);
    return rollToCast(scene, id, spell, spell.stats.difficulty, modifier);
  },
  chanceToCast(scene, id, power, modifier) {
    const spell = castingOf(fighterOf(scene, id), power.id);
    return chanceToPass(castingPool(scene, id, spell, modifier), spell.stats.difficulty + disturbance(scene, id));
  },
};
