import { coverOf } from "../core/ground/distance.ts";
import { tellModifiers, type Means } from "../core/magic/modifiers.ts";
import { areFoes, emit, everyone, fighterOf, footingOf, isPresent, sideOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { AttackPlan } from "./answers.ts";
import { isStanding, weaponInHand } from "./battlefield.ts";
import { modifiedTn, takeShift } from "./checks.ts";
import type { Payment } from "./events.ts";
import { extrasOf, manoeuvres, meansOf, profileOf, strokeWith } from "./fighter.ts";
import { holdsInitiative, mustWait } from "./initiative.ts";
import { checkPayment, diceLeft, pay } from "./pools.ts";
import { reachCost } from "./reach.ts";
import { MELEE_STROKES, MOST_REACH, type Stroke } from "./sheet.ts";
import { checkFlight, checkShooter } from "./shots.ts";
import { isShot, type Attack } from "./state.ts";
import { checkTechnique, reachOfAttack, strokeFor, TERMS } from "./techniques.ts";
import type { Scene, Trait } from "./types.ts";
import { zoneOn } from "./zones.ts";

/** The ways in which the weapon in hand can strike at close quarters. */
export function strokesOf(scene: Scene, id: string): Stroke[] {
  const profile = profileOf(weaponInHand(scene, id));
  return MELEE_STROKES.filter((stroke) => profile[stroke].tn !== null);
}

function isArmed(scene: Scene, id: string): boolean {
  const { swing, thrust } = profileOf(weaponInHand(scene, id));
  return swing.tn !== null || thrust.tn !== null;
}

/** The most dice that a plain attack on this target could roll, after `setAside` have gone on something else. */
export function mostAttackDice(scene: Scene, id: string, target: string, setAside = 0): number {
  if (!isArmed(scene, id)) return 0;
  return Math.max(0, diceLeft(scene, id) - setAside - reachCost(scene, id, target));
}

/** Why the fighter may not spend their turn on this target, dice and distance aside. */
export function checkTarget(scene: Scene, id: string, target: string): Refusal | null {
  if (!isPresent(scene, target)) return refuse("targetGone");
  if (!areFoes(scene, id, target)) return refuse("notAFoe");
  if (holdsInitiative(scene, target, id)) return refuse("foeHasInitiative");
  return mustWait(scene, id, target) ? refuse("notUntilNextBout") : null;
}

export function canAttack(scene: Scene, id: string, target: string): boolean {
  return !checkTarget(scene, id, target) && mostAttackDice(scene, id, target) > 0;
}

/** `canAttack` for foes on their feet, with the fighter's own side of it worked out once for them all. */
export function openToAttack(scene: Scene, id: string): (foe: string) => boolean {
  const dice = isArmed(scene, id) ? diceLeft(scene, id) : 0;
  const side = sideOf(scene, id);
  const { holds } = footingOf(scene, id);
  return (foe) =>
    dice > 0 &&
    sideOf(scene, foe) !== side &&
    isStanding(scene, foe) &&
    !holdsInitiative(scene, foe, id) &&
    (holds.length === 0 || !mustWait(scene, id, foe)) &&
    (dice > MOST_REACH || dice > reachCost(scene, id, foe));
}

/** Everyone whom the fighter could attack on their turn if they could get to them, the fallen included. */
export function targetsOf(scene: Scene, id: string): string[] {
  return everyone(scene).filter((target) => canAttack(scene, id, target));
}

function manoeuvreIn(scene: Scene, id: string, { manoeuvre }: Pick<AttackPlan, "manoeuvre">): Trait | undefined {
  return manoeuvre === null
    ? undefined
    : manoeuvres(fighterOf(scene, id), "attack").find((each) => each.id === manoeuvre);
}

/** The dice that a stroke pays for reach. */
export function strokeCost(
  scene: Scene,
  id: string,
  target: string,
  plan: Pick<AttackPlan, "stroke" | "technique">,
): number {
  return isShot(plan) ? 0 : reachCost(scene, id, target, reachOfAttack(plan));
}

/** How much higher the target's cover makes the target number of a stroke. */
export function coverAgainst(scene: Scene, target: string, plan: Pick<AttackPlan, "stroke">): number {
  return isShot(plan) ? coverOf(scene, target) : 0;
}

/** The dice that a drafted attack pays and does not roll. */
export function attackCost(
  scene: Scene,
  id: string,
  target: string,
  plan: Pick<AttackPlan, "stroke" | "manoeuvre" | "technique">,
): number {
  const own = plan.technique ? TERMS[plan.technique].cost : (manoeuvreIn(scene, id, plan)?.stats.cost ?? 0);
  return strokeCost(scene, id, target, plan) + own;
}

/** Why the fighter can't strike this blow at close quarters, where a shot is no use. */
export function checkAttackPlan(scene: Scene, id: string, target: string, plan: AttackPlan): Refusal | null {
  return (
    checkStroke(scene, id, target, plan) ??
    checkPayment(scene, id, plan.dice + attackCost(scene, id, target, plan), plan.reserve)
  );
}

function checkStroke(scene: Scene, id: string, target: string, plan: AttackPlan): Refusal | null {
  if (plan.technique) {
    if (isShot(plan)) return refuse("plainShot");
    return plan.manoeuvre === null ? checkTechnique(scene, id, target, plan.technique) : refuse("oneManoeuvre");
  }
  if (!strokesOf(scene, id).includes(plan.stroke)) return refuse("wrongWeapon");
  return plan.manoeuvre !== null && !manoeuvreIn(scene, id, plan) ? refuse("noSuchManoeuvre") : null;
}

export function checkShotPlan(scene: Scene, id: string, target: string, plan: AttackPlan): Refusal | null {
  if (plan.manoeuvre !== null || plan.technique) return refuse("plainShot");
  return checkShooter(scene, id) ?? checkFlight(scene, id, target) ?? checkPayment(scene, id, plan.dice, plan.reserve);
}

/** The attack that a plan would be, for a stroke that the weapon has. */
export function attackFrom(
  scene: Scene,
  id: string,
  target: string,
  plan: AttackPlan,
  held = weaponInHand(scene, id),
): Attack {
  const { dice, modifier, technique } = plan;
  const stroke = technique ? TERMS[technique].stroke : plan.stroke;
  const special = technique && strokeFor(scene, id, technique);
  const weapon = special ? special.weapon : held;
  const plain = special ? special.figures : profileOf(weapon)[stroke];
  const manoeuvre = manoeuvreIn(scene, id, plan);
  const figures = manoeuvre ? { ...plain, tn: manoeuvre.stats.tn } : plain;
  const { tn, bonus, type } = strokeWith(fighterOf(scene, id), weapon, figures);
  if (tn === null) throw new Error(`The weapon of fighter "${id}" has no ${stroke}`);
  const attack = {
    fighter: id,
    target,
    weapon: weapon?.id ?? null,
    stroke,
    zone: zoneOn(fighterOf(scene, target), plan.zone),
    dice,
    tn: modifiedTn(scene, id, tn + coverAgainst(scene, target, plan), modifier),
    bonus,
    type,
    manoeuvre: manoeuvre ? { id: manoeuvre.id, ...manoeuvre.stats } : null,
  };
  const isPlain = !technique && bonus === figures.bonus && !weapon?.stats.ignoresArmor;
  return isPlain ? attack : { ...attack, ...(technique && { technique }), ...extrasOf(weapon, bonus - figures.bonus) };
}

export function meansOfAttack(scene: Scene, { fighter, weapon }: Attack): Means {
  return meansOf(fighterOf(scene, fighter).items.weapon.find(({ id }) => id === weapon) ?? null);
}

/** Pays for an attack and makes it known. It is the one attack of the bout that their pool pays for. */
export function declare(scene: Scene, id: string, target: string, plan: AttackPlan): Attack {
  const attack = attackFrom(scene, id, target, plan);
  const paid = pay(scene, id, plan.dice + attackCost(scene, id, target, plan), plan.reserve);
  footingOf(scene, id).acted = true;
  announce(scene, attack, { reach: strokeCost(scene, id, target, plan), modifier: plan.modifier, paid });
  return attack;
}

export function announce(
  scene: Scene,
  attack: Attack,
  { reach, modifier, paid }: { reach: number; modifier: number; paid: Payment },
): void {
  const { fighter, target } = attack;
  scene.fight.state.attacked = true;
  const event = { type: "attack", fighter, attack, reach, shift: takeShift(scene, fighter, modifier), paid } as const;
  const cover = coverAgainst(scene, target, attack);
  emit(scene, cover > 0 ? { ...event, cover } : event);
  tellModifiers(scene, fighter, "attack", meansOfAttack(scene, attack));
}
