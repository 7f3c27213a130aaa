import { inReach } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf } from "../core/scene.ts";
import type { TurnAction } from "./answers.ts";
import { bleedingParts, hasStruck } from "./bleeding.ts";
import { gripOf, isWeapon } from "./hands.ts";
import { canAttack } from "./several-attacks.ts";
import { ARMS } from "./sheet.ts";
import type { Situation } from "./situation.ts";
import type { Fighter } from "./types.ts";

/** Even if it has hands, a creature armed only with its teeth has no notion of first aid. */
function isBeast({ items: { weapon } }: Fighter): boolean {
  return weapon.every(({ stats }) => stats.kind === "natural") && weapon.some(({ stats }) => stats.die > 1);
}

function tend({ scene, legal }: Situation, action: "clamp" | "tourniquet", target: string): TurnAction | undefined {
  const part = bleedingParts(fighterOf(scene, target)).find((each) => legal({ action, target, part: each }));
  return part && { action, target, part };
}

/** An empty hand comes before a tourniquet, which costs the attack. Only the cautious look after others, and only those in reach. */
export function firstAid(now: Situation): TurnAction | undefined {
  const { scene, id, fighter, temperament } = now;
  if ((temperament !== "cautious" && bleedingParts(fighter).length === 0) || isBeast(fighter)) return undefined;
  const own = tend(now, "clamp", id);
  if (own || temperament === "reckless") return own;
  let deed = tend(now, "tourniquet", id);
  if (temperament === "steady") return deed;
  for (const ally of everyone(scene)) {
    if (deed || ally === id || areFoes(scene, id, ally) || !inReach(scene, id, ally)) continue;
    deed = tend(now, "clamp", ally) ?? tend(now, "tourniquet", ally);
  }
  return deed;
}

/**
 * Drops something so as to clamp a bleed, the shield for choice. A weapon goes only once the action is spent, and
 * only from a hand that has not struck with it.
 */
export function freeHand({ scene, id, fighter, turn, temperament, legal }: Situation): TurnAction | undefined {
  const parts = bleedingParts(fighter);
  if (temperament === "reckless" || parts.length === 0) return undefined;
  const grip = gripOf(fighter);
  const items = ARMS.flatMap(
    (arm) => (parts.some((part) => part !== arm) && !hasStruck(scene, id, arm) && grip[arm]) || [],
  );
  const item = items.find((each) => !isWeapon(each)) ?? (!canAttack(turn) ? items.at(-1) : undefined);
  return item && legal({ action: "drop", item: item.id });
}
