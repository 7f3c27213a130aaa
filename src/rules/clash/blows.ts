import { rollOne, type Rolling } from "../core/dice.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { afterHit, type BlowResult } from "../core/magic/uses.ts";
import { fighterOf, isPresent } from "../core/scene.ts";
import type { Effect } from "./answers.ts";
import { takeDamageDie } from "./damage.ts";
import { inflict } from "./effects.ts";
import { isUp } from "./fighter.ts";
import { MAGIC } from "./magic.ts";
import { bonusOf, isPiercing, meansOf, type Effort } from "./modifiers.ts";
import type { Scene } from "./types.ts";

/** What follows from a blow or a shot that has landed. */

function isInTheFight(scene: Scene, id: string): boolean {
  return isPresent(scene, id) && isUp(fighterOf(scene, id));
}

export function* takeBlow(
  scene: Scene,
  victim: string,
  die: number,
  bonus: number,
  pierces = false,
): Rolling<BlowResult> {
  const wasIn = isInTheFight(scene, victim);
  const wounded = yield* takeDamageDie(scene, victim, die, bonus, pierces);
  return { wounded, felled: wasIn && !isInTheFight(scene, victim) };
}

export function* landBlow(scene: Scene, attack: Effort, victim: string): Rolling {
  if (fighterOf(scene, victim).life !== "alive") return;
  const [bonus, means] = [bonusOf(scene, attack), meansOf(scene, attack)];
  tellModifiers(scene, attack.fighter, "damage", means);
  const result = yield* takeBlow(
    scene,
    victim,
    yield* rollOne(6, attack.fighter, "damage"),
    bonus,
    isPiercing(scene, attack),
  );
  yield* afterHit(MAGIC, scene, attack.fighter, means.weapon ?? null, victim, result);
}

/** Does what a roll has won. A damage roll is the winner's own blow if they were striking one, or used a weapon. */
export function* inflictWith(scene: Scene, effect: Effect, victim: string, winner: Effort): Rolling {
  if (effect === "hit" && (winner.stance === "attack" || winner.weapon !== null))
    yield* landBlow(scene, winner, victim);
  else yield* inflict(scene, effect, victim, winner.fighter);
}
