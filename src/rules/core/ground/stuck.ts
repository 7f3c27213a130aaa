import type { Prompt, Ruleset, Scene, Types } from "../ruleset.ts";
import { areFoes, everyone, knowsOf } from "../scene.ts";
import { standingBy } from "../standing.ts";
import { without } from "../values.ts";
import { checkShot, isSpread } from "./distance.ts";
import { movementBy } from "./movement.ts";

/** Whether a fighter who is asked to act has foes, but can neither walk straight to any of them nor shoot one. */
export function isStuck<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, { kind, fighter }: Prompt): boolean {
  if (!isSpread(scene) || !ruleset.footwork.turnPrompts.includes(kind)) return false;
  const { isStanding } = standingBy<T>((each) => ruleset.able(each));
  const { barrierTo } = movementBy<T>(isStanding);
  const range = ruleset.footwork.range(scene, fighter);
  const foes = everyone(scene).filter(
    (other) => areFoes(scene, fighter, other) && isStanding(scene, other) && knowsOf(scene, fighter, other),
  );
  const isCutOff = (foe: string): boolean =>
    barrierTo(scene, fighter, foe) !== null && (range === 0 || checkShot(scene, fighter, foe, range) !== null);
  return foes.length > 0 && foes.every(isCutOff);
}

/** Whether an NPC that plays itself should leave this prompt to the GM. It does so once each time that it gets stuck. */
export function needsHelp<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, prompt: Prompt): boolean {
  return !scene.fight.ground.stuck.includes(prompt.fighter) && isStuck(ruleset, scene, prompt);
}

/** Called as a prompt is answered. */
export function noteIfStuck<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, prompt: Prompt): void {
  const { ground } = scene.fight;
  if (!ruleset.footwork.turnPrompts.includes(prompt.kind)) return;
  if (!isStuck(ruleset, scene, prompt)) ground.stuck = without(ground.stuck, prompt.fighter);
  else if (!ground.stuck.includes(prompt.fighter)) ground.stuck.push(prompt.fighter);
}
