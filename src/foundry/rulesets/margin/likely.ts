import { areFoes, fighterOf, isPresent } from "../../../rules/core/scene.ts";
import { inReach, standing } from "../../../rules/margin/battlefield.ts";
import { canParry, dodgePool, parryPool } from "../../../rules/margin/defence.ts";
import { ATHLETICS, DODGE, MEDICINE } from "../../../rules/margin/fighter.ts";
import { weaponStats } from "../../../rules/margin/hands.ts";
import { averageOf } from "../../../rules/margin/odds.ts";
import type { Attribute } from "../../../rules/margin/sheet.ts";
import type { Fighter, Margin, Scene } from "../../../rules/margin/types.ts";
import { shareOfFoes } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";

/** The targeted token; failing that, each of a side takes a different foe, in reach if there is one. */
export function likelyFoe(context: ViewContext<Margin>, id: string): string | undefined {
  const { scene, target } = context;
  if (target !== undefined && isPresent(scene, target) && areFoes(scene, id, target)) return target;
  const foes = standing(scene).filter((other) => context.visible(other) && areFoes(scene, id, other));
  const near = foes.filter((foe) => inReach(scene, id, foe));
  return shareOfFoes(context, id, standing(scene), near.length > 0 ? near : foes);
}

/** Whether this weapon reaches the likely foe only after a Move. */
export function mustCharge(context: ViewContext<Margin>, id: string, weapon: string | null): boolean {
  const foe = likelyFoe(context, id);
  const melee = weaponStats(fighterOf(context.scene, id), weapon).kind !== "missile";
  return melee && foe !== undefined && !inReach(context.scene, id, foe);
}

/** What is in hand and could parry, best first. */
export function parriers(scene: Scene, id: string, missile = false): string[] {
  const fighter = fighterOf(scene, id);
  const average = (item: string): number => averageOf(parryPool(scene, id, item));
  return [...fighter.items.shield, ...fighter.items.weapon]
    .map((item) => item.id)
    .filter((item) => canParry(fighter, item, missile))
    .sort((a, b) => average(b) - average(a));
}

/** A Dodge covers every attack, so a Parry has to roll higher to be preferred. */
export function likelyDefence(scene: Scene, id: string): "dodge" | "parry" {
  const [item] = parriers(scene, id);
  const better = item !== undefined && averageOf(parryPool(scene, id, item)) > averageOf(dodgePool(scene, id, false));
  return better ? "parry" : "dodge";
}

/** The attribute that goes with a skill when nobody names one. */
export function likelyAttribute({ stats, items }: Fighter, skill: string): Attribute {
  if (skill === MEDICINE) return "intelligence";
  const spell = items.spell.find((each) => each.stats.skill === skill);
  if (spell) return spell.stats.attribute;
  const weapon = items.weapon.find((each) => each.stats.skill === skill);
  const nimble = !weapon || weapon.stats.kind === "missile" || skill === ATHLETICS || skill === DODGE;
  return nimble ? "agility" : stats.attackWith;
}
