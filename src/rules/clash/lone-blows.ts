import { rollOne, type Rolling } from "../core/dice.ts";
import { emit, fighterOf } from "../core/scene.ts";
import type { Ruling } from "./answers.ts";
import { attackerTakesTies, effort, SUCCESS, throwDice } from "./checks.ts";
import { takeDamageDie } from "./damage.ts";
import { weaponInHand } from "./field.ts";
import { damageBonus, dodgingSkill, skillFor } from "./fighter.ts";
import { shotDefence } from "./missiles.ts";
import type { Scene } from "./types.ts";

/** Rolls the attacker's side of an attack outside a fight, damage die included. */
export function* strike(
  scene: Scene,
  { fighter, weapon: weaponId, thrown, modifier }: Ruling & { type: "strike" },
): Rolling {
  const weapon = weaponInHand(scene, fighter, weaponId);
  const shot = weapon?.stats.kind === "missile" || (thrown && weapon?.stats.kind === "thrown");
  const party = yield* throwDice(
    effort(scene, fighter, shot ? "shoot" : "attack", skillFor(weapon), { weapon: weaponId, modifier }),
  );
  const damageDie = yield* rollOne(6);
  const blow = {
    score: party.score,
    damageDie,
    bonus: damageBonus(weapon, shot),
    shot,
    byPc: fighterOf(scene, fighter).pc,
  };
  emit(scene, { type: "strike", party, blow });
}

/** The target's side of such an attack. A defence of `none` takes the hit as already decided. */
export function* receive(scene: Scene, { fighter: id, blow, defence }: Ruling & { type: "receive" }): Rolling {
  const fighter = fighterOf(scene, id);
  let hit = defence === "none" || blow.score >= SUCCESS;
  let party = null;
  if (defence === "evade" || defence === "block") {
    party = yield* throwDice(
      blow.shot ? shotDefence(scene, id, defence) : effort(scene, id, "evade", dodgingSkill(fighter)),
    );
    hit = blow.score === party.score ? attackerTakesTies(blow.byPc, fighter.pc) : blow.score > party.score;
  }
  emit(scene, { type: "received", fighter: id, score: blow.score, party, hit });
  if (hit) yield* takeDamageDie(scene, id, blow.damageDie, blow.bonus);
}
