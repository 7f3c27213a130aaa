import { expect, test } from "vitest";
import { attackFrom } from "../../../src/rules/bout/attacks.ts";
import { chanceToPass } from "../../../src/rules/bout/chances.ts";
import { harmOdds, oddsQuery } from "../../../src/rules/bout/odds.ts";
import { armor, attack, cut, duel } from "./cast.ts";

import fixture from "../../fixtures/odds.json" with { type: "json" };

const rows = fixture.rows.filter(({ args }) => args.startsWith("bout "));

test.each(rows)("$args", ({ args, odds }) => {
  const words = args.split(" ");
  const text = (flag) => words[words.indexOf(`--${flag}`) + 1];
  const found = oddsQuery.odds({ text, whole: (flag) => Number(text(flag)) });
  expect(Object.keys(oddsQuery.flags).map((flag) => `--${flag}`)).toEqual(
    words.filter((word) => word.startsWith("--")),
  );
  expect(Object.keys(found)).toEqual(Object.keys(odds));
  for (const [key, chance] of Object.entries(odds)) expect(Math.abs(found[key] - chance)).toBeLessThan(1e-9);
});

test("the odds of a check count every way to enough successes", () => {
  expect(chanceToPass({ dice: 3, tn: 6 }, 2)).toBeCloseTo(0.5, 12);
});

test("the odds of harm weigh each location, its armour and the pain already borne", () => {
  const { scene } = duel({}, { worn: [armor(["chest"], { cutting: 20 })], wounds: [cut(1)] });
  const odds = harmOdds(scene, attackFrom(scene, "a", "x", attack("x", 7).move), null);
  // Four blows in ten miss the armour. Of the 128 throws, 63 score 1 to 3, 63 score 4 to 6, and one scores 7.
  const expected = { nothing: 0.6 + 0.4 / 128, wound: (0.4 * 63) / 128, down: (0.4 * 63) / 128, dead: 0.4 / 128 };
  for (const [harm, chance] of Object.entries(expected)) expect(odds[harm]).toBeCloseTo(chance, 12);
});
