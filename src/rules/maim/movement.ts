import type { Rolling } from "../core/dice.ts";
import { checkFoe } from "../core/parties.ts";
import { emit, fighterOf, footingOf, setPresence } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { BANDS, type Band, type TurnActionOf } from "./answers.ts";
import { bandBetween, breakHolds, foesOf, isAloft, isProne, isStanding, setBand, shiftBand } from "./battlefield.ts";
import { partClamps } from "./bleeding.ts";
import { rollHitDice } from "./dice.ts";
import { readyDice } from "./fighter.ts";
import type { Turn } from "./state.ts";
import type { Scene } from "./types.ts";

/** Moves from band to band, when everyone is together. */

type Movement = TurnActionOf<"advance" | "retreat">;

function stepsOf({ dash }: Movement): number {
  return dash ? 2 : 1;
}

export function checkMove(scene: Scene, turn: Turn, move: Movement): Refusal | null {
  const id = turn.fighter;
  if (footingOf(scene, id).heldBy !== null) return refuse("grappling");
  if (move.action === "advance") {
    const refusal = checkFoe(scene, id, move.target);
    if (refusal) return refusal;
    if (BANDS.indexOf(bandBetween(scene, id, move.target)) < stepsOf(move)) return refuse("tooClose");
  }
  return move.dash && !isAloft(scene, id) ? checkDash(scene, turn) : null;
}

/** Why no Hit Die can be rolled to move, if none can. */
export function checkDash(scene: Scene, turn: Turn): Refusal | null {
  const id = turn.fighter;
  if (turn.dashed) return refuse("alreadyDashed");
  if (isProne(scene, id)) return refuse("prone");
  return readyDice(fighterOf(scene, id)) > 0 ? null : refuse("noHitDice");
}

/** Backing off is fleeing when it goes beyond Distant from every foe who is fit to follow. */
export function wouldFlee(scene: Scene, id: string, retreat: TurnActionOf<"retreat">): boolean {
  return foesOf(scene, id).every(
    (foe) => !isStanding(scene, foe) || BANDS.indexOf(bandBetween(scene, id, foe)) + stepsOf(retreat) >= BANDS.length,
  );
}

export function* move(scene: Scene, turn: Turn, deed: Movement): Rolling {
  const id = turn.fighter;
  // A flier's second band needs no Hit Die.
  if (deed.dash && !isAloft(scene, id)) {
    turn.dashed = true;
    emit(scene, { type: "dashed", fighter: id, hitDice: yield* rollHitDice(fighterOf(scene, id), 1, "dash") });
  }
  breakHolds(scene, id);
  partClamps(scene, id);
  if (deed.action === "retreat" && wouldFlee(scene, id, deed)) return setPresence(scene, id, "fled");
  const foes = deed.action === "advance" ? [deed.target] : foesOf(scene, id);
  const steps = deed.action === "advance" ? -stepsOf(deed) : stepsOf(deed);
  place(scene, id, foes, (foe) => shiftBand(bandBetween(scene, id, foe), steps));
}

export function place(scene: Scene, id: string, foes: string[], bandTo: (foe: string) => Band): void {
  const bands = foes.map((foe) => ({ foe, band: bandTo(foe) }));
  for (const { foe, band } of bands) setBand(scene, id, foe, band);
  emit(scene, { type: "bands", fighter: id, bands });
}
