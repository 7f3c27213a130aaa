import { isSpread } from "../core/ground/distance.ts";
import { isBarrier } from "../core/ground/movement.ts";
import { isPractice } from "../core/magic/harm.ts";
import { fighterOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import type { TurnAction } from "./answers.ts";
import { knownFoes, weaponInHand } from "./battlefield.ts";
import { boundedTn, chancePerDie } from "./checks.ts";
import { actionPool, profileOf, strokeWith } from "./fighter.ts";
import { canClose } from "./move-tactics.ts";
import { closingTrip, hasRun } from "./movement.ts";
import { MELEE_STROKES, type Stroke } from "./sheet.ts";
import { checkFlight, isMissile, isPressed } from "./shots.ts";
import { drawable, mayRise } from "./turn-actions.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";

/** The levels of wound that another weapon must promise to be worth a turn. */
const WORTH_DRAWING = 2;

/** The wound to be expected from a full pool, with no defence or armour in the way. */
export function menace(fighter: Fighter, weapon: Weapon | null, strokes: readonly Stroke[] = MELEE_STROKES): number {
  let most = -Infinity;
  for (const stroke of strokes) {
    const { tn, bonus } = strokeWith(fighter, weapon, profileOf(weapon)[stroke]);
    if (tn !== null) most = Math.max(most, actionPool(fighter, weapon) * chancePerDie(boundedTn(tn)) + bonus);
  }
  return most;
}

/** Getting up, or drawing a much better weapon. An archer keeps the bow until they are caught. */
export function getReady(scene: Scene, id: string): TurnAction | null {
  if (mayRise(scene, id)) return { action: "rise" };
  const spares = drawable(scene, id);
  if (spares.length === 0 || hasRun(scene, id)) return null;
  const inHand = weaponInHand(scene, id);
  // Nobody trades a wooden sword for steel in a practice match.
  if (inHand && isPractice(scene)) return null;
  if (isMissile(inHand) && !isPressed(scene, id)) return null;
  const spare = betterMissile(scene, id, spares, inHand) ?? betterBlade(fighterOf(scene, id), spares, inHand);
  return spare ? { action: "draw", weapon: spare.id } : null;
}

function betterBlade(fighter: Fighter, spares: readonly Weapon[], inHand: Weapon | null): Weapon | null {
  const spare = best(spares, (weapon) => menace(fighter, weapon));
  return spare && menace(fighter, spare) - menace(fighter, inHand) > (inHand ? WORTH_DRAWING : 0) ? spare : null;
}

/** A missile weapon is worth a turn if no foe can be got at, or if it hurts more and there is time to use it. */
function betterMissile(scene: Scene, id: string, spares: readonly Weapon[], inHand: Weapon | null): Weapon | null {
  if (!spares.some(isMissile) || isPressed(scene, id)) return null;
  const [fighter, foes] = [fighterOf(scene, id), knownFoes(scene, id)];
  const useful = spares.filter((weapon) => foes.some((foe) => !checkFlight(scene, id, foe, weapon)));
  const spare = best(useful, (weapon) => menace(fighter, weapon, ["shot"]));
  if (!spare) return null;
  if (foes.every((foe) => isBarrier(closingTrip(scene, id, foe).shortfall))) return spare;
  const hasTime = isSpread(scene) ? !foes.some((foe) => canClose(scene, foe, id, 2)) : !inHand;
  return hasTime && menace(fighter, spare, ["shot"]) > menace(fighter, inHand) ? spare : null;
}
