import { strokesOf, targetsOf } from "../../../src/rules/bout/attacks.ts";
import { guardsOf } from "../../../src/rules/bout/defences.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { diceLeft, reserveLeft } from "../../../src/rules/bout/pools.ts";
import { drawable } from "../../../src/rules/bout/turn-actions.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { attack, counter, defend, move, nothing, outbid, seize } from "./cast.ts";

const TRIES = 200;

/** For each kind of answer, a way to draw its parameters. Fleeing and surrendering would only hand over the duel. */
function kindsOf(scene, { kind, fighter, most }, random) {
  const pick = (list) => list[random(Math.max(1, list.length))];
  const dice = () => 1 + random(Math.max(1, diceLeft(scene, fighter)));
  const reserve = () => random(reserveLeft(scene, fighter) + 1);
  const aim = () => ({ stroke: pick(strokesOf(scene, fighter)), zone: pick(ZONES), reserve: reserve() });
  const guards = guardsOf(scene, fighter).map(({ guard }) => guard);
  const guarding = (way) => {
    const open = guards.filter((guard) => guard.kind === way);
    return open.length > 0 ? [() => defend(pick(open), dice(), { reserve: reserve() })] : [];
  };
  return {
    bid: [() => ({ type: "bid", bid: random(most + 1) })],
    turn: [
      () => attack(pick(targetsOf(scene, fighter)), dice(), aim()),
      () => move("pass"),
      () => move("help", { target: pick(Object.keys(scene.fighters)) }),
      ...drawable(scene, fighter).map(
        ({ id }) =>
          () =>
            move("draw", { weapon: id }),
      ),
    ],
    defend: [...guarding("parry"), ...guarding("evade"), () => seize(dice(), reserve()), () => nothing],
    outbid: [() => outbid(0), () => outbid(dice(), reserve())],
    counter: [() => counter(dice(), aim())],
  }[kind];
}

/** Draws evenly among the kinds of answer that are legal, then evenly among that kind's legal parameters. */
export function randomAnswer(scene, prompt, random) {
  const kinds = kindsOf(scene, prompt, random);
  for (;;) {
    const draw = kinds[random(kinds.length)];
    for (let tries = 0; tries < TRIES; tries++) {
      const answer = draw();
      if (!bout.checkAnswer(scene, prompt, answer)) return answer;
    }
  }
}
