import { isSpread } from "../core/ground/distance.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Action, Declaration } from "./answers.ts";
import { courseOf } from "./course.ts";
import { newPlay } from "./declarations.ts";
import { checkAction } from "./turn-actions.ts";
import type { Scene } from "./types.ts";

/** An extra action is played as a small turn of its own, in the midst of the round. */

/** Defences are declared for the round, and treating takes two actions. */
export const NEVER_EXTRA: readonly Action["action"][] = ["dodge", "parry", "treat"];

/** An extra Attack is a single one, even for a creature that has several.  */
export function asDeclaration(action: Action, modifier: number): Declaration {
  const single = action.action === "attack" ? { ...action, further: [] } : action;
  return { actions: [single, { action: "wait" }], precise: false, modifier, defenceModifier: 0 };
}

/** A scene to read, in which the fighter has yet to move. An extra Move is a whole one, however far they have come. */
export function withFreshLegs(scene: Scene, id: string): Scene {
  const { ground } = scene.fight;
  return { ...scene, fight: { ...scene.fight, ground: { ...ground, walked: { ...ground.walked, [id]: 0 } } } };
}

export function checkExtra(scene: Scene, id: string, action: Action): Refusal | null {
  if (NEVER_EXTRA.includes(action.action)) return refuse("notAnExtraAction");
  const refusal = checkAction(scene, id, action);
  if (refusal || !isSpread(scene)) return refusal;
  const course = courseOf(withFreshLegs(scene, id), id, asDeclaration(action, 0));
  return course.refusal ?? (course.waits ? refuse("outOfReach") : null);
}

export function takeExtra(scene: Scene, id: string, action: Action, modifier: number): void {
  const { state } = scene.fight;
  state.owed?.shift();
  state.extra = { fighter: id, play: newPlay(scene, id, asDeclaration(action, modifier), 0) };
}
