import {
  certain,
  chance,
  combine,
  contestOdds,
  die,
  difference,
  shift,
  type Distribution,
} from "../core/distribution.ts";
import type { Resistance } from "../core/magic/contract.ts";
import { BadArgument, type OddsQuery } from "../core/odds-query.ts";
import { fighterOf } from "../core/scene.ts";
import { LIMITS } from "../core/values.ts";
import type { BlowTraits, Dodge, TurnActionOf } from "./answers.ts";
import { attackTerms, blowTraits, bonusOf, swingOf } from "./attack.ts";
import { checkModifier, resistModifier, SUCCESS, takesTies } from "./checks.ts";
import { acAgainst, meansOf, rollsAnything, type Means } from "./defence.ts";
import { EXHAUSTS_FROM } from "./dice.ts";
import { hitTable, THRESHOLDS, thresholdsOf, type Thresholds } from "./fighter.ts";
import { MAX_DIE, MAX_HIT_DICE, TIERS, type Part, type Tier } from "./sheet.ts";
import type { Swing } from "./state.ts";
import type { Fighter, Scene } from "./types.ts";

/** The tier that a blow leaves the part at. `none` is a blow that adds no Wounds. */
export type TierOdds = Record<Tier, number>;

/** The chance that an exploding die totals `least` or more. Asking only this keeps an endless tail exact. */
export function explodesTo(sides: number, least: number): number {
  if (least <= 1) return 1;
  if (sides === 1) return 0;
  const explosions = Math.floor((least - 1) / sides);
  return (sides - ((least - 1) % sides)) / sides ** (explosions + 1);
}

const pools: Distribution[] = [certain(0)];

/** The sum of that many Hit Dice, worked out once. */
function pool(count: number): Distribution {
  return (pools[count] ??= combine(pool(count - 1), die(6), (a, b) => a + b));
}

function average(distribution: Distribution, of: (value: number) => number): number {
  let total = 0;
  for (const [value, each] of distribution) total += each * of(value);
  return total;
}

/** `atLeast` gives the chance of adding that many Wounds or more to those that the part has. */
function tierOdds(thresholds: Thresholds, wounds: number, atLeast: (added: number) => number): TierOdds {
  const reaches = (tier: Tier): number => atLeast(Math.max(1, thresholds[tier] - wounds));
  const [scratch, flesh, bleeding] = [reaches("scratch"), reaches("flesh"), reaches("bleeding")];
  const [maimed, mangled] = [reaches("maimed"), reaches("mangled")];
  return {
    none: Math.max(0, 1 - scratch),
    scratch: scratch - flesh,
    flesh: flesh - bleeding,
    bleeding: bleeding - maimed,
    maimed: maimed - mangled,
    mangled,
  };
}

/** What a dodge with that many Hit Dice and no parry takes off. With no die to roll, a modifier adds nothing. */
export function dodgeTotals({ unarmored, modifier }: Means, hitDice: number): Distribution {
  const count = hitDice + unarmored;
  return combine(pool(count), certain(count > 0 ? modifier : 0), (rolled, added) => Math.max(0, rolled + added));
}

/** The odds of an attack as drafted, if it is not blocked and is dodged with that many Hit Dice. */
export function attackOdds(scene: Scene, id: string, attack: TurnActionOf<"attack">, hitDice = 0): TierOdds {
  const terms = attackTerms(scene, id, attack);
  const victim = fighterOf(scene, attack.target);
  const parts = attack.presses.part ? [attack.presses.part] : hitTable(victim);
  const traits = blowTraits(terms);
  const dodge = dodgeTotals(meansOf(scene, attack.target, traits, terms.band), hitDice);
  return swingOdds(victim, parts, swingOf(fighterOf(scene, id), terms), traits, dodge);
}

/** The same for a damage roll that is as likely to land on any one of these parts as on another. */
export function swingOdds(
  victim: Fighter,
  parts: Part[],
  swing: Swing,
  traits: BlowTraits,
  dodge: Distribution,
): TierOdds {
  const dice = swing.brutal ? difference(dodge, die(6)) : dodge;
  const bonus = bonusOf(swing);
  const odds: TierOdds = { none: 0, scratch: 0, flesh: 0, bleeding: 0, maimed: 0, mangled: 0 };
  for (const part of parts) {
    const net = bonus - acAgainst(victim, part, traits);
    const there = tierOdds(thresholdsOf(victim), victim.stats.parts[part].wounds, hitChance(swing.die, net, dice));
    for (const tier of TIERS) odds[tier] += there[tier] / parts.length;
  }
  return odds;
}

function hitChance(sides: number, bonus: number, dodge: Distribution): (added: number) => number {
  return (added) => average(dodge, (dodged) => explodesTo(sides, added - bonus + dodged));
}

/** The chance that at least one of that many Hit Dice is exhausted. */
export function exhaustionOdds(hitDice: number): number {
  return 1 - ((EXHAUSTS_FROM - 1) / 6) ** hitDice;
}

export interface DodgeOdds {
  tiers: TierOdds;
  exhaustion: number;
  riposte: number;
}

/** What a dodge as drafted buys and risks, against the damage that the armour let through. */
export function dodgeOdds(fighter: Fighter, part: Part, damage: number, means: Means, choice: Dodge): DodgeOdds {
  const sides = choice.parry ? means.parry?.sides : undefined;
  const modifier = rollsAnything(means, choice) ? choice.modifier + means.modifier : 0;
  const parriesAtMost = (most: number): number => (sides ? 1 - explodesTo(sides, most + 1) : Number(most >= 0));
  const tiers = tierOdds(thresholdsOf(fighter), fighter.stats.parts[part].wounds, (added) =>
    average(pool(choice.hitDice + means.unarmored), (dodged) =>
      parriesAtMost(damage - added - Math.max(0, dodged + modifier)),
    ),
  );
  return { tiers, exhaustion: exhaustionOdds(choice.hitDice), riposte: sides ? explodesTo(sides, damage + 1) : 0 };
}

export function chanceToPass(scene: Scene, id: string, modifier: number, skill?: string): number {
  return chance(die(6), (face) => face + modifier + checkModifier(scene, id, skill) >= SUCCESS);
}

export function chanceToWin(scene: Scene, id: string, foe: string, modifier: number, skill?: string): number {
  const { win, tie } = contestOdds(
    shift(die(6), modifier + checkModifier(scene, id, skill)),
    shift(die(6), checkModifier(scene, foe, skill)),
  );
  return takesTies(scene, id, foe) ? win + tie : win;
}

export function chanceToResist(scene: Scene, id: string, resistance: Resistance): number {
  const [{ against }, modifier] = [resistance, resistModifier(scene, id, resistance)];
  return against ? 1 - chanceToWin(scene, against.fighter, id, -modifier) : chanceToPass(scene, id, modifier);
}

function sidesOf(text: string): number {
  const sides = Number(/^d(\d+)$/i.exec(text)?.[1]);
  if (sides >= 1 && sides <= MAX_DIE) return sides;
  throw new BadArgument(`--weapon must be a die from d1 to d${MAX_DIE}, such as d6, not "${text}"`);
}

export const oddsQuery: OddsQuery = {
  flags: {
    weapon: { help: "the weapon's die, such as d6; d1 is a fist" },
    bonus: { help: "added to the damage", fallback: "0" },
    armor: { help: "the AC of the part that is struck", fallback: "0" },
    dodge: { help: "the Hit Dice that the defender rolls", fallback: "0" },
  },
  odds(given) {
    const sides = sidesOf(given.text("weapon"));
    const net = given.whole("bonus", -LIMITS.modifier, LIMITS.modifier) - given.whole("armor", 0, LIMITS.modifier);
    return tierOdds(THRESHOLDS, 0, hitChance(sides, net, pool(given.whole("dodge", 0, MAX_HIT_DICE))));
  },
};
