import { attributeFor } from "../../../rules/core/aptitudes.ts";
import { distance, isSpread } from "../../../rules/core/ground/distance.ts";
import { isBarrier } from "../../../rules/core/ground/movement.ts";
import { areFoes, fighterOf, isPresent } from "../../../rules/core/scene.ts";
import type { Refusal } from "../../../rules/core/values.ts";
import { inReach, standing } from "../../../rules/margin/battlefield.ts";
import { canParry, dodgePool, parryPool } from "../../../rules/margin/defence.ts";
import { ATHLETICS, DODGE, MEDICINE } from "../../../rules/margin/fighter.ts";
import { planCharge } from "../../../rules/margin/moves.ts";
import { averageOf } from "../../../rules/margin/odds.ts";
import type { Attribute } from "../../../rules/margin/sheet.ts";
import { checkMissile, isMissile } from "../../../rules/margin/shots.ts";
import { weaponAgainst } from "../../../rules/margin/sizing-up.ts";
import type { Fighter, Margin, Scene } from "../../../rules/margin/types.ts";
import { shareOfFoes } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";

/** Why this weapon can't get at the foe this round, even by a charge, as things stand. */
export function whyNot(scene: Scene, id: string, foe: string, weapon: string | null): Refusal | null {
  if (isMissile(fighterOf(scene, id), weapon)) return checkMissile(scene, id, foe, weapon);
  return planCharge(scene, id, foe).shortfall;
}

/** The nearest of the foes who can be got at this round, or else in time, or else of them all. */
function nearestOpen(scene: Scene, id: string, foes: readonly string[]): readonly string[] {
  const ways = foes.map((foe) => {
    const why = whyNot(scene, id, foe, weaponAgainst(scene, id, foe));
    const rank = why === null ? 0 : isBarrier(why) || why.reason === "outOfSight" ? 2 : 1;
    return { foe, rank, feet: distance(scene, id, foe) };
  });
  const [first] = ways.toSorted((a, b) => a.rank - b.rank || a.feet - b.feet);
  return ways.filter(({ rank, feet }) => rank === first?.rank && feet === first.feet).map(({ foe }) => foe);
}

/** The targeted token; failing that, each of a side takes a different foe, in reach if there is one. */
export function likelyFoe(context: ViewContext<Margin>, id: string): string | undefined {
  const { scene, target } = context;
  if (target !== undefined && isPresent(scene, target) && areFoes(scene, id, target)) return target;
  const foes = standing(scene).filter((other) => context.visible(other) && areFoes(scene, id, other));
  const near = foes.filter((foe) => inReach(scene, id, foe));
  const choices = near.length > 0 ? near : isSpread(scene) ? nearestOpen(scene, id, foes) : foes;
  return shareOfFoes(context, id, standing(scene), choices);
}

/** Whether this weapon reaches the likely foe only after a Move. */
export function mustCharge(context: ViewContext<Margin>, id: string, weapon: string | null): boolean {
  const foe = likelyFoe(context, id);
  const melee = !isMissile(fighterOf(context.scene, id), weapon);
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
  const usual = attributeFor(skill, { wits: "intelligence", senses: "alertness", presence: "willpower" } as const);
  if (usual) return usual;
  const weapon = items.weapon.find((each) => each.stats.skill === skill);
  const nimble = !weapon || weapon.stats.kind === "missile" || skill === ATHLETICS || skill === DODGE;
  return nimble ? "agility" : stats.attackWith;
}
