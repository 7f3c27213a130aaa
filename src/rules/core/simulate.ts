import { applyCommonRuling } from "./common-rulings.ts";
import { runWith, type DiceRequest, type Rolling } from "./dice.ts";
import { openGmQuestion, sidesStanding } from "./ending.ts";
import { revealTo } from "./engine.ts";
import type { GmQuestion } from "./fight.ts";
import type { Side } from "./fighter.ts";
import { hasClocks, turnRound } from "./magic/rounds.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { fighterOf } from "./scene.ts";
import type { Random } from "./tactics.ts";

export const MOST_ROUNDS = 100;

export type Chooser<T extends Types> = (scene: Scene<T>, prompt: T["prompt"]) => T["answer"];

/** Everyone plays by their own temperament. */
export function byTemperament<T extends Types>(ruleset: Ruleset<T>, random: Random): Chooser<T> {
  return (scene, prompt) => ruleset.choose(scene, prompt, fighterOf(scene, prompt.fighter).temperament, random);
}

export function diceFrom(random: Random): (request: DiceRequest) => number[] {
  return ({ count, sides }) => {
    const faces: number[] = [];
    while (faces.length < count) faces.push(random(sides) + 1);
    return faces;
  };
}

/**
 * Plays a fight to its end in place, and returns the side left standing, if there is one. Deaths are confirmed and
 * lulls played through. It drives the same rules as `step` does, but trusts the answers: tests check that they are legal.
 */
export function playOut<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  choose: Chooser<T>,
  random: Random,
): Side | null {
  const { fight } = scene;
  const dice = diceFrom(random);
  fight.playingOn = false;
  if (fight.stage === "muster") {
    Object.assign(fight, { stage: "running", round: 1 });
    runWith(ruleset.begin(scene), dice);
  }
  const fighters = Object.values(scene.fighters);
  // An effect can only come from a power, or from a ruling made before now.
  const isTimed = hasClocks(scene);
  let quiet = false;
  while (fight.round <= MOST_ROUNDS) {
    const told = scene.log.length;
    const { round } = fight;
    const call: GmQuestion | null = quiet ? null : openGmQuestion(ruleset, scene, fighters);
    if (!call) runWith(nextMove(ruleset, scene, choose), dice);
    else if (call.kind === "death")
      applyCommonRuling(ruleset, scene, { type: "death", fighter: call.fighter, confirmed: true });
    else if (call.ending === "stalemate") applyCommonRuling(ruleset, scene, { type: "playOn" });
    else return sidesStanding(ruleset, scene)[0] ?? null;
    if (isTimed && fight.round > round) runWith(turnRound(ruleset.magic, scene), dice);
    // Half of all steps only pass the turn. Nobody can fall without the log's saying so.
    quiet = !call && scene.log.length === told && fight.round === round;
    if (!quiet) ruleset.tidy(scene);
  }
  return null;
}

function nextMove<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, choose: Chooser<T>): Rolling {
  const prompts = ruleset.prompts(scene);
  const question = prompts.find(({ sealed }) => !sealed);
  if (question) return ruleset.answer(scene, question, choose(scene, question));
  if (prompts.length === 0) return ruleset.proceed(scene);
  // Every sealed answer is chosen before any is shown to the scene.
  const opened = prompts.map((prompt) => ({ prompt, answer: choose(scene, prompt) }));
  scene.fight.reveals++;
  return revealTo(ruleset, scene, opened);
}
