import type { Rolling } from "../core/dice.ts";
import { edgeOf, emit, fighterOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Blow, RulingOf } from "./answers.ts";
import { checkTerms, commit, blowEdge, locate, rollDamage, swingOf, type Terms } from "./attack.ts";
import {
  block,
  blockingShield,
  checkBlock,
  checkDodge,
  dodge,
  meansOf,
  PLAIN_EDGE,
  strikeArmor,
  type Means,
} from "./defence.ts";
import { isSevered, isUp } from "./fighter.ts";
import { orderedDodge } from "./orders.ts";
import { granted, holdCount } from "./presses.ts";
import { MAX_TALLY } from "./sheet.ts";
import type { Scene } from "./types.ts";
import { profileOf, weaponOf } from "./weapons.ts";
import { wound } from "./wounds.ts";

export function strikeTerms(scene: Scene, ruling: RulingOf<"strike">): Terms {
  const { band, free } = ruling;
  const weapon = weaponOf(fighterOf(scene, ruling.fighter), ruling.weapon);
  const profile = profileOf(weapon, band, ruling.thrown);
  const openings: Terms["openings"] = ruling.prone ? ["prone", ...granted(free)] : granted(free);
  return { plan: ruling, band, weapon, profile, openings, situation: ruling.modifier + edgeOf(scene, ruling.fighter) };
}

export function checkStrike(scene: Scene, ruling: RulingOf<"strike">): Refusal | null {
  if (!isUp(fighterOf(scene, ruling.fighter))) return refuse("down");
  if (holdCount(ruling.presses) > 0) return refuse("needsFight");
  return checkTerms(scene, ruling.fighter, strikeTerms(scene, ruling));
}

/** The attacker's side of an attack outside a fight. */
export function* strike(scene: Scene, ruling: RulingOf<"strike">): Rolling {
  const id = ruling.fighter;
  const terms = strikeTerms(scene, ruling);
  yield* commit(scene, id, null, terms);
  const part = yield* locate(scene, null, ruling.presses.part);
  const { damage } = yield* rollDamage(scene, id, swingOf(fighterOf(scene, id), terms));
  emit(scene, {
    type: "strike",
    fighter: id,
    blow: { part, damage, band: ruling.band, edge: blowEdge(terms) },
    riposte: false,
  });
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
  const fighter = fighterOf(scene, id);
  const shield = ruling.block && blockingShield(scene, id, blow.edge);
  if (shield) return block(scene, id, shield, blow.edge, blow.damage);

  const part = isSevered(fighter, blow.part) ? yield* locate(scene, fighter, null) : blow.part;
  const damage = strikeArmor(scene, id, part, blow.edge, blow.damage);
  if (damage === 0) return emit(scene, { type: "unhurt", fighter: id });
  const means = meansAgainst(scene, id, blow);
  const choice = ruling.dodge ?? orderedDodge(fighter, means, part, damage);
  const { left, returned } = yield* dodge(scene, id, means, choice, damage);
  yield* wound(scene, id, part, left);
  if (returned === 0) return;
  const riposte = {
    part: yield* locate(scene, null, null),
    damage: Math.min(MAX_TALLY, returned),
    band: blow.band,
    edge: PLAIN_EDGE,
  };
  emit(scene, { type: "strike", fighter: id, blow: riposte, riposte: true });
}
