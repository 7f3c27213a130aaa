import type { Rolling } from "../core/dice.ts";
import type { Resistance } from "../core/magic/contract.ts";
import { emit } from "../core/scene.ts";
import type { Attempt } from "./answers.ts";
import { chanceToPass, oddsOf } from "./chances.ts";
import { handFor, tryOut, USUAL_TN } from "./checks.ts";
import type { Scene } from "./types.ts";

const ATTRIBUTE = { body: "constitution", reflex: "dexterity", will: "willpower" } as const;

/** Someone with an attribute of 4 makes this many about half the time. */
const NEEDED = 2;

function attemptOf(resistance: Resistance): Attempt {
  return { attribute: ATTRIBUTE[resistance.with], skill: null, modifier: resistance.modifier, reserve: 0 };
}

/** In a contest, a caster rolls Willpower, and anyone else rolls what their target does. */
function opposing(resistance: Resistance): Attempt {
  const attribute = resistance.against?.spell ? "willpower" : ATTRIBUTE[resistance.with];
  return { attribute, skill: null, modifier: 0, reserve: 0 };
}

/** A tie in a contest goes to the one who resists. */
export function* resist(scene: Scene, id: string, resistance: Resistance): Rolling<boolean> {
  const user = resistance.against?.fighter;
  const against = user === undefined ? null : yield* tryOut(scene, user, opposing(resistance), USUAL_TN, "contest");
  const trial = yield* tryOut(scene, id, attemptOf(resistance), USUAL_TN, "resist");
  const needed = against?.successes ?? NEEDED;
  emit(scene, { type: "resistance", trial, needed, against });
  return trial.successes >= needed;
}

export function chanceToResist(scene: Scene, id: string, resistance: Resistance): number {
  const hand = handFor(scene, id, attemptOf(resistance), USUAL_TN);
  const user = resistance.against?.fighter;
  if (user === undefined) return chanceToPass(hand, NEEDED);
  return 1 - oddsOf(handFor(scene, user, opposing(resistance), USUAL_TN), hand).win;
}
