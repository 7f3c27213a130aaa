import type { Power } from "../core/fighter.ts";
import { REACH } from "../core/ground/bodies.ts";
import { isSpread } from "../core/ground/distance.ts";
import { aimOf, checkAim, coversArea } from "../core/magic/aiming.ts";
import { actionPowerOf } from "../core/magic/powers.ts";
import type { Aim } from "../core/magic/terms.ts";
import { checkStock, checkUse } from "../core/magic/uses.ts";
import { areFoes, fighterOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Action, ActionOf } from "./answers.ts";
import { inReach, isStanding } from "./battlefield.ts";
import type { TurnAction } from "./state.ts";
import type { Scene } from "./types.ts";

/** A Cast of a spell that has a use, and a Use of anything else, are judged and carried out alike. */
export type Using = ActionOf<"cast" | "use">;

export function isUsing(action: Action | TurnAction | null | undefined): action is Using {
  return action?.action === "cast" || action?.action === "use";
}

export function itemOf(action: Using): string {
  return action.action === "cast" ? action.spell : action.item;
}

/** Undefined for a spell that has no use, whose outcome is for the GM to say. */
export function powerIn(scene: Scene, id: string, action: Using): Power | undefined {
  return actionPowerOf(fighterOf(scene, id), itemOf(action));
}

/** The action that uses a power with this aim. */
export function using({ id, type, use }: Power, aim: Aim): Using {
  const at =
    use.targets === "self"
      ? { target: null }
      : use.targets === "one"
        ? { target: aim.targets[0] ?? null }
        : { target: null, aim };
  return type === "spell" ? { action: "cast", spell: id, ...at } : { action: "use", item: id, ...at };
}

/** With everyone together, a touch still can't reach someone whom the GM has marked apart. */
function checkTouch(scene: Scene, id: string, { use }: Power, { targets }: Aim): Refusal | null {
  if (isSpread(scene) || use.range > REACH || use.targets === "self") return null;
  return targets.every((target) => inReach(scene, id, target)) ? null : refuse("outOfReach");
}

/** Why a use can't be declared `after` another action. Where positions count, its aim is left to `courseOf`. */
export function checkUsing(scene: Scene, id: string, action: Using, after: Action | null): Refusal | null {
  const [item, power, aim] = [itemOf(action), powerIn(scene, id, action), aimOf(action)];
  const refusal = checkStock(scene, id, item, isUsing(after) && itemOf(after) === item ? 2 : 1);
  if (refusal || !power || isSpread(scene)) return refusal;
  const closed = after?.action === "move" && after.to === "close";
  return checkAim(scene, id, power, aim) ?? (closed ? null : checkTouch(scene, id, power, aim));
}

/** Whether a use is meant for standing foes alone, each by name. */
export function isAtFoes(scene: Scene, id: string, action: Using): boolean {
  const use = powerIn(scene, id, action)?.use;
  if (!use || use.targets === "self" || coversArea(scene, id, use)) return false;
  return aimOf(action).targets.every((target) => isStanding(scene, target) && areFoes(scene, id, target));
}

/** Why a use can't be made now that its turn has come. */
export function checkUsingNow(
  scene: Scene,
  id: string,
  deed: Using & { atFoes?: boolean | undefined },
): Refusal | null {
  const [power, aim] = [powerIn(scene, id, deed), aimOf(deed)];
  const refusal = checkUse(scene, id, itemOf(deed), aim, true);
  if (refusal || !power) return refusal;
  if (deed.atFoes && !aim.targets.some((target) => isStanding(scene, target))) return refuse("targetGone");
  return checkTouch(scene, id, power, aim);
}
