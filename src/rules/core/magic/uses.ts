import type { Rolling } from "../dice.ts";
import type { Power } from "../fighter.ts";
import type { Scene, Types } from "../ruleset.ts";
import { emit, fighterOf, isPresent } from "../scene.ts";
import { refuse, type Refusal } from "../values.ts";
import { checkAim, targetsOf } from "./aiming.ts";
import type { Magic } from "./contract.ts";
import { undergo } from "./outcomes.ts";
import { actionPowerOf, impactOf, isWorking, spendUse, usesLeft } from "./powers.ts";
import { MAGIC_LIMITS, type Aim, type Rider } from "./terms.ts";

export function checkStock(scene: Scene<Types>, id: string, item: string, times = 1): Refusal | null {
  const fighter = fighterOf(scene, id);
  const power = actionPowerOf(fighter, item);
  if (!power || !isWorking(fighter, power)) return refuse("noUse");
  return usesLeft(fighter, power) >= times ? null : refuse(power.use.perRest > 0 ? "needsRest" : "noUse");
}

/** Why this fighter can't use this item like this. `declared` is for when the turn of a use that was legal has come. */
export function checkUse(scene: Scene<Types>, id: string, item: string, aim: Aim, declared = false): Refusal | null {
  const power = actionPowerOf(fighterOf(scene, id), item);
  return checkStock(scene, id, item) ?? (power ? checkAim(scene, id, power, aim, declared) : null);
}

export interface UseTerms {
  /** To the roll to cast it, where there is one. */
  modifier?: number;
  /** Targets who are not in this scene. They take it from the card. */
  later?: readonly string[];
}

/** Spends a use and carries it out, on the card that is open. It asks nobody anything. */
export function* useItem<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  item: string,
  aim: Aim,
  { modifier = 0, later = [] }: UseTerms = {},
): Rolling {
  const fighter = fighterOf(scene, id);
  const power = actionPowerOf(fighter, item);
  if (!power) return;
  const [spell, targets, impact] = [power.type === "spell", targetsOf(scene, id, power, aim), impactOf(power)];
  spendUse(fighter, power);
  // Whom an area has caught is told by what befalls each, since some of them may be hidden.
  const named = [...targets.filter((each) => power.use.targets !== "area" || aim.targets.includes(each)), ...later];
  emit(scene, { type: "used", fighter: id, name: power.name, item, spell, targets: named });
  if (spell && magic.cast && !(yield* magic.cast(scene, id, power, modifier))) return;
  for (const target of targets) yield* undergo(magic, scene, target, impact, { fighter: id, spell });
  if (later.length > 0) emit(scene, { type: "offered", fighter: id, impact, targets: [...later] });
}

/** What a blow that was not defended has done: whether any of it got past armour, and whether it put its victim down. */
export interface BlowResult {
  wounded: boolean;
  felled: boolean;
}

function isSetOff(when: Rider["when"], { wounded, felled }: BlowResult): boolean {
  return when === "hit" || (when === "wound" && wounded) || (when === "fell" && felled);
}

/** The powers that an attack with this weapon may set off: the weapon's own, and those of anything but another weapon. */
export function powersBehind(scene: Scene<Types>, id: string, weapon: string | null): Power[] {
  const fighter = fighterOf(scene, id);
  return (fighter.powers ?? []).filter(
    (power) =>
      power.use.when !== "never" &&
      power.use.when !== "action" &&
      (power.type !== "weapon" || power.id === weapon) &&
      usesLeft(fighter, power) > 0,
  );
}

/** A ruleset calls this when a blow or a shot has landed on someone in a fight, and its own harm has been dealt. */
export function* afterHit<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  id: string,
  weapon: string | null,
  victim: string,
  result: BlowResult,
): Rolling {
  const fighter = fighterOf(scene, id);
  if (!fighter.powers) return;
  const wasStanding = result.felled || magic.isStanding(scene, victim);
  for (const power of powersBehind(scene, id, weapon)) {
    // What one use does may fell the victim, and so set off the next.
    const felled = wasStanding && !magic.isStanding(scene, victim);
    const target = power.use.targets === "self" ? id : victim;
    if (!isSetOff(power.use.when, { wounded: result.wounded, felled }) || !isPresent(scene, target)) continue;
    spendUse(fighter, power);
    emit(scene, { type: "struckBy", fighter: target, name: power.name });
    yield* undergo(magic, scene, target, impactOf(power), { fighter: id, spell: false });
  }
}

/**
 * What an attack outside a fight carries to its target, to be spread into the blow. The attacker is not there when it
 * lands, so a use that falls on them is left out, and one that has a limit is spent now.
 */
export function takeRiders(scene: Scene<Types>, id: string, weapon: string | null): { riders?: Rider[] } {
  const powers = powersBehind(scene, id, weapon)
    .filter(({ use }) => use.targets !== "self")
    .slice(0, MAGIC_LIMITS.outcomes);
  for (const power of powers) spendUse(fighterOf(scene, id), power);
  return powers.length > 0
    ? { riders: powers.map((power) => ({ when: power.use.when, impact: impactOf(power) })) }
    : {};
}

/** The target's side of that, once the blow has landed. */
export function* sufferRiders<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  victim: string,
  { riders = [] }: { riders?: readonly Rider[] | undefined },
  result: BlowResult,
): Rolling {
  for (const { when, impact } of riders) {
    if (!isSetOff(when, result) || !isPresent(scene, victim)) continue;
    emit(scene, { type: "struckBy", fighter: victim, name: impact.name });
    yield* undergo(magic, scene, victim, impact, null);
  }
}
