import type { GmQuestion, Ending } from "./fight.ts";
import type { Fighter, Side } from "./fighter.ts";
import { endFightEffects, isAsleep } from "./magic/effects.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { emit, everyone, fighterOf, isPresent, rosterEntryOf, sideOf } from "./scene.ts";

export const STALEMATE_ROUNDS = 10;

/** Whether a fighter keeps their side in the fight. Reinforcements that are due in some round do. */
function counts<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, fighter: Fighter<T>): boolean {
  if (!isPresent(scene, fighter.id)) {
    const { presence, arrives } = rosterEntryOf(scene, fighter.id);
    if (presence !== "waiting" || arrives === undefined || fighter.life !== "alive" || fighter.sidelined) return false;
  }
  return ruleset.able(fighter) && !isAsleep(fighter);
}

export function sidesStanding<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): Side[] {
  const sides: Side[] = [];
  for (const id of everyone(scene)) {
    const side = sideOf(scene, id);
    if (!sides.includes(side) && counts(ruleset, scene, fighterOf(scene, id))) sides.push(side);
  }
  return sides;
}

export function ailing<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): string[] {
  return everyone(scene).filter((id) => {
    const fighter = fighterOf(scene, id);
    return fighter.life === "alive" && ruleset.ailing(fighter);
  });
}

/** What the GM must settle before the fight goes on, if anything. A simulation asks at every step, and lists the fighters once. */
export function openGmQuestion<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  fighters = Object.values(scene.fighters),
): GmQuestion | null {
  const { fight } = scene;
  if (fight.stage !== "running") return null;
  let side: Side | undefined;
  let contested = false;
  for (const fighter of fighters) {
    if (fighter.life === "doomed") return { kind: "death", fighter: fighter.id };
    if (contested || fighter.life === "dead") continue;
    const own = sideOf(scene, fighter.id);
    if (own === side || !counts(ruleset, scene, fighter)) continue;
    contested = side !== undefined;
    side = own;
  }
  if (side === undefined) return { kind: "ending", ending: "decided" };
  const decided = !contested && !fight.playingOn;
  const stalled = fight.round - fight.lastHurt > STALEMATE_ROUNDS;
  if (!(decided || stalled) || ruleset.midExchange(scene)) return null;
  return { kind: "ending", ending: decided ? "decided" : "stalemate" };
}

function fallen<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): string[] {
  return everyone(scene).filter((id) => {
    const [fighter, { presence }] = [fighterOf(scene, id), rosterEntryOf(scene, id)];
    return presence === "surrendered" || (presence === "present" && !counts(ruleset, scene, fighter));
  });
}

export function end<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): void {
  const call = openGmQuestion(ruleset, scene);
  const sides = sidesStanding(ruleset, scene);
  const ending: Ending = sides.length <= 1 ? "decided" : call?.kind === "ending" ? call.ending : "called";
  scene.fight.stage = "over";
  emit(scene, {
    type: "ended",
    ending,
    victor: ending === "decided" ? (sides[0] ?? null) : null,
    ailing: ailing(ruleset, scene),
    fallen: fallen(ruleset, scene),
  });
  endFightEffects(scene);
}

export function playOn<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): void {
  scene.fight.playingOn = sidesStanding(ruleset, scene).length === 1;
  scene.fight.lastHurt = scene.fight.round - 1;
}
