import { REACH } from "../core/ground/bodies.ts";
import { isSpread } from "../core/ground/distance.ts";
import { checkTarget } from "../core/magic/aiming.ts";
import { chooseUse, worthOn } from "../core/magic/tactics.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import type { Card } from "./answers.ts";
import { knownFoes, meleeWeapon, weaponsInHand } from "./battlefield.ts";
import { checkCard, PLAIN } from "./cards.ts";
import { effort } from "./checks.ts";
import { skillFor } from "./fighter.ts";
import { furtherAttacks } from "./further-attacks.ts";
import { canGetTo, getInRange } from "./ground-tactics.ts";
import { MAGIC } from "./magic.ts";
import type { Scene } from "./types.ts";
import { actionFor, readyPowers } from "./uses.ts";

/** The part of an NPC's tactics that only arises when it has a spell, a potion or some other use. */

/** What each further attack adds to the worth of the first. */
const FURTHER = 0.25;

/** What this fighter's plain attack is worth, where a skilled soldier's is 1. */
function worthOfAttack(scene: Scene, id: string): number {
  const free = footingOf(scene, id).engaged.length === 0;
  const bow = free ? weaponsInHand(scene, id).find(({ stats }) => stats.kind === "missile") : undefined;
  const weapon = bow ?? meleeWeapon(scene, id);
  const { count } = effort(scene, id, "attack", skillFor(weapon), { weapon: weapon?.id ?? null });
  return count * (weapon ? 0.5 : 0.3) * (1 + FURTHER * furtherAttacks(scene, id));
}

/** What a use must be worth. One that is tried in a melee is often interrupted, and gives up fighting back. */
function worthOtherwise(scene: Scene, id: string): number {
  const attack = worthOfAttack(scene, id);
  if (footingOf(scene, id).engaged.length > 0) return attack * 2;
  return knownFoes(scene, id).some((foe) => canGetTo(scene, id, foe)) ? attack : attack / 2;
}

/** The card for the best use that this fighter has, if one is better than an attack. Someone `fleeing` stays only to heal. */
export function useCard(scene: Scene, id: string, fleeing: boolean): Card | null {
  if (!fighterOf(scene, id).powers) return null;
  const plan = chooseUse(MAGIC, scene, id, () => worthOtherwise(scene, id));
  if (!plan) return null;
  const { power, aim } = plan;
  if (fleeing && !(aim.targets.includes(id) && power.use.success.some(({ kind }) => kind === "heal"))) return null;
  const targets = power.use.targets === "self" ? [] : aim.targets;
  const card: Card = { action: actionFor(power), item: power.id, target: null, aim: { targets }, ...PLAIN };
  return checkCard(scene, id, card) ? null : card;
}

/** A caster who has no foe in range of a use that would beat their attack walks into range, and not into reach. */
export function getInRangeOfUse(scene: Scene, id: string): Card | null {
  if (!fighterOf(scene, id).powers || !isSpread(scene)) return null;
  const [foes, attack] = [knownFoes(scene, id), worthOfAttack(scene, id)];
  const ranges = readyPowers(scene, id)
    .filter(({ use }) => use.targets !== "self" && use.range > REACH)
    .filter(({ use }) => foes.every((foe) => checkTarget(scene, id, use, foe)))
    .filter((power) => foes.some((foe) => worthOn(MAGIC, scene, id, power, foe) > attack))
    .map(({ use }) => use.range);
  return ranges.length > 0 ? getInRange(scene, id, Math.max(...ranges)) : null;
}
