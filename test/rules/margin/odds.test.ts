import { expect, test } from "vitest";
import { BadArgument } from "../../../src/rules/core/odds-query.ts";
import { poolOf } from "../../../src/rules/margin/checks.ts";
import { GRIT } from "../../../src/rules/margin/damage.ts";
import { chanceToPass, chanceToWin, declarationOdds, oddsQuery, parryIsWorse } from "../../../src/rules/margin/odds.ts";
import { attack, declare, dodge, fight, footing, npc, pc, traits } from "./cast.ts";

import fixture from "../../fixtures/odds.json" with { type: "json" };

const ask = (attack, defend) => oddsQuery.odds({ text: (flag) => ({ attack, defend })[flag] });
const near = (odds) => Object.fromEntries(Object.entries(odds).map(([band, each]) => [band, expect.closeTo(each, 9)]));

test.each(fixture.rows.filter(({ args }) => args.startsWith("margin ")))("$args", ({ args, odds }) => {
  const [, , attack, , defend] = args.split(" ");
  expect(ask(attack, defend)).toEqual(near(odds));
});

test.each([
  ["D8", "d8"],
  ["1d8", "d8"],
  [" d8 + d6 ", "d8+d6"],
  ["2 D8", "d8+d8"],
  ["-1 + d8 − 2", "d8-3"],
  ["+d8", "d8"],
])("dice typed as %j are read as %s", (typed, plain) => {
  expect(ask(typed, typed)).toEqual(near(ask(plain, plain)));
});

test.each([
  "",
  " ",
  "d",
  "d8+",
  "d8++2",
  "d8 d6",
  "1 2",
  "0d6",
  "d0",
  "d8-d4",
  "d1.5",
  "21d6",
  "d101",
  "d6+1000",
  "sword",
])("%j is refused with the flag that it was given for", (typed) => {
  expect(() => ask("d6", typed)).toThrow(BadArgument);
  expect(() => ask("d6", typed)).toThrow("--defend");
});

test("a drafted attack has odds against an undefended target and against its best defence", () => {
  const match = fight([pc("a", { skills: { swords: 8 } }), npc("x", { armor: "chainShirt", shield: "heavy" })]);
  const [odds, ...more] = declarationOdds(
    match.scene,
    "a",
    declare(attack("x"), attack("x"), { modifier: 1 }).declaration,
  );
  expect(more).toEqual([odds]);
  expect(odds.undefended).toEqual(near(ask("d6+d8-1", "d6-4")));
  expect(odds.defending).toEqual(near(ask("d6+d8-1", "d6+d10-2")));
  match.rule(footing("x", { unaware: true }));
  const [ambush] = declarationOdds(match.scene, "a", declare(attack("x"), dodge).declaration);
  expect(ambush.defending).toEqual(near(ask("d6+d8", "1")));
});

test("a parry is flagged when a dodge would roll higher", () => {
  const { scene } = fight([pc("a", { weapons: ["sword", "dagger"], skills: { athletics: 8, swords: 8 } }), npc("x")]);
  expect([parryIsWorse(scene, "a", "sword"), parryIsWorse(scene, "a", "dagger")]).toEqual([false, true]);
});

test("checks and contests have exact odds", () => {
  const { scene } = fight([pc("a"), npc("x")]);
  const [mine, theirs] = ["a", "x"].map((id) => poolOf(scene, id, traits("strength")));
  expect(chanceToPass(poolOf(scene, "a", GRIT), 7)).toBeCloseTo(21 / 36, 9);
  expect(chanceToWin(mine, theirs)).toBeCloseTo(15 / 36, 9);
});
