import { rollOne, type Rolling } from "../core/dice.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { sufferRiders, takeRiders } from "../core/magic/uses.ts";
import { emit, fighterOf } from "../core/scene.ts";
import type { Blow, Ruling } from "./answers.ts";
import { weaponInHand } from "./battlefield.ts";
import { takeBlow } from "./blows.ts";
import { attackerTakesTies, effort, SUCCESS, throwDice } from "./checks.ts";
import { dodgingSkill, skillFor } from "./fighter.ts";
import { MAGIC } from "./magic.ts";
import { shotDefence } from "./missiles.ts";
import { bonusOf, isPiercing, meansOf, type Effort } from "./modifiers.ts";
import type { Scene } from "./types.ts";

/** Rolls the attacker's side of an attack outside a fight, damage die included. */
export function* strike(
  scene: Scene,
  { fighter, weapon: weaponId, thrown, modifier }: Ruling & { type: "strike" },
): Rolling {
  const weapon = weaponInHand(scene, fighter, weaponId);
  const shot = weapon?.stats.kind === "missile" || (thrown && weapon?.stats.kind === "thrown");
  const party = yield* throwDice(
    scene,
    effort(scene, fighter, shot ? "shoot" : "attack", skillFor(weapon), { weapon: weaponId, modifier }),
  );
  const damageDie = yield* rollOne(6, fighter, "damage");
  const means = meansOf(scene, party);
  const blow = {
    score: party.score,
    damageDie,
    bonus: bonusOf(scene, party),
    ...(isPiercing(scene, party) ? { pierces: true } : {}),
    shot,
    byPc: fighterOf(scene, fighter).pc,
    ...takeRiders(scene, fighter, means.weapon ?? null),
  };
  tellModifiers(scene, fighter, "damage", means);
  emit(scene, { type: "strike", party, blow });
}

export type Reception = (Ruling & { type: "receive" })["defence"];

/** The roll with which the target meets a blow, if they make one. */
export function blowDefence(scene: Scene, id: string, blow: Blow, defence: Reception, modifier: number): Effort | null {
  if (defence === "none" || defence === "stand") return null;
  return blow.shot
    ? shotDefence(scene, id, defence, modifier)
    : effort(scene, id, "evade", dodgingSkill(fighterOf(scene, id)), { modifier });
}

/** A defence of `none` takes the hit as already decided. `score` is that of the defence, where one was rolled. */
export function blowLands(
  scene: Scene,
  id: string,
  blow: Blow,
  defence: Reception,
  score: number | undefined,
): boolean {
  if (score === undefined) return defence === "none" || blow.score >= SUCCESS;
  return blow.score === score ? attackerTakesTies(blow.byPc, fighterOf(scene, id).pc) : blow.score > score;
}

/** The target's side of such an attack. */
export function* receive(
  scene: Scene,
  { fighter: id, blow, defence, modifier }: Ruling & { type: "receive" },
): Rolling {
  const pool = blowDefence(scene, id, blow, defence, modifier);
  const party = pool && (yield* throwDice(scene, pool));
  const hit = blowLands(scene, id, blow, defence, party?.score);
  emit(scene, { type: "received", fighter: id, score: blow.score, party, hit });
  if (hit)
    yield* sufferRiders(MAGIC, scene, id, blow, yield* takeBlow(scene, id, blow.damageDie, blow.bonus, blow.pierces));
}
