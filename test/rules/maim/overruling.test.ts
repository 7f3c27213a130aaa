import { expect, test } from "vitest";
import { attackOdds, chanceToPass } from "../../../src/rules/maim/odds.ts";
import { plainAttack } from "../../../src/rules/maim/turn-actions.ts";
import { attack, dodge, duel, effect, fight, npc, pc, TORSO, woundsOn } from "./cast.ts";

const favour = (fighter, modifier) => ({ type: "edge", fighter, modifier });

test("the GM's modifier shows in the odds, adds to the next damage roll, and is then spent", () => {
  const match = duel().common(favour("a", 2));
  expect(attackOdds(match.scene, "a", plainAttack("x", "sword")).scratch).toBe(0);
  expect(chanceToPass(match.scene, "a", 0)).toBeCloseTo(5 / 6);
  match.dice(TORSO, 1).answer(attack("x"));
  expect(woundsOn(match, "x", "torso")).toBe(3);
  expect(chanceToPass(match.scene, "a", 0)).toBeCloseTo(3 / 6);
});

test("the GM's modifier adds to a dodge", () => {
  const match = fight([npc("x"), pc("a", { hitDice: 1 })]).common(favour("a", 2));
  match.dice(TORSO, 5).answer(attack("a")).dice(1).answer(dodge(1));
  expect(woundsOn(match, "a", "torso")).toBe(2);
  expect(chanceToPass(match.scene, "a", 0)).toBeCloseTo(3 / 6);
});

test("a skipped attacker loses the blow that was still in the air", () => {
  const match = fight([npc("x"), pc("a", { hitDice: 1 })]);
  match.dice(TORSO, 5).answer(attack("a")).common({ type: "skip", fighter: "x" });
  expect(woundsOn(match, "a", "torso")).toBe(0);
  expect(match.question).toMatchObject({ kind: "turn", fighter: "a" });
});

test("a death that the GM rules needs no confirming", () => {
  expect(duel().rule(effect("a", "kill")).get("a").life).toBe("dead");
});

test("a skipped fighter still bleeds", () => {
  const match = duel({ wounds: { head: 4 } })
    .dice(3)
    .common({ type: "skip", fighter: "a" });
  expect(match.get("a").stats.bloodLoss).toBe(3);
  expect(match.question).toMatchObject({ kind: "turn", fighter: "x" });
});
