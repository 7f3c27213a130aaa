import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { margin } from "../../../src/rules/margin/index.ts";

const bestiary = await readBestiary(join(ROOT, "dist/system"));

function outlook(names, feet) {
  const sides = names.map((name) => bestiary.filter((actor) => actor.name === name));
  const forecast = new Forecast(margin, sceneOf(margin, sides, feet), 1);
  while (forecast.fights < 400) forecast.playOne();
  return forecast.outlook;
}

test("a Longbowman beats a Raider at least 10 points more often from 150 ft than from 5, and the fights end", () => {
  const [far, near] = [150, 5].map((feet) => outlook(["Longbowman", "Raider"], feet));
  expect(far.sides[0].chance - near.sides[0].chance).toBeGreaterThanOrEqual(0.1);
  expect(far.undecided).toBeLessThan(0.1);
});
