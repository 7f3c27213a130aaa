import type { Rolling } from "../core/dice.ts";
import { isAsleep } from "../core/magic/effects.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { sufferRiders, takeRiders } from "../core/magic/uses.ts";
import { emit, fighterOf, spendNextRollModifier } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { RulingOf } from "./answers.ts";
import { describe, throwDefence } from "./blows.ts";
import { modifiedTn, outcomeOf, throwDice } from "./checks.ts";
import { checkDefence, defenceFrom, meansOfGuard } from "./defences.ts";
import { actionPool, canWield, extrasOf, isUp, meansOf, profileOf, strokeWith } from "./fighter.ts";
import { MAGIC } from "./magic.ts";
import { isShot } from "./state.ts";
import { armorShare } from "./techniques.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";
import { land } from "./wounds.ts";

function isAlert(fighter: Fighter): boolean {
  return isUp(fighter) && !isAsleep(fighter);
}

function weaponNamed(scene: Scene, { fighter, weapon }: RulingOf<"strike">): Weapon | null {
  return fighterOf(scene, fighter).items.weapon.find((each) => each.id === weapon) ?? null;
}

export function checkStrike(scene: Scene, ruling: RulingOf<"strike">): Refusal | null {
  const fighter = fighterOf(scene, ruling.fighter);
  const weapon = weaponNamed(scene, ruling);
  if (!isAlert(fighter)) return refuse("down");
  if (ruling.weapon !== null && !weapon) return refuse("noWeapon");
  if (weapon && !canWield(fighter, weapon)) return refuse("noHands");
  if (weapon?.stats.broken) return refuse("broken");
  if (weapon && !weapon.equipped) return refuse("weaponStowed");
  if (profileOf(weapon)[ruling.stroke].tn === null) return refuse("wrongWeapon");
  return ruling.dice > actionPool(fighter, weapon) ? refuse("shortOfDice") : null;
}

/** Rolls the attacker's side of an attack outside a fight, where the pool is a limit and is not spent. */
export function* strike(scene: Scene, ruling: RulingOf<"strike">): Rolling {
  const { fighter, weapon, stroke, zone, dice, modifier, pulled } = ruling;
  const held = weaponNamed(scene, ruling);
  const { tn, bonus, type } = strokeWith(fighterOf(scene, fighter), held, profileOf(held)[stroke]);
  if (tn === null) return;
  const attack = yield* throwDice(fighter, { dice, tn: modifiedTn(scene, fighter, tn, modifier) }, "attack");
  spendNextRollModifier(scene, fighter);
  const riders = attack.successes > 0 && !pulled ? takeRiders(scene, fighter, weapon) : {};
  const extras = { ...(isShot(ruling) && { shot: true }), ...extrasOf(held, bonus - profileOf(held)[stroke].bonus) };
  emit(scene, {
    type: "strike",
    attack,
    weapon,
    stroke,
    blow: { successes: attack.successes, zone, bonus, type, pulled, ...extras, ...riders },
  });
  tellModifiers(scene, fighter, "attack", meansOf(held));
  if (attack.successes > 0) tellModifiers(scene, fighter, "damage", meansOf(held));
}

export function checkReceive(scene: Scene, { fighter, blow, defence }: RulingOf<"receive">): Refusal | null {
  if (!defence) return null;
  return isAlert(fighterOf(scene, fighter))
    ? checkDefence(scene, fighter, defence, 0, blow.shot === true)
    : refuse("down");
}

/** The target's side of such an attack. */
export function* receive(scene: Scene, { fighter, blow, defence: draft }: RulingOf<"receive">): Rolling {
  const defence = draft && defenceFrom(scene, fighter, draft);
  const defended = yield* throwDefence(fighter, defence);
  if (defended) spendNextRollModifier(scene, fighter);
  const against = defended?.successes ?? 0;
  const outcome = outcomeOf(blow.successes, against);
  emit(scene, { type: "received", fighter, blow, defence: defended, outcome });
  if (defence) tellModifiers(scene, fighter, "defence", meansOfGuard(scene, fighter, defence.guard));
  if (outcome === "stopped") describe(scene, fighter, defence?.effect);
  if (outcome !== "hit") return;
  const victim = fighterOf(scene, fighter);
  const wasUp = isUp(victim);
  const wounded = (yield* land(scene, fighter, null, blow, against, armorShare(blow))) > 0;
  yield* sufferRiders(MAGIC, scene, fighter, blow, { wounded, felled: wasUp && !isUp(victim) });
}
