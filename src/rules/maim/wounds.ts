import { partsOf } from "../core/creatures/body-plans.ts";
import { rollOne, type Rolling } from "../core/dice.ts";
import { mayHarm } from "../core/magic/harm.ts";
import { emit, fighterOf, footingOf, isRunning, kill, noteHurt } from "../core/scene.ts";
import { best } from "../core/values.ts";
import {
  canStand,
  conOf,
  isAt,
  isBloodless,
  isLimb,
  isMook,
  isUp,
  thresholdsOf,
  tierOf,
  tollOf,
  totalWounds,
  works,
} from "./fighter.ts";
import { gripOf } from "./hands.ts";
import { ARMS, MAX_TALLY, PARTS, type Part } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";
import { drop } from "./weapons.ts";

const GREAT_LUCK = 6;

export function* wound(scene: Scene, id: string, part: Part, amount: number): Rolling {
  if (amount <= 0) return emit(scene, { type: "unhurt", fighter: id });
  if (!mayHarm(scene, id)) return;
  const fighter = fighterOf(scene, id);
  const tally = fighter.stats.parts[part];
  const was = tierOf(fighter, part);
  const wasUp = isUp(fighter);
  const scarred = isAt(fighter, part, "flesh");
  const held = part === "leftArm" || part === "rightArm" ? gripOf(fighter)[part] : null;

  tally.wounds = Math.min(MAX_TALLY, tally.wounds + amount);
  if (tally.stanch === "dressed") tally.stanch = "open";
  noteHurt(scene);
  const bloodless = isBloodless(fighter);
  const event = {
    type: "wounded",
    fighter: id,
    part,
    amount,
    wounds: tally.wounds,
    was,
    tier: tierOf(fighter, part),
  } as const;
  emit(scene, bloodless ? { ...event, bloodless } : event);
  if (isMook(fighter)) return kill(scene, id);

  if (!scarred && !bloodless && isAt(fighter, part, "flesh")) {
    fighter.stats.scars.push({ part, note: "" });
    emit(scene, { type: "scarred", fighter: id, part });
  }
  if (held && !works(fighter, part)) drop(scene, id, held);
  if (!canStand(fighter)) fall(scene, id);
  if (isAt(fighter, part, "mangled")) yield* mangle(scene, id, part);
  takeToll(scene, id, wasUp);
}

/** Someone who falls and is healed before the fight begins has had time to get up. */
function fall(scene: Scene, id: string): void {
  if (isRunning(scene)) footingOf(scene, id).prone = true;
}

function* mangle(scene: Scene, id: string, part: Part): Rolling {
  const fighter = fighterOf(scene, id);
  if (isLimb(part)) {
    if (fighter.pc) emit(scene, { type: "limbAtStake", fighter: id, part });
    else sever(scene, id, part);
  } else if (part === "head") kill(scene, id);
  else if (!isPastSaving(fighter)) {
    const die = yield* rollOne(6, id, "luck");
    emit(scene, { type: "luck", fighter: id, die, lives: die === GREAT_LUCK });
    if (die !== GREAT_LUCK) kill(scene, id);
  }
}

/** What is bloodless can't lie between life and death, so it is destroyed where a person would pass out. */
function isPastSaving(fighter: Fighter): boolean {
  return isBloodless(fighter) ? !isUp(fighter) : tollOf(fighter) >= 2 * conOf(fighter);
}

/** After fresh harm: they pass out at CON, and die at twice that. */
export function takeToll(scene: Scene, id: string, wasUp: boolean): void {
  const fighter = fighterOf(scene, id);
  if (isPastSaving(fighter)) kill(scene, id);
  if (isUp(fighter)) return;
  fall(scene, id);
  if (wasUp && fighter.life === "alive") emit(scene, { type: "passedOut", fighter: id });
}

function sever(scene: Scene, id: string, part: Part): void {
  fighterOf(scene, id).stats.parts[part].severed = true;
  emit(scene, { type: "severed", fighter: id, part });
}

/** The GM's word on a player character's limb. One that is saved stops a Wound short of mangled. */
export function settleLimb(scene: Scene, id: string, part: Part, lost: boolean): void {
  if (lost) return sever(scene, id, part);
  const fighter = fighterOf(scene, id);
  const wasUp = isUp(fighter);
  fighter.stats.parts[part].wounds = thresholdsOf(fighter).mangled - 1;
  emit(scene, { type: "limbSaved", fighter: id, part });
  if (!wasUp && isUp(fighter)) emit(scene, { type: "woke", fighter: id });
}

export function limbsLeft(fighter: Fighter): Part[] {
  return partsOf(fighter, PARTS).filter((part) => isLimb(part) && !fighter.stats.parts[part].severed);
}

/** A loss that has long since healed, so it brings no Wounds. Whatever needed that hand is put away. */
export function loseLongAgo({ stats, items }: Fighter, part: Part): void {
  stats.parts[part] = { wounds: 0, stanch: "open", severed: true };
  const isArm = ARMS.some((arm) => arm === part);
  for (const shield of items.shield) if (shield.stats.hand === part) shield.equipped = false;
  for (const weapon of items.weapon.filter((each) => each.stats.kind !== "natural"))
    if (weapon.stats.hand === part || (isArm && weapon.stats.twoHanded)) weapon.equipped = false;
}

export function describeScar({ stats }: Fighter, index: number, note: string | null): void {
  stats.scars = stats.scars.flatMap((scar, at) => (at !== index ? scar : note === null ? [] : { ...scar, note }));
}

export function worstPart({ stats }: Fighter): Part {
  return best(PARTS, (part) => stats.parts[part].wounds) ?? "torso";
}

/** Restores this much blood, and takes away as many Wounds, each from whichever part is then the worst. */
export function mend(scene: Scene, id: string, amount: number): void {
  const fighter = fighterOf(scene, id);
  const { parts, bloodLoss } = fighter.stats;
  const shares = new Map<Part, number>();
  const leftOn = (part: Part): number => parts[part].wounds - (shares.get(part) ?? 0);
  for (let left = Math.min(amount, totalWounds(fighter)); left > 0; left--) {
    const part = best(PARTS, leftOn) ?? "torso";
    shares.set(part, (shares.get(part) ?? 0) + 1);
  }
  for (const [part, wounds] of shares) heal(scene, id, part, wounds, 0);
  if (bloodLoss > 0) heal(scene, id, worstPart(fighter), 0, amount);
}

export function heal(scene: Scene, id: string, part: Part, wounds: number, blood: number): void {
  const fighter = fighterOf(scene, id);
  const { stats } = fighter;
  const wasUp = isUp(fighter);
  const healed = { wounds: Math.min(wounds, stats.parts[part].wounds), blood: Math.min(blood, stats.bloodLoss) };
  stats.parts[part].wounds -= healed.wounds;
  stats.bloodLoss -= healed.blood;
  emit(scene, { type: "healed", fighter: id, part, ...healed });
  if (!wasUp && isUp(fighter)) emit(scene, { type: "woke", fighter: id });
}
