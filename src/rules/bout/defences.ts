import { hasModifiers, modifierTo, tellModifiers, type Means } from "../core/magic/modifiers.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { AnswerOf, Guard } from "./answers.ts";
import { isAloft, isReady, readyShields, readyWeapons, weaponInHand } from "./battlefield.ts";
import { modifiedTn, takeShift, type Hand } from "./checks.ts";
import { manoeuvres, meansOf } from "./fighter.ts";
import { checkPayment, diceLeft, pay } from "./pools.ts";
import { isGrappled } from "./state.ts";
import type { Scene } from "./types.ts";

const EVADE_TN = 8;
const STRUGGLE_TN = 8;

/** A guard that is open to a fighter, with its figures. */
export interface Terms {
  guard: Guard;
  tn: number;
  cost: number;
  takesInitiative: boolean;
  effect: string;
}

export type Defence = Terms & Hand;
export type DefenceDraft = Pick<AnswerOf<"defend">, "guard" | "dice" | "modifier">;

function plain(guard: Guard, tn: number, cost: number): Terms {
  return { guard, tn, cost, takesInitiative: true, effect: "" };
}

/** What a guard is made with, as far as modifiers care. A manoeuvre is made with the weapon in hand. */
export function meansOfGuard(scene: Scene, id: string, guard: Guard): Means {
  if (guard.kind === "evade") return {};
  if (guard.kind === "struggle") return meansOf(null);
  if (guard.kind === "manoeuvre") return meansOf(weaponInHand(scene, id));
  const weapon = fighterOf(scene, id).items.weapon.find((each) => each.id === guard.with);
  return weapon ? meansOf(weapon) : { skill: "shields" };
}

/** Every way that the fighter could meet a blow, given the dice. Only a shield or an evade can meet a `shot`. */
export function guardsOf(scene: Scene, id: string, shot = false): Terms[] {
  const guards = unmodifiedGuards(scene, id, shot);
  const fighter = fighterOf(scene, id);
  if (hasModifiers(fighter))
    for (const terms of guards) terms.tn -= modifierTo(fighter, "defence", meansOfGuard(scene, id, terms.guard));
  return guards;
}

function unmodifiedGuards(scene: Scene, id: string, shot: boolean): Terms[] {
  if (!isReady(scene, id)) return [];
  const guards: Terms[] = [];
  for (const { id: item, stats } of [...(shot ? [] : readyWeapons(scene, id)), ...readyShields(scene, id)]) {
    if (stats.defenceTn !== null) guards.push(plain({ kind: "parry", with: item }, stats.defenceTn, 0));
  }
  if (!isGrappled(footingOf(scene, id))) {
    const tn = isAloft(scene, id) ? EVADE_TN - 1 : EVADE_TN;
    guards.push(plain({ kind: "evade", paid: false }, tn, 0), plain({ kind: "evade", paid: true }, tn - 1, 1));
  }
  if (shot) return guards;
  if (footingOf(scene, id).grips.length > 0) guards.push(plain({ kind: "struggle" }, STRUGGLE_TN, 0));
  for (const { id: manoeuvre, stats } of manoeuvres(fighterOf(scene, id), "defence")) {
    const { tn, cost, takesInitiative, effect } = stats;
    guards.push({ guard: { kind: "manoeuvre", manoeuvre }, tn, cost, takesInitiative, effect });
  }
  return guards;
}

export function canDefend(scene: Scene, id: string, shot: boolean): boolean {
  const dice = diceLeft(scene, id);
  if (dice === 0) return false;
  // A plain evade is free, which saves listing the guards.
  if (!isGrappled(footingOf(scene, id))) return isReady(scene, id);
  return guardsOf(scene, id, shot).some(({ cost }) => cost < dice);
}

function isSame(a: Guard, b: Guard): boolean {
  if (a.kind === "parry") return b.kind === "parry" && a.with === b.with;
  if (a.kind === "evade") return b.kind === "evade" && a.paid === b.paid;
  if (a.kind === "struggle") return b.kind === "struggle";
  return b.kind === "manoeuvre" && a.manoeuvre === b.manoeuvre;
}

/** The defence that a draft would be, or null if its guard is not open to the fighter. */
export function defenceFrom(scene: Scene, id: string, { guard, dice, modifier }: DefenceDraft): Defence | null {
  const terms = guardsOf(scene, id).find((each) => isSame(each.guard, guard));
  if (!terms) return null;
  // Spelt out because a spread that adds a field is slow enough to show in a forecast.
  const { cost, takesInitiative, effect } = terms;
  return { guard: terms.guard, cost, takesInitiative, effect, dice, tn: modifiedTn(scene, id, terms.tn, modifier) };
}

const NOT_OPEN = {
  parry: "nothingToParryWith",
  evade: "grappling",
  manoeuvre: "noSuchManoeuvre",
  struggle: "notInHold",
} as const;

export function checkDefence(
  scene: Scene,
  id: string,
  draft: DefenceDraft,
  reserve: number,
  shot: boolean,
): Refusal | null {
  const defence = defenceFrom(scene, id, draft);
  if (!defence) return refuse(NOT_OPEN[draft.guard.kind]);
  if (shot && !guardsOf(scene, id, shot).some(({ guard }) => isSame(guard, draft.guard)))
    return refuse("notAgainstShot");
  return checkPayment(scene, id, defence.dice + defence.cost, reserve);
}

/** Pays for a defence and makes it known. */
export function defend(scene: Scene, id: string, answer: AnswerOf<"defend">): Defence | null {
  const defence = defenceFrom(scene, id, answer);
  if (!defence) return null;
  const { guard, dice, cost } = defence;
  const paid = pay(scene, id, dice + cost, answer.reserve);
  emit(scene, { type: "defence", fighter: id, guard, dice, cost, shift: takeShift(scene, id, answer.modifier), paid });
  tellModifiers(scene, id, "defence", meansOfGuard(scene, id, guard));
  return defence;
}
