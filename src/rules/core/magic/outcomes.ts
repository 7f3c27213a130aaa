import type { Rolling } from "../dice.ts";
import type { Scene, Types } from "../ruleset.ts";
import { emit, fighterOf, isOnRoster, isPresent, isRunning, kill, noteHurt, setPresence } from "../scene.ts";
import { refuse, type Refusal } from "../values.ts";
import type { Magic, Resistance } from "./contract.ts";
import { endEffects, giveEffects, isHarmful } from "./effects.ts";
import { isPractice, mayHarm } from "./harm.ts";
import { MAGIC_LIMITS, type Fallout, type Impact, type Outcome } from "./terms.ts";

/** Who brings an impact about, and whether with a spell. */
export type Cause = Resistance["against"];

function isAlive(scene: Scene<Types>, id: string): boolean {
  return isOnRoster(scene, id) && fighterOf(scene, id).life === "alive";
}

/** With nobody behind it, a contest is a check. Nobody resists their own doing by contest either. */
export function resistanceTo({ resist, resistWith, harder }: Impact, id: string, cause: Cause): Resistance | null {
  if (resist === "nothing") return null;
  return {
    with: resistWith,
    modifier: -harder || 0,
    against: resist === "contest" && cause?.fighter !== id ? cause : null,
  };
}

/** Poison is lingering harm or sleep that toughness resists. It does nothing to the bloodless. */
function isImmune(scene: Scene<Types>, id: string, { resist, resistWith, success }: Impact): boolean {
  if (!fighterOf(scene, id).creature?.bloodless || resist === "nothing" || resistWith !== "body") return false;
  return success.some(({ kind }) => kind === "harmEachRound" || kind === "asleep");
}

/** Someone who is down or asleep can't resist. */
export function chanceOfImpact<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  impact: Impact,
  cause: Cause,
): number {
  if (isImmune(scene, id, impact)) return 0;
  const resistance = resistanceTo(impact, id, cause);
  return resistance && magic.isStanding(scene, id) ? 1 - magic.chanceToResist(scene, id, resistance) : 1;
}

/** Lets one fighter resist an impact, and gives them what follows. */
export function* undergo<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  impact: Impact,
  cause: Cause,
): Rolling {
  if (!isAlive(scene, id)) return;
  if (isImmune(scene, id, impact))
    return emit(scene, { type: "resisted", fighter: id, name: impact.name, resisted: true });
  const resistance = resistanceTo(impact, id, cause);
  const rolls = resistance && magic.isStanding(scene, id);
  const resisted = rolls ? yield* magic.resist(scene, id, resistance) : false;
  if (rolls) emit(scene, { type: "resisted", fighter: id, name: impact.name, resisted });
  yield* befall(magic, scene, id, resisted ? impact.failure : impact.success, impact, cause?.fighter ?? null);
}

/** Timed outcomes come last, so that harm in the same list does not wake someone whom it puts to sleep. */
function* befall<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  outcomes: readonly Outcome[],
  source: Pick<Impact, "name" | "img">,
  by: string | null,
): Rolling {
  const timed: Outcome[] = [];
  for (const outcome of outcomes) {
    const { kind, level, pierces, count } = outcome;
    if (!isAlive(scene, id)) return;
    if (kind === "harmEachRound" && !isRunning(scene)) {
      // With no rounds to count, it runs its whole course at once.
      for (let left = Math.min(count, MAGIC_LIMITS.harmRounds); left > 0; left--)
        yield* suffer(magic, scene, id, source.name, level);
    } else if (kind === "modifier" || kind === "harmEachRound" || kind === "asleep") timed.push(outcome);
    else if (kind === "cure") endEffects(scene, id, isHarmful);
    else if (kind === "getAway") getAway(scene, id);
    else if (kind === "kill") slay(scene, id);
    else if (kind === "extraAction" && !mayActAgain(scene, id)) emit(scene, { type: "noMoreActions", fighter: id });
    else {
      const done = kind === "breakWeapon" && isPractice(scene) ? "disarm" : kind;
      yield* magic.inflict(scene, id, { kind: done, level, pierces }, by);
    }
  }
  if (timed.length > 0 && isAlive(scene, id)) giveEffects(scene, id, source, timed);
}

/** One round's harm from an effect. */
export function* suffer<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  name: string,
  level: number,
): Rolling {
  if (!isAlive(scene, id)) return;
  emit(scene, { type: "suffers", fighter: id, name });
  yield* magic.inflict(scene, id, { kind: "harm", level, pierces: true }, null);
}

function getAway(scene: Scene<Types>, id: string): void {
  if (isPresent(scene, id)) setPresence(scene, id, "fled");
}

function slay(scene: Scene<Types>, id: string): void {
  if (!mayHarm(scene, id)) return;
  noteHurt(scene);
  kill(scene, id);
}

/** Counts an extra action, unless there is no fight to take it in or the fighter has had all that one round allows. */
function mayActAgain(scene: Scene<Types>, id: string): boolean {
  const { extraActions } = scene.fight;
  const had = extraActions[id] ?? 0;
  if (!isRunning(scene) || !isPresent(scene, id) || had >= MAGIC_LIMITS.extraActions) return false;
  extraActions[id] = had + 1;
  return true;
}

export function checkFallout(scene: Scene<Types>, ...all: (Fallout | undefined)[]): Refusal | null {
  return all.every((fallout) => fallout?.on.every((id) => isOnRoster(scene, id)) ?? true)
    ? null
    : refuse("noSuchFighter");
}

/** Brings on the outcomes of a verdict or of a stunt's stakes. */
export function* fallOut<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  fallout: Fallout | undefined,
  by: string | null,
): Rolling {
  if (!fallout) return;
  for (const id of new Set(fallout.on))
    yield* befall(magic, scene, id, fallout.outcomes, { name: fallout.name, img: "" }, by);
}
