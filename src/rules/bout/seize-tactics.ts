import { fighterOf } from "../core/scene.ts";
import type { Temperament } from "../core/tactics.ts";
import { likelyAim, likelyGuard } from "./aim.ts";
import type { AnswerOf } from "./answers.ts";
import { mostAttackDice } from "./attacks.ts";
import { armorAt } from "./battlefield.ts";
import { chancePerDie } from "./checks.ts";
import { diceLeft, shortfall } from "./pools.ts";
import { SEIZE_COST } from "./seize.ts";
import { scaleOf } from "./size.ts";
import type { Attack } from "./state.ts";
import { armorShare } from "./techniques.ts";
import { STYLES } from "./temperaments.ts";
import type { Scene } from "./types.ts";

/** The pain to be expected from a blow that meets no defence, once it has lost so many dice. */
function painFrom(scene: Scene, attack: Attack, lost: number): number {
  const armor = Math.floor(armorShare(attack) * armorAt(scene, attack.target, attack.zone, attack.type));
  const successes = (attack.dice - lost) * chancePerDie(attack.tn);
  return successes > 0
    ? Math.max(0, successes + attack.bonus - armor) * scaleOf(fighterOf(scene, attack.target)).painPerLevel
    : 0;
}

/**
 * A seize with a bid that can't be matched, if the strike should cause enough more pain than what is then left of the blow. `withheld`
 * dice are not to be spent.
 */
export function worthSeizing(
  scene: Scene,
  attack: Attack,
  temperament: Temperament,
  withheld = 0,
): AnswerOf<"seize"> | null {
  const { fighter: foe, target: id } = attack;
  const bid = diceLeft(scene, foe) + 1;
  const dice = mostAttackDice(scene, id, foe, SEIZE_COST + bid + withheld);
  if (dice === 0) return null;
  const { chance, edge } = likelyAim(scene, { fighter: id, target: foe }, dice);
  const margin = dice * chance - likelyGuard(scene, foe);
  const pain = (margin + edge) * scaleOf(fighterOf(scene, foe)).painPerLevel;
  if (margin < 1 || pain - painFrom(scene, attack, pain) < STYLES[temperament].seizeMargin) return null;
  return { type: "seize", bid, reserve: shortfall(scene, id, SEIZE_COST + bid) };
}
