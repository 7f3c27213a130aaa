import type { Rolling } from "../core/dice.ts";
import type { Resistance } from "../core/magic/contract.ts";
import { emit, fighterOf, nextRollModifier } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { Traits } from "./answers.ts";
import { poolOf, skilled, throwDice, USUAL_DIFFICULTY } from "./checks.ts";
import { skillDie } from "./fighter.ts";
import { FIGURES } from "./figures.ts";
import { chanceToPass, chanceToWin } from "./odds.ts";
import type { Fighter, Scene } from "./types.ts";

/** Each is two attributes, since one ordinary die could never reach the usual difficulty. */
const RESISTS_WITH: Record<Resistance["with"], Traits> = {
  body: { attribute: "vitality", plus: { kind: "attribute", key: "strength" } },
  reflex: { attribute: "agility", plus: { kind: "attribute", key: "alertness" } },
  will: { attribute: "willpower", plus: { kind: "attribute", key: "alertness" } },
};

/** A caster contests with the best dice that any of their spells is cast with. */
function castingTraits(fighter: Fighter): Traits {
  const { attribute, skill } =
    best(fighter.items.spell, ({ stats }) => fighter.stats.attributes[stats.attribute] + skillDie(fighter, stats.skill))
      ?.stats ?? FIGURES.initial.items.spell;
  return skilled(attribute, skill);
}

export function* resist(scene: Scene, id: string, resistance: Resistance): Rolling<boolean> {
  const [traits, foe] = [RESISTS_WITH[resistance.with], resistance.against];
  const theirs = foe && poolOf(scene, foe.fighter, foe.spell ? castingTraits(fighterOf(scene, foe.fighter)) : traits);
  const against = theirs && (yield* throwDice(scene, theirs, "contest"));
  const thrown = yield* throwDice(scene, poolOf(scene, id, traits, resistance.modifier), "resist");
  const difficulty = against?.total ?? USUAL_DIFFICULTY;
  const success = thrown.total >= difficulty;
  emit(scene, { type: "resistance", throw: thrown, against, difficulty, success });
  return success;
}

/** A scene to read, in which the fighter has lost the effects that last for one roll. */
function afterOneRoll(scene: Scene, id: string): Scene {
  const fighter = fighterOf(scene, id);
  if (!fighter.effects) return scene;
  const effects = Object.fromEntries(Object.entries(fighter.effects).filter(([, { ends }]) => ends.kind !== "roll"));
  return { ...scene, fighters: { ...scene.fighters, [id]: { ...fighter, effects } } };
}

export function chanceToResist(scene: Scene, id: string, resistance: Resistance): number {
  const [traits, foe] = [RESISTS_WITH[resistance.with], resistance.against];
  const pool = poolOf(scene, id, traits, resistance.modifier);
  if (!foe) return chanceToPass(pool, USUAL_DIFFICULTY);
  const { fighter, spell } = foe;
  if (!spell) return 1 - chanceToWin(poolOf(scene, fighter, traits), pool);
  // By the time of the contest, the roll to cast has spent whatever was for the caster's next roll.
  const casting = castingTraits(fighterOf(scene, fighter));
  return (
    1 - chanceToWin(poolOf(afterOneRoll(scene, fighter), fighter, casting, -nextRollModifier(scene, fighter)), pool)
  );
}
