import { isSpread } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf } from "../core/scene.ts";
import type { Fate, Random, Temperament } from "../core/tactics.ts";
import type { Action, Answer, Declaration } from "./answers.ts";
import { inReach, knownFoes } from "./battlefield.ts";
import { poolOf, USUAL_DIFFICULTY } from "./checks.ts";
import { checkExtra } from "./extra-action.ts";
import { bleedsOf, isAiling, isMaimed, isUp, maxWounds, woundsLeft } from "./fighter.ts";
import { firstLegal, plansOnGround } from "./ground-tactics.ts";
import { heldNow, weaponStats } from "./hands.ts";
import { bestNewTarget, bestUse, planMagic } from "./magic-tactics.ts";
import { attackOn, both, CLOSE, DODGE, pickFoe, RISE, shareOutAttacks, standAndFight, type Planner } from "./plans.ts";
import { TO_TREAT, TREATMENT } from "./recovery.ts";
import { averageDamage, likelyWeapon, typical, weaponAgainst } from "./sizing-up.ts";
import { checkAction } from "./turn-actions.ts";
import type { Fighter, Prompt, Scene } from "./types.ts";
import { isUsing, powerIn } from "./uses.ts";

const WAIT: Action = { action: "wait" };

export function choose(scene: Scene, prompt: Prompt, temperament: Temperament, random: Random): Answer {
  const id = prompt.fighter;
  switch (prompt.kind) {
    case "declare":
      return { type: "declare", declaration: plan(scene, id, temperament, random) };
    case "extra":
      return { type: "extra", action: extraAction(scene, id, temperament, random), modifier: 0 };
    case "retarget": {
      const { deed, targets } = prompt;
      if (deed.action === "attack")
        return { type: "retarget", target: pickFoe({ scene, id, temperament, random }, targets) ?? null };
      const power = isUsing(deed) ? powerIn(scene, id, deed) : undefined;
      if (power) return { type: "retarget", target: bestNewTarget(scene, id, power, targets) };
      // Only whoever declared a spell that has no use knows whom it was good for.
      const friend = deed.action === "treat" ? targets.find((other) => !areFoes(scene, id, other)) : undefined;
      return { type: "retarget", target: friend ?? null };
    }
    // The rest are the GM's, and are answered as the prompt suggests.
    case "difficulty":
      return { type: "difficulty", difficulty: USUAL_DIFFICULTY };
    case "injury":
      return { type: "injury", injury: prompt.suggestion };
    case "verdict":
      return { type: "verdict", test: { kind: "none" }, effect: { kind: "nothing" }, on: id, text: "" };
  }
}

function plan(scene: Scene, id: string, temperament: Temperament, random: Random): Declaration {
  if (footingOf(scene, id).helpless) return both(WAIT, WAIT);
  const planner = { scene, id, temperament, random, foes: knownFoes(scene, id) };
  return shareOutAttacks(planner, actionsFor(planner));
}

function actionsFor(planner: Planner): Declaration {
  const { scene, id, foes } = planner;
  const target = pickFoe(planner, foes);
  const instead = insteadOfFighting(planner);
  const magical = planMagic(planner, target, instead);
  if (magical) return magical;
  if (isSpread(scene))
    return firstLegal(scene, id, instead || !target ? [instead ?? both(WAIT, WAIT)] : plansOnGround(planner, target));
  if (instead || !target) return instead ?? both(WAIT, WAIT);

  const fighter = fighterOf(scene, id);
  const weapon = likelyWeapon(fighter);
  const { kind } = weaponStats(fighter, weapon);
  const rearming = kind === "natural" ? rearm(scene, id, weapon, target) : undefined;
  if (rearming) return rearming;
  const attack = attackOn(target, weapon);
  return kind !== "missile" && !inReach(scene, id, target) ? both(CLOSE, attack) : standAndFight(planner, attack);
}

/** A use if one is worth it, or else a blow, or else whatever makes the next blow easier. */
function extraAction(scene: Scene, id: string, temperament: Temperament, random: Random): Action {
  const foes = knownFoes(scene, id);
  const target = pickFoe({ scene, id, temperament, random }, foes);
  const attacks = (target === undefined ? [] : [target, ...foes]).map((foe) =>
    attackOn(foe, weaponAgainst(scene, id, foe)),
  );
  const choices = [bestUse(scene, id, target), ...attacks, RISE, target === undefined ? undefined : CLOSE];
  return choices.find((action) => action && !checkExtra(scene, id, action)) ?? WAIT;
}

/** Flight, first aid or total defence, if one of them is called for. */
function insteadOfFighting({ scene, id, temperament, foes }: Planner): Declaration | undefined {
  const [cautious, alone] = [temperament === "cautious", foes.length === 0];
  if (!cautious && !alone) return undefined;
  const fighter = fighterOf(scene, id);
  if (!alone && !fighter.creature?.fearless && woundsLeft(fighter) <= maxWounds(fighter) / 3)
    return both({ action: "move", to: "flee" }, DODGE);
  const care = firstAid(scene, id);
  if (care) return both(care, care);
  // This can't last: a bleed soon fells whoever does not stop it.
  const outlasts = !alone && bleedsOf(fighter) === 0 && foes.every((foe) => bleedsOf(fighterOf(scene, foe)) > 0);
  return outlasts ? both(DODGE, DODGE) : undefined;
}

/** Treats themselves before a friend, if a middling roll would do it. */
function firstAid(scene: Scene, id: string): Action | undefined {
  if (typical(poolOf(scene, id, TREATMENT)) < TO_TREAT) return undefined;
  return [id, ...everyone(scene)]
    .filter((other) => !areFoes(scene, id, other) && isAiling(fighterOf(scene, other)))
    .map((target): Action => ({ action: "treat", target }))
    .find((action) => !checkAction(scene, id, action));
}

/** Takes up something better than the `bare` weapon, putting a shield away if that is what it takes. */
function rearm(scene: Scene, id: string, bare: string | null, target: string): Declaration | undefined {
  const fighter = fighterOf(scene, id);
  const shield = fighter.items.shield.find(heldNow);
  const stow: Action | null = shield ? { action: "stow", item: shield.id } : null;
  const spares = fighter.items.weapon
    .filter(({ stats }) => averageDamage(stats) > averageDamage(weaponStats(fighter, bare)))
    .sort((a, b) => averageDamage(b.stats) - averageDamage(a.stats));
  for (const { id: item } of spares) {
    const grab: Action = { action: "grab", item };
    if (!checkAction(scene, id, grab)) {
      const attack = attackOn(target, item);
      return both(grab, checkAction(scene, id, attack, grab) ? CLOSE : attack);
    }
    if (stow && !checkAction(scene, id, grab, stow)) return both(stow, grab);
  }
  return undefined;
}

export function fate(fighter: Fighter): Fate {
  if (isMaimed(fighter)) return "maimed";
  if (!isUp(fighter)) return "down";
  const { stunLost, woundsLost } = fighter.stats;
  return stunLost + woundsLost + bleedsOf(fighter) > 0 ? "hurt" : "unhurt";
}
