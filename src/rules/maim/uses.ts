import type { Rolling } from "../core/dice.ts";
import { REACH } from "../core/ground/bodies.ts";
import { checkShot, isSpread } from "../core/ground/distance.ts";
import { aimOf, targetsOf } from "../core/magic/aiming.ts";
import { actionPowerOf, usablePowers } from "../core/magic/powers.ts";
import { checkUse, useItem } from "../core/magic/uses.ts";
import { areFoes, emit, fighterOf, footingOf, isPresent, knowsOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { TurnActionOf } from "./answers.ts";
import { bandBetween, FAR, isMeleeBand } from "./battlefield.ts";
import { MAGIC } from "./magic.ts";
import { TOURNIQUET } from "./sheet.ts";
import type { Turn } from "./state.ts";
import type { Fighter, Scene } from "./types.ts";

/** Casting a spell or using an item. One that has a use resolves by itself, and any other waits for the GM's verdict. */

export type Using = TurnActionOf<"item" | "cast">;

/** The action by which an item of this type is used. */
export function actionFor(type: string): Using["action"] {
  return type === "spell" ? "cast" : "item";
}

function forVerdict(fighter: Fighter, action: Using["action"]): Fighter["items"]["gear"] {
  const { spell, gear } = fighter.items;
  const all = action === "cast" ? spell : gear.filter(({ key }) => key !== TOURNIQUET);
  return all.filter((item) => (!item.consumable || item.quantity > 0) && !actionPowerOf(fighter, item.id));
}

/** The ids of all that this action could be spent on now, with those that need no verdict first. */
export function usables(fighter: Fighter, action: Using["action"]): string[] {
  const powers = usablePowers(fighter).filter(({ type }) => actionFor(type) === action);
  return [...powers, ...forVerdict(fighter, action)].map(({ id }) => id);
}

/** When everyone is together, bands stand in for feet between foes. Allies have no band, and are always in range. */
export function checkBand(scene: Scene, id: string, range: number, target: string): Refusal | null {
  if (isSpread(scene) || !areFoes(scene, id, target)) return null;
  const band = bandBetween(scene, id, target);
  return isMeleeBand(band) || range > (band === "far" ? REACH : FAR) ? null : refuse("tooFar");
}

export function checkUsing(scene: Scene, id: string, deed: Using): Refusal | null {
  const fighter = fighterOf(scene, id);
  const power = actionPowerOf(fighter, deed.item);
  if (power) {
    if (actionFor(power.type) !== deed.action) return refuse("nothingToUse");
    const aim = aimOf(deed);
    const refusal = checkUse(scene, id, deed.item, aim);
    if (refusal || power.use.targets === "self") return refusal;
    return aim.targets.flatMap((target) => checkBand(scene, id, power.use.range, target) ?? [])[0] ?? null;
  }
  if (!forVerdict(fighter, deed.action).some((item) => item.id === deed.item)) return refuse("nothingToUse");
  if (deed.target === null) return null;
  return isPresent(scene, deed.target) ? checkShot(scene, id, deed.target) : refuse("targetGone");
}

export function* use(scene: Scene, turn: Turn, deed: Using): Rolling {
  const id = turn.fighter;
  const fighter = fighterOf(scene, id);
  const power = actionPowerOf(fighter, deed.item);
  if (power) {
    const aim = aimOf(deed);
    footingOf(scene, id).aimedAt = targetsOf(scene, id, power, aim).filter(
      (target) => areFoes(scene, id, target) && knowsOf(scene, id, target),
    );
    return yield* useItem(MAGIC, scene, id, deed.item, aim);
  }
  emit(scene, { type: "acted", fighter: id, deed });
  const item = forVerdict(fighter, deed.action).find((each) => each.id === deed.item);
  if (item?.consumable) item.quantity--;
  turn.offScript = deed;
}
