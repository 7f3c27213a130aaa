import { areFoes, everyone, fighterOf, footingOf, knowsOf, sideOf } from "../core/scene.ts";
import type { Fate, Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import type { Action, Answer, Declaration } from "./answers.ts";
import { PRECISE_BONUS } from "./attack.ts";
import { inReach, standing } from "./battlefield.ts";
import { poolOf, USUAL_DIFFICULTY } from "./checks.ts";
import { isAiling, isMaimed, isUp, maxWounds, woundsLeft } from "./fighter.ts";
import { heldNow, weaponStats } from "./hands.ts";
import { TO_TREAT, TREATMENT } from "./recovery.ts";
import { armorBonus, averageDamage, bestGuard, likelyWeapon, outclasses, typical } from "./sizing-up.ts";
import { checkAction } from "./turn-actions.ts";
import type { Fighter, Prompt, Scene } from "./types.ts";

const WAIT: Action = { action: "wait" };
const DODGE: Action = { action: "dodge" };

export function choose(scene: Scene, prompt: Prompt, temperament: Temperament, random: Random): Answer {
  const id = prompt.fighter;
  switch (prompt.kind) {
    case "declare":
      return { type: "declare", declaration: plan(scene, id, temperament, random) };
    case "retarget": {
      const { deed, targets } = prompt;
      if (deed.action === "attack")
        return { type: "retarget", target: pickFoe(scene, id, targets, temperament, random) ?? null };
      // Only whoever declared a spell knows whom it was good for.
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

function both(first: Action, second: Action, precise = false): Declaration {
  return { actions: [first, second], precise, modifier: 0, defenceModifier: 0 };
}

function plan(scene: Scene, id: string, temperament: Temperament, random: Random): Declaration {
  const fighter = fighterOf(scene, id);
  const { helpless, prone } = footingOf(scene, id);
  if (helpless) return both(WAIT, WAIT);
  const afoot = standing(scene).filter((other) => knowsOf(scene, id, other));
  const side = sideOf(scene, id);
  const foes = afoot.filter((other) => sideOf(scene, other) !== side);
  const target = pickFoe(scene, id, foes, temperament, random);
  const cautious = temperament === "cautious";
  if (cautious && target && woundsLeft(fighter) <= maxWounds(fighter) / 3)
    return both({ action: "move", to: "flee" }, DODGE);
  const care = cautious || !target ? firstAid(scene, id) : undefined;
  if (care) return both(care, care);
  if (!target) return both(WAIT, WAIT);
  // This can't last: a bleed soon fells whoever does not stop it.
  if (cautious && fighter.stats.bleeds === 0 && foes.every((foe) => fighterOf(scene, foe).stats.bleeds > 0))
    return both(DODGE, DODGE);

  const weapon = likelyWeapon(fighter);
  const { kind } = weaponStats(fighter, weapon);
  const rearming = kind === "natural" ? rearm(scene, id, weapon, target) : undefined;
  if (rearming) return rearming;
  const attack = { action: "attack", target, weapon, offHand: null } as const;
  if (kind !== "missile" && !inReach(scene, id, target)) return both({ action: "move", to: "close" }, attack);
  if (temperament === "reckless") return both(attack, attack);
  if (prone) return both({ action: "move", to: "rise" }, attack);

  const attacks = Math.max(1, foes.length / (afoot.length - foes.length));
  const underFire = foes.every((foe) => shoots(fighterOf(scene, foe)));
  const { action, gain } = bestGuard(scene, id, attacks, underFire);
  if (gain > (cautious ? 0 : PRECISE_BONUS)) return both(attack, action);
  return both(attack, attack, cautious || !outclasses(scene, id, attack));
}

function shoots(fighter: Fighter): boolean {
  return weaponStats(fighter, likelyWeapon(fighter)).kind === "missile";
}

/** Someone in reach if there is anyone. The reckless take any of them, and the rest lean to the weakest. */
function pickFoe(
  scene: Scene,
  id: string,
  foes: readonly string[],
  temperament: Temperament,
  random: Random,
): string | undefined {
  if (foes.length === 1) return foes[0];
  const { apart } = footingOf(scene, id);
  const near = foes.filter((foe) => !apart.includes(foe));
  const choices = near.length > 0 ? near : foes;
  if (choices.length === 0) return undefined;
  if (temperament === "reckless") return choices[random(choices.length)];
  // Declarations are sealed, so only chance keeps a whole side from spending its round on one foe.
  return best(choices, (foe) => random(20) - woundsLeft(fighterOf(scene, foe)) - armorBonus(scene, foe));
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
      const attack: Action = { action: "attack", target, weapon: item, offHand: null };
      return both(grab, checkAction(scene, id, attack, grab) ? { action: "move", to: "close" } : attack);
    }
    if (stow && !checkAction(scene, id, grab, stow)) return both(stow, grab);
  }
  return undefined;
}

export function fate(fighter: Fighter): Fate {
  if (isMaimed(fighter)) return "maimed";
  if (!isUp(fighter)) return "down";
  const { stunLost, woundsLost, bleeds } = fighter.stats;
  return stunLost + woundsLost + bleeds > 0 ? "hurt" : "unhurt";
}
