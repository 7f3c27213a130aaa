import { join } from "node:path";
import { expect, test } from "vitest";
import { read, ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { readPacks } from "../../../table/server/packs.ts";

const SYSTEM = join(ROOT, "dist/system");
const packs = await readPacks(SYSTEM, JSON.parse(read("dist/system/system.json")), 13);
const isProtection = ({ type }) => type === "armor" || type === "shield";
const protections = packs.flatMap(({ documents }) => documents).filter(isProtection);
const bestiary = await readBestiary(SYSTEM);
const [knight, raider] = ["Knight", "Raider"].map((name) => bestiary.find((actor) => actor.name === name));

/** The Knight's chance in points, with these in place of his armour and his shield. */
function winsWith(fights, ...worn) {
  const items = [
    ...knight.items.filter((item) => !isProtection(item)),
    ...worn.map((item) => ({ ...item, system: { ...item.system, equipped: true } })),
  ];
  const forecast = new Forecast(margin, sceneOf(margin, [[{ ...knight, items }], [raider]]), 1);
  while (forecast.fights < fights) forecast.playOne();
  return 100 * forecast.outlook.sides[0].chance;
}

test("no armour or shield but the tower shield leaves the Knight over 2 points worse off against a Raider", () => {
  const tried = protections.filter(({ name }) => name !== "Tower shield");
  expect(tried.length).toBeGreaterThan(20);
  // Items with the same dice and modifiers fight alike, and only a close call needs many fights.
  const figuresOf = ({ system: { margin: block } }) => [block.bonus, block.die, block.penalty].join();
  const kinds = [...new Map(tried.map((item) => [figuresOf(item), item])).values()];
  const bare = winsWith(8000);
  const close = kinds.filter((item) => winsWith(500, item) < bare + 7);
  expect(close.filter((item) => winsWith(8000, item) < bare - 2).map(({ name }) => name)).toEqual([]);
}, 120_000);
