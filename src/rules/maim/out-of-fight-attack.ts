import type { Rolling } from "../core/dice.ts";
import { sufferRiders, takeRiders } from "../core/magic/uses.ts";
import { emit, fighterOf, nextRollModifier } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Blow, RulingOf } from "./answers.ts";
import { checkTerms, rollDamage, type Terms } from "./attack.ts";
import { isAwake } from "./battlefield.ts";
import { launch, meet, suffer, type Landing } from "./blow.ts";
import { checkBlock, checkDodge, meansOf, type Means } from "./defence.ts";
import { MAGIC } from "./magic.ts";
import { orderedDodge } from "./orders.ts";
import { granted, holdCount } from "./presses.ts";
import type { Scene } from "./types.ts";
import { profileOf, weaponOf } from "./weapons.ts";

export function strikeTerms(scene: Scene, ruling: RulingOf<"strike">): Terms {
  const { band, free } = ruling;
  const weapon = weaponOf(fighterOf(scene, ruling.fighter), ruling.weapon);
  const profile = profileOf(weapon, band, ruling.thrown);
  const openings: Terms["openings"] = ruling.prone ? ["prone", ...granted(free)] : granted(free);
  return {
    plan: ruling,
    band,
    weapon,
    profile,
    openings,
    situation: ruling.modifier + nextRollModifier(scene, ruling.fighter),
    cover: 0,
  };
}

export function checkStrike(scene: Scene, ruling: RulingOf<"strike">): Refusal | null {
  if (!isAwake(fighterOf(scene, ruling.fighter))) return refuse("down");
  if (holdCount(ruling.presses) > 0) return refuse("needsFight");
  return checkTerms(scene, ruling.fighter, strikeTerms(scene, ruling));
}

/** The attacker's side of an attack outside a fight. */
export function* strike(scene: Scene, ruling: RulingOf<"strike">): Rolling {
  const id = ruling.fighter;
  const { part, edge, swing } = yield* launch(scene, id, null, strikeTerms(scene, ruling));
  const { damage } = yield* rollDamage(scene, id, swing);
  const blow = { part, damage, band: ruling.band, edge, ...takeRiders(scene, id, ruling.weapon) };
  emit(scene, { type: "strike", fighter: id, blow, riposte: false });
}

export function meansAgainst(scene: Scene, id: string, { edge, band }: Blow): Means {
  return meansOf(scene, id, edge, band);
}

export function checkReceive(scene: Scene, ruling: RulingOf<"receive">): Refusal | null {
  const { fighter: id, blow } = ruling;
  if (ruling.block) return checkBlock(scene, id, blow.edge);
  return ruling.dodge && checkDodge(meansAgainst(scene, id, blow), ruling.dodge);
}

/** The target's side of such an attack. A riposte becomes a blow for the attacker to receive in turn. */
export function* receive(scene: Scene, ruling: RulingOf<"receive">): Rolling {
  const { fighter: id, blow } = ruling;
  const landing: Landing = (result) => sufferRiders(MAGIC, scene, id, blow, result);
  const through = yield* meet(scene, id, null, blow, ruling.block, landing);
  if (!through) return;
  const means = meansAgainst(scene, id, blow);
  const choice = ruling.dodge ?? orderedDodge(fighterOf(scene, id), means, through.part, through.damage);
  const riposte = yield* suffer(scene, id, null, through, means, choice, landing);
  if (!riposte) return;
  const returned = { ...riposte, band: blow.band, ...takeRiders(scene, id, means.parry?.weapon ?? null) };
  emit(scene, { type: "strike", fighter: id, blow: returned, riposte: true });
}
