import { expect, test } from "vitest";
import { ODDS_QUERIES } from "../../src/rules/index.ts";
import reference from "../fixtures/odds.json";
import { cli } from "./run.ts";

const rows = reference.rows.filter(({ args }) => args.split(" ")[0] in ODDS_QUERIES);

test.each(rows)("odds $args matches the reference to 1e-9", ({ args, odds }) => {
  const printed = JSON.parse(cli("odds", ...args.split(" "), "--json").stdout);
  expect(Object.keys(printed)).toEqual(Object.keys(odds));
  for (const [outcome, chance] of Object.entries(odds)) expect(Math.abs(printed[outcome] - chance)).toBeLessThan(1e-9);
});

test("without --json, the odds are a bar chart", () => {
  expect(cli("odds", "clash", "--attack", "4", "--defend=3").stdout).toBe(
    `win   40.3% ${"█".repeat(16)}\ntie   32.6% ${"█".repeat(13)}\nlose  27.1% ${"█".repeat(11)}\n`,
  );
});

test("a negative penalty is a bonus", () => {
  const odds = (...more) =>
    JSON.parse(cli("odds", "clash", "--attack", "1", "--defend", "1", "--json", ...more).stdout);
  expect(odds("--attack-penalty", "-1").win).toBeCloseTo(21 / 36, 12);
});

test.each([
  ["chess", /Name a ruleset first: clash/],
  ["clash --attack 2", /--defend is needed/],
  ["clash --attack 2.5 --defend 1", /--attack must be a whole number from 1 to 20, not "2.5"/],
  ["clash --attack 0 --defend 1", /from 1 to 20/],
  ["clash --attack --defend 1", /--attack needs a value/],
  ["clash --atack 2", /no option --atack/],
])("odds %s is refused with the cause", (args, message) => {
  expect(cli("odds", ...args.split(" "))).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});
