import type { Rolling } from "../core/dice.ts";
import type { Magic, Resistance, RulesetOutcome } from "../core/magic/contract.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { aftermath } from "./aftermath.ts";
import { isStanding } from "./battlefield.ts";
import { chanceToPass, oddsOf } from "./chances.ts";
import { effort, SUCCESS, throwDice, tieWinner, type Contest } from "./checks.ts";
import { heal, rollDamage, stabilise } from "./damage.ts";
import { inflict } from "./effects.ts";
import { oweAction } from "./extra-actions.ts";
import { ATHLETICS, BRAWLING, dodgingSkill, isDying, isUp, rankOf, SORCERY } from "./fighter.ts";
import type { Effort } from "./modifiers.ts";
import { WOUNDS_TO_FALL } from "./sheet.ts";
import { woundsToFall } from "./size.ts";
import type { Clash, Fighter, Scene } from "./types.ts";

/** By level: what is added to a damage die, and how many wounds are healed. */
const HARM_BONUSES = [-4, -2, 0, 1, 2];
const WOUNDS_HEALED = [1, 1, 2, Infinity, Infinity];

const MOST_STUBBORN = 3;

function unaffected(scene: Scene, id: string): void {
  emit(scene, { type: "unaffected", fighter: id });
}

function stanch(scene: Scene, id: string): void {
  if (isDying(fighterOf(scene, id))) stabilise(scene, id);
  else unaffected(scene, id);
}

/** The slightest healing gets nobody up. */
function mend(scene: Scene, id: string, level: number): void {
  const fighter = fighterOf(scene, id);
  if (isUp(fighter) ? fighter.stats.wounds > 0 : level > 1) heal(scene, id, WOUNDS_HEALED[level - 1]);
  else stanch(scene, id);
}

function putOffGuard(scene: Scene, id: string): void {
  const footing = footingOf(scene, id);
  if (!footing.unaware || footing.unawareUntil !== undefined) footing.unawareUntil = scene.fight.round + 1;
  footing.unaware = true;
  emit(scene, { type: "offGuard", fighter: id });
}

function* carryOut(scene: Scene, id: string, { kind, level, pierces }: RulesetOutcome, by: string | null): Rolling {
  const up = isUp(fighterOf(scene, id));
  switch (kind) {
    case "harm":
      return yield* rollDamage(scene, id, by, HARM_BONUSES[level - 1] ?? 0, pierces);
    case "heal":
      return mend(scene, id, level);
    case "stanch":
      return stanch(scene, id);
    case "prone":
      return up ? yield* inflict(scene, "trip", id, by) : unaffected(scene, id);
    case "offGuard":
      return up ? putOffGuard(scene, id) : unaffected(scene, id);
    case "disarm":
      return yield* inflict(scene, "disarm", id, by);
    case "breakWeapon":
      return yield* inflict(scene, "sunder", id, by);
    case "extraAction":
      return up ? oweAction(scene, id) : unaffected(scene, id);
  }
}

function resistingSkill(fighter: Fighter, faculty: Resistance["with"]): string {
  if (faculty === "will") return SORCERY;
  return faculty === "body" && rankOf(fighter, BRAWLING) > rankOf(fighter, ATHLETICS) ? BRAWLING : ATHLETICS;
}

/** Few monsters know Sorcery, so one that is hard to fell is hard to enchant as well. */
function stubbornness(fighter: Fighter): number {
  return Math.min(MOST_STUBBORN, Math.max(0, Math.ceil((woundsToFall(fighter) - WOUNDS_TO_FALL) / 2)));
}

/** The roll of the one who resists, and the contest that it is the second side of, if it is one. */
function rollsToResist(scene: Scene, id: string, resistance: Resistance): [Effort, Contest | null] {
  const [{ against }, fighter] = [resistance, fighterOf(scene, id)];
  const modifier = resistance.modifier + (resistance.with === "will" ? stubbornness(fighter) : 0);
  const second = effort(scene, id, "contest", resistingSkill(fighter, resistance.with), { modifier });
  if (!against) return [second, null];
  const skill = against.spell ? SORCERY : dodgingSkill(fighterOf(scene, against.fighter));
  return [second, { first: effort(scene, against.fighter, "contest", skill), second, breakTies: true }];
}

export const MAGIC: Magic<Clash> = {
  idle: [],
  isStanding,
  health: (fighter) => (isUp(fighter) ? 1 - fighter.stats.wounds / woundsToFall(fighter) : 0),
  ailing: isDying,
  inflict: carryOut,
  *resist(scene, id, resistance) {
    const [own, terms] = rollsToResist(scene, id, resistance);
    const against = terms && (yield* throwDice(scene, terms.first));
    const party = yield* throwDice(scene, own, "resist");
    emit(scene, { type: "resistance", fighter: id, party, against });
    if (!terms || !against) return party.score >= SUCCESS;
    return party.score === against.score ? tieWinner(scene, terms) === id : party.score > against.score;
  },
  chanceToResist(scene, id, resistance) {
    const [own, terms] = rollsToResist(scene, id, resistance);
    return terms ? oddsOf(scene, terms).lose : chanceToPass(own);
  },
  afterwards: aftermath,
};
