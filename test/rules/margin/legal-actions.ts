import { usablePowers } from "../../../src/rules/core/magic/powers.ts";
import { everyone, fighterOf } from "../../../src/rules/core/scene.ts";
import { MOVES, type Action } from "../../../src/rules/margin/answers.ts";
import { portables } from "../../../src/rules/margin/hands.ts";
import { checkAction } from "../../../src/rules/margin/turn-actions.ts";
import type { Scene } from "../../../src/rules/margin/types.ts";
import { using } from "../../../src/rules/margin/uses.ts";

/** Every action that could fill a slot, bar those that need words. */
export function legalActions(scene: Scene, id: string, after: Action | null = null): Action[] {
  const fighter = fighterOf(scene, id);
  const { weapon: weapons, shield: shields, spell: spells } = fighter.items;
  const targets = everyone(scene);
  const arms = [null, ...weapons.map((each) => each.id)];
  const candidates: Action[] = [{ action: "dodge" }, { action: "wait" }, { action: "surrender" }];
  for (const target of targets) {
    for (const weapon of arms)
      for (const offHand of arms) candidates.push({ action: "attack", target, weapon, offHand });
    candidates.push({ action: "treat", target });
  }
  for (const item of [...weapons, ...shields]) candidates.push({ action: "parry", item: item.id });
  for (const to of MOVES) candidates.push({ action: "move", to });
  for (const spell of spells)
    for (const target of [null, ...targets]) candidates.push({ action: "cast", spell: spell.id, target });
  for (const power of usablePowers(fighter))
    for (const target of targets) candidates.push(using(power, { targets: [target, ...targets.slice(-1)] }));
  for (const { item } of portables(fighter))
    candidates.push({ action: "grab", item: item.id }, { action: "stow", item: item.id });
  return candidates.filter((action) => !checkAction(scene, id, action, after));
}
