import type { Rolling } from "../core/dice.ts";
import { sufferRiders, takeRiders } from "../core/magic/uses.ts";
import { emit, fighterOf } from "../core/scene.ts";
import type { Defence, RulingOf } from "./answers.ts";
import { attackPool, land, rollDamage } from "./attack.ts";
import { throwDice } from "./checks.ts";
import { defend, isDefenceless } from "./defence.ts";
import { isUp } from "./fighter.ts";
import { weaponStats } from "./hands.ts";
import { MAGIC } from "./magic.ts";
import { isFelled } from "./on-hit.ts";
import type { Scene } from "./types.ts";

/** Rolls the attacker's side of an attack outside a fight, damage included. */
export function* strike(scene: Scene, ruling: RulingOf<"strike">): Rolling {
  const { fighter: id, weapon, style, twoWeapons, modifier } = ruling;
  const { kind, pierces } = weaponStats(fighterOf(scene, id), weapon);
  const thrown = yield* throwDice(scene, attackPool(scene, id, ruling, modifier), "attack");
  const { plus, ...damage } = yield* rollDamage(scene, id, weapon);
  const blow = {
    total: thrown.total,
    damage,
    ...(plus === 0 ? {} : { plus }),
    missile: kind === "missile",
    ...(pierces ? { pierces } : {}),
    ...takeRiders(scene, id, weapon),
  };
  emit(scene, { type: "strike", throw: thrown, blow, weapon, style, twoWeapons });
}

/** The target's side of such an attack. */
export function* receive(scene: Scene, { fighter: id, blow, defence, modifier }: RulingOf<"receive">): Rolling {
  const met: Defence = isDefenceless(scene, id) ? { stance: "helpless" } : defence;
  const band = yield* defend(scene, id, met, blow.total, modifier);
  if (band === "miss") return;
  const wasUp = isUp(fighterOf(scene, id));
  const wounded = yield* land(scene, id, null, band, { ...blow.damage, plus: blow.plus ?? 0 }, blow.pierces);
  yield* sufferRiders(MAGIC, scene, id, blow, { wounded, felled: wasUp && isFelled(fighterOf(scene, id)) });
}
