import { inReach, isSpread } from "../core/ground/distance.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent, isOnRoster, isRunning } from "../core/scene.ts";
import { without } from "../core/values.ts";
import { bandBetween, isStanding } from "./battlefield.ts";
import { clampsOwnWound, isBleeding, isClampedBy } from "./bleeding.ts";
import { tallyOf, wouldBleed } from "./fighter.ts";
import { isEmptyHand, weaponsHeld } from "./hands.ts";
import { PARTS } from "./sheet.ts";
import type { Footing } from "./state.ts";
import type { Fighter, Scene } from "./types.ts";

export function forget(scene: Scene, gone: string): void {
  const { state } = scene.fight;
  if (state.turn?.fighter === gone) state.turn = null;
  if (state.extraTurns) state.extraTurns = without(state.extraTurns, gone);
  for (const footing of Object.values(state.footings)) {
    if (footing.aimedAt) footing.aimedAt = without(footing.aimedAt, gone);
    delete footing.bands[gone];
    footing.attacks = footing.attacks.filter(({ by }) => by !== gone);
    for (const lying of footing.dropped) if (lying.near === gone) lying.near = null;
  }
}

/** Ends the holds, clamps and blows that can no longer be kept up. */
export function tidy(scene: Scene): void {
  const { state } = scene.fight;
  if (isSpread(scene)) tidyBands(scene);
  // This runs after most steps of a forecast, and there is seldom anything to do.
  if (Object.values(state.footings).some(isTied)) {
    for (const [id, footing] of Object.entries(state.footings)) {
      if (footing.heldBy !== null || footing.controlled.length > 0) tidyHolds(scene, id, footing);
      if (footing.clamps.length > 0) tidyClamps(scene, id, footing);
    }
  }
  for (const fighter of Object.values(scene.fighters)) {
    if (isStanched(fighter)) tidyStanches(scene, fighter.id);
    // A sleeper falls, and so wakes prone.
    if (isAsleep(fighter) && isRunning(scene)) footingOf(scene, fighter.id).prone = true;
  }
  const { exchange, turn } = state;
  if (exchange && !(isOnRoster(scene, exchange.attacker) && isPresent(scene, exchange.victim))) state.exchange = null;
  if (turn?.offScript && !isStanding(scene, turn.fighter)) turn.offScript = null;
}

/** Two who have been parted are no longer at Close, even if they are put side by side again. */
function tidyBands(scene: Scene): void {
  for (const [id, { bands }] of Object.entries(scene.fight.state.footings))
    for (const foe in bands) if (bands[foe] === "close" && !inReach(scene, id, foe)) bands[foe] = "standard";
}

function isTied({ heldBy, controlled, clamps }: Footing): boolean {
  return heldBy !== null || controlled.length > 0 || clamps.length > 0;
}

function tidyHolds(scene: Scene, id: string, footing: Footing): void {
  const holdsOn = (by: string): boolean =>
    isStanding(scene, id) && isStanding(scene, by) && areFoes(scene, id, by) && bandBetween(scene, id, by) === "close";
  if (footing.heldBy !== null && !holdsOn(footing.heldBy)) footing.heldBy = null;
  const held = weaponsHeld(fighterOf(scene, id));
  footing.controlled = footing.controlled.filter(
    ({ weapon, by }) => holdsOn(by) && held.some((each) => each.id === weapon),
  );
}

function tidyClamps(scene: Scene, id: string, footing: Footing): void {
  const clamper = fighterOf(scene, id);
  footing.clamps = footing.clamps.filter(({ patient, part, arm }) => {
    if (!isOnRoster(scene, patient)) return false;
    const fighter = fighterOf(scene, patient);
    const tally = tallyOf(fighter, part);
    if (tally.stanch !== "ally") return false;
    const able = isStanding(scene, id) && isEmptyHand(clamper, arm) && !clampsOwnWound(clamper, arm);
    const atHand = isPresent(scene, patient) && inReach(scene, id, patient);
    if (able && atHand && wouldBleed(fighter, part)) return true;
    tally.stanch = "open";
    return false;
  });
}

/** Spelled out, because it runs for every fighter after every step. */
function isStanched({ stats: { parts } }: Fighter): boolean {
  return (
    parts.leftArm.stanch !== "open" ||
    parts.rightArm.stanch !== "open" ||
    parts.leftLeg.stanch !== "open" ||
    parts.rightLeg.stanch !== "open" ||
    parts.torso.stanch !== "open" ||
    parts.head.stanch !== "open"
  );
}

function tidyStanches(scene: Scene, id: string): void {
  const fighter = fighterOf(scene, id);
  for (const part of PARTS) {
    const tally = tallyOf(fighter, part);
    if (tally.stanch === "open") continue;
    // Outside a fight the hand may be that of someone who is not in the scene.
    const abandoned =
      tally.stanch === "ally" &&
      scene.fight.stage === "running" &&
      !everyone(scene).some((by) => isClampedBy(scene, by, id, part));
    if (abandoned || !wouldBleed(fighter, part) || isBleeding(fighter, part)) tally.stanch = "open";
  }
}
