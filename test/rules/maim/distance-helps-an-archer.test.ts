import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { maim } from "../../../src/rules/maim/index.ts";

const bestiary = await readBestiary(join(ROOT, "dist/system"));
const sides = ["Longbowman", "Raider"].map((name) => [bestiary.find((actor) => actor.name === name)]);

function outlookFrom(feet) {
  const forecast = new Forecast(maim, sceneOf(maim, sides, feet), 1);
  while (forecast.fights < 400) forecast.playOne();
  return forecast.outlook;
}

test("a Longbowman beats a Raider at least 10 points more often from 150 ft than from 5", () => {
  const [near, far] = [outlookFrom(5), outlookFrom(150)];
  expect(far.sides[0].chance - near.sides[0].chance).toBeGreaterThanOrEqual(0.1);
  expect(far.undecided).toBeLessThan(0.02);
});
