import { chance, difference } from "../core/distribution.ts";
import type { OddsQuery } from "../core/odds-query.ts";
import { fighterOf } from "../core/scene.ts";
import { armorAt } from "./battlefield.ts";
import { NO_DICE, oddsOf, successes } from "./chances.ts";
import type { Hand } from "./checks.ts";
import { defenceFrom } from "./defences.ts";
import { pain, painLimit } from "./fighter.ts";
import { orderedDefence } from "./orders.ts";
import { DIE, EASIEST_TN, HARDEST_TN, MOST_DICE } from "./sheet.ts";
import type { Attack } from "./state.ts";
import { armorShare, canWound, DISARMING_MARGIN } from "./techniques.ts";
import type { Scene } from "./types.ts";
import { killsOutright, levelOf } from "./wounds.ts";
import { locationOn } from "./zones.ts";

/** The chance of each thing that an attack can do at once to its target, wherever it lands. Bleeding comes later. */
export function harmOdds(
  scene: Scene,
  attack: Attack,
  defence: Hand | null,
): Record<"nothing" | "wound" | "down" | "dead", number> {
  const odds = { nothing: 0, wound: 0, down: 0, dead: 0 };
  if (!canWound(attack)) return { ...odds, nothing: 1 };
  const target = fighterOf(scene, attack.target);
  const limit = painLimit(target);
  const margins = difference(successes(attack), successes(defence ?? NO_DICE));
  for (let die = 1; die <= DIE; die++) {
    const zone = locationOn(target, attack.zone, die);
    const armor = Math.floor(armorShare(attack) * armorAt(scene, attack.target, zone, attack.type));
    for (const [margin, each] of margins) {
      const level = margin > 0 ? levelOf({ successes: margin, bonus: attack.bonus }, 0, armor) : 0;
      if (level <= 0) odds.nothing += each / DIE;
      else if (killsOutright(target, zone, level)) odds.dead += each / DIE;
      else odds[pain(target, level) >= limit ? "down" : "wound"] += each / DIE;
    }
  }
  return odds;
}

/** The chance that a technique that does not wound does what it is for. */
export function chanceToPrevail(attack: Attack, defence: Hand | null): number {
  const least = attack.technique === "beat" ? DISARMING_MARGIN : 1;
  return chance(difference(successes(attack), successes(defence ?? NO_DICE)), (margin) => margin >= least);
}

/** The chance that an attack leaves a wound, if its target defends as they usually would. */
export function chanceToHarm(scene: Scene, attack: Attack): number {
  const likely = orderedDefence(scene, attack);
  return 1 - harmOdds(scene, attack, likely && defenceFrom(scene, attack.target, likely)).nothing;
}

export const oddsQuery: OddsQuery = {
  flags: {
    attack: { help: "the dice that the attack rolls" },
    "attack-tn": { help: "the attack's target number, 2 to 10" },
    defend: { help: "the dice that the defence rolls, or 0 for none" },
    "defend-tn": { help: "the defence's target number, 2 to 10" },
  },
  odds(given) {
    const hand = (flag: string, least: number): Hand => ({
      dice: given.whole(flag, least, MOST_DICE),
      tn: given.whole(`${flag}-tn`, EASIEST_TN, HARDEST_TN),
    });
    return oddsOf(hand("attack", 1), hand("defend", 0));
  },
};
