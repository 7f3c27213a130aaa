import { bySize } from "../core/creatures/creature.ts";
import { rollOne, type DicePurpose, type Rolling } from "../core/dice.ts";
import type { Resistance } from "../core/magic/contract.ts";
import { modifierTo, tellModifiers } from "../core/magic/modifiers.ts";
import { emit, fighterOf, nextRollModifier, spendNextRollModifier } from "../core/scene.ts";
import type { Throw } from "./events.ts";
import type { Scene } from "./types.ts";

export const SUCCESS = 4;
export const SKILL_BONUS = 1;

/** What this fighter adds to any check or contest, besides the modifier that comes with it. */
export function checkModifier(scene: Scene, id: string, skill?: string): number {
  const fighter = fighterOf(scene, id);
  const trained = skill !== undefined && fighter.items.skill.some(({ key }) => key === skill) ? SKILL_BONUS : 0;
  return trained + nextRollModifier(scene, id) + modifierTo(fighter, "checks", { skill });
}

function* throwDie(scene: Scene, fighter: string, purpose: DicePurpose, given: number, skill?: string): Rolling<Throw> {
  const modifier = given + checkModifier(scene, fighter, skill);
  spendNextRollModifier(scene, fighter);
  tellModifiers(scene, fighter, "checks", { skill });
  const die = yield* rollOne(6, fighter, purpose);
  return { fighter, die, modifier, score: die + modifier };
}

export function* check(scene: Scene, id: string, modifier: number, skill?: string): Rolling<boolean> {
  const party = yield* throwDie(scene, id, "check", modifier, skill);
  const success = party.score >= SUCCESS;
  emit(scene, { type: "check", party, success, ...(skill ? { skill } : {}) });
  return success;
}

/** A tie goes to the PC, and between two of a kind to the one who resists. */
export function takesTies(scene: Scene, id: string, foe: string): boolean {
  return fighterOf(scene, id).pc && !fighterOf(scene, foe).pc;
}

function beats(scene: Scene, first: Throw, second: Throw): boolean {
  return first.score === second.score ? takesTies(scene, first.fighter, second.fighter) : first.score > second.score;
}

/** Returns whether the one who started the contest won it. */
export function* contest(scene: Scene, id: string, foe: string, modifier: number, skill?: string): Rolling<boolean> {
  const first = yield* throwDie(scene, id, "contest", modifier, skill);
  const second = yield* throwDie(scene, foe, "contest", 0, skill);
  const won = beats(scene, first, second);
  emit(scene, { type: "contest", first, second, winner: won ? id : foe });
  return won;
}

const HARD_TO_SWAY = { tiny: 0, small: 0, medium: 0, large: 1, huge: 2 };

/** Maim has no attributes, so toughness, quickness and will are the same roll, but for the help that size gives two of them. */
export function resistModifier(scene: Scene, id: string, resistance: Resistance): number {
  return resistance.modifier + (resistance.with === "reflex" ? 0 : bySize(fighterOf(scene, id), HARD_TO_SWAY));
}

export function* resist(scene: Scene, id: string, resistance: Resistance): Rolling<boolean> {
  const against = resistance.against && (yield* throwDie(scene, resistance.against.fighter, "contest", 0));
  const party = yield* throwDie(scene, id, "resist", resistModifier(scene, id, resistance));
  emit(scene, { type: "resisting", party, against });
  return against ? !beats(scene, against, party) : party.score >= SUCCESS;
}
