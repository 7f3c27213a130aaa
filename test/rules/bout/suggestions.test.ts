import { expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import { takeInitiative } from "../../../src/rules/bout/initiative.ts";
import { orderedCounter } from "../../../src/rules/bout/orders.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { loadView, manifestOf, promptOf } from "../../view-harness.ts";
import { armor, cut, duel, fight, foe, pc, setDice } from "./cast.ts";

const view = await loadView(manifestOf("bout"));

/** What the form and a cautious temperament suggest to `a`, whose friend lies bleeding, while three foes fight `beset`. */
function suggested(beset) {
  const match = fight([pc("a"), pc("b"), pc("fallen", { wounds: [cut(8)] }), foe("x"), foe("y"), foe("z")]);
  for (const id of ["x", "y", "z"]) takeInitiative(match.scene, id, beset);
  Object.assign(match.scene.fight.state.footings.a, { wantsTurn: true, poolSpent: 15 });
  const answers = [
    promptOf(view, match, "a").choices[0].answer,
    bout.choose(match.scene, match.question, "cautious", seeded(1)),
  ];
  return answers.map(({ move }) => move.action);
}

test("nobody is advised to bandage a friend until the foes are busy with someone else", () => {
  expect(suggested("a")).toEqual(["pass", "pass"]);
  expect(suggested("b")).toEqual(["help", "help"]);
});

test("the attack that is filled in goes round armour, or uses the stroke that it stops least", () => {
  const plate = (covers) => ({ worn: [armor(covers, { cutting: 9, piercing: 3 })] });
  const aim = (theirs) => {
    const match = duel({}, theirs);
    return [promptOf(view, match, "a").choices[0].answer.move, orderedCounter(match.scene, "a", "x")].map(
      ({ stroke, zone }) => `${stroke} ${zone}`,
    );
  };
  expect(aim({})).toEqual(["swing chest", "swing chest"]);
  expect(aim(plate(ZONES.filter((zone) => zone !== "neck")))).toEqual(["swing neck", "swing neck"]);
  expect(aim(plate([...ZONES]))).toEqual(["thrust chest", "thrust chest"]);
});

test("against plate the whole pool is filled in if that could wound, and otherwise the form warns", () => {
  const offer = (theirDice) => {
    const match = duel({ weapons: ["club"] }, { worn: [armor([...ZONES], { cutting: 9 })] }).rule(
      setDice("x", theirDice, 0),
    );
    const { choices, warnings } = promptOf(view, match, "a");
    return [choices[0].answer.move.dice, warnings.some((text) => text.includes("armour"))];
  };
  expect(offer(2)).toEqual([15, false]);
  expect(offer(15)).toEqual([8, true]);
});
