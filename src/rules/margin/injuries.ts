import { roleOf } from "../core/creatures/body-plans.ts";
import { bySize, type Size } from "../core/creatures/creature.ts";
import { rollOne, sum, type Rolling } from "../core/dice.ts";
import type { Item } from "../core/fighter.ts";
import { mayHarm } from "../core/magic/harm.ts";
import { emit, fighterOf, kill, noteHurt } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { DamageRoll } from "./answers.ts";
import { knockOut, startBleed, stayConscious } from "./damage.ts";
import { isSevered, isUp, partAt, usableHands } from "./fighter.ts";
import { handsInUse, heldNow, wielded } from "./hands.ts";
import { LIMBS, LOCATIONS, type Injury, type InjuryEffect, type Location } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";

/** What is added to the damage dice when an injury is suggested. */
export const INJURY_BY_SIZE: Readonly<Record<Size, number>> = { tiny: 2, small: 1, medium: 0, large: -2, huge: -6 };

export function suggestedEffect(victim: Fighter, location: Location, damage: number, maximum: number): InjuryEffect {
  const felt = damage + bySize(victim, INJURY_BY_SIZE);
  if (felt <= 0) return "scar";
  const grave = felt > maximum / 2;
  if (location === "head") return grave ? "killed" : "knockedOut";
  if (location === "torso") return grave ? "killed" : victim.creature?.bloodless ? "scar" : "secondBleed";
  return grave ? "severed" : "crippled";
}

/** A limb that is gone is rolled again. */
function* rollLocation(fighter: Fighter, roller: string): Rolling<{ locationDie: number; location: Location }> {
  for (;;) {
    const locationDie = yield* rollOne(LOCATIONS.length, roller, "location");
    const rolled = LOCATIONS[locationDie - 1];
    if (!rolled) throw new Error(`No location for a roll of ${locationDie}`);
    const location = partAt(fighter, rolled);
    if (!isSevered(fighter, location)) return { locationDie, location };
  }
}

/** Rolls the location and suggests an injury. Nothing comes of it until the GM has ruled. */
export function* somethingHorrible(scene: Scene, id: string, by: string | null, rolled: DamageRoll): Rolling {
  const fighter = fighterOf(scene, id);
  const { locationDie, location } = yield* rollLocation(fighter, by ?? id);
  const damage = sum(rolled.faces);
  const maximum = rolled.faces.length * rolled.sides;
  const suggestion = { location, effect: suggestedEffect(fighter, location, damage, maximum), text: "" };
  const prompted = scene.fight.stage === "running";
  emit(scene, { type: "horrible", fighter: id, locationDie, damage: rolled, suggestion, prompted });
  if (prompted) scene.fight.state.matters.push({ kind: "injury", fighter: id, suggestion, damage, maximum });
  fighter.stats.suggestedInjuries.push({ ...suggestion });
}

function isSame(a: Injury, b: Injury): boolean {
  return a.location === b.location && a.effect === b.effect && a.text === b.text;
}

/** Takes a suggestion off the sheet, once the fight has no more to ask about it. */
export function dropSuggestion({ stats }: Fighter, suggestion: Injury): void {
  const place = stats.suggestedInjuries.findLastIndex((each) => isSame(each, suggestion));
  if (place >= 0) stats.suggestedInjuries.splice(place, 1);
}

/** An injury given from the sheet answers the oldest suggestion, so a fight that was asking about that one stops. */
export function settleOldestSuggestion(scene: Scene, id: string): void {
  const { suggestedInjuries } = fighterOf(scene, id).stats;
  const { matters } = scene.fight.state;
  const oldest = suggestedInjuries.shift();
  if (!oldest || suggestedInjuries.some((each) => isSame(each, oldest))) return;
  const place = matters.findIndex(
    (matter) => matter.kind === "injury" && matter.fighter === id && isSame(matter.suggestion, oldest),
  );
  if (place >= 0) matters.splice(place, 1);
}

export function checkInjury(fighter: Fighter, { location, effect }: Injury): Refusal | null {
  const needsLimb = effect === "crippled" || effect === "severed";
  if (needsLimb && isSevered(fighter, partAt(fighter, location))) return refuse("limbGone");
  return needsLimb && !LIMBS.some((limb) => limb === location) ? refuse("notALimb") : null;
}

export function* injure(scene: Scene, id: string, injury: Injury): Rolling {
  if (!mayHarm(scene, id)) return;
  const fighter = fighterOf(scene, id);
  const hands = usableHands(fighter);
  fighter.stats.injuries.push({ ...injury });
  noteHurt(scene);
  emit(scene, { type: "injured", fighter: id, injury });
  if (usableHands(fighter) < hands) loseGrip(scene, id, injury.location);
  switch (injury.effect) {
    case "killed":
      // Every injury is the GM's own word, so the death needs no second one.
      return kill(scene, id, true);
    case "knockedOut":
      return knockOut(scene, id);
    case "secondBleed":
      return startBleed(scene, id);
    case "severed":
      if (isUp(fighter) && roleOf(fighter, partAt(fighter, injury.location)) !== "spare")
        yield* stayConscious(scene, id);
      return;
    case "crippled":
    case "scar":
      return;
  }
}

export function limbsLeft(fighter: Fighter): Location[] {
  return LIMBS.filter((limb) => partAt(fighter, limb) === limb && !isSevered(fighter, limb));
}

/** A loss that has long since healed, so it costs no blood and nobody faints. */
export function loseLongAgo(scene: Scene, id: string, location: Location): void {
  const fighter = fighterOf(scene, id);
  const hands = usableHands(fighter);
  fighter.stats.injuries.push({ location, effect: "severed", text: "" });
  if (usableHands(fighter) < hands) loseGrip({ ...scene, log: [] }, id, location);
}

/** Where this injury is on the fighter's sheet, or -1. */
export function placeOfInjury({ stats }: Fighter, injury: Injury): number {
  return stats.injuries.findIndex((each) => isSame(each, injury));
}

export function mend(scene: Scene, id: string, injury: Injury): void {
  const fighter = fighterOf(scene, id);
  fighter.stats.injuries.splice(placeOfInjury(fighter, injury), 1);
  emit(scene, { type: "mended", fighter: id, injury });
}

/** Drops what the ruined arm held, then whatever the other can't manage alone. */
function loseGrip(scene: Scene, id: string, arm: Location): void {
  const fighter = fighterOf(scene, id);
  const weapons = wielded(fighter);
  const shields = fighter.items.shield.filter(heldNow);
  const inThatHand = arm === "rightArm" ? weapons[0] : (shields[0] ?? weapons[1]);
  if (inThatHand) drop(scene, id, inThatHand);
  for (const item of [...weapons, ...shields])
    if (item.equipped && handsInUse(fighter) > usableHands(fighter)) drop(scene, id, item);
}

export function drop(scene: Scene, id: string, item: Item<unknown>): void {
  item.equipped = false;
  emit(scene, { type: "dropped", fighter: id, item: item.id });
}
