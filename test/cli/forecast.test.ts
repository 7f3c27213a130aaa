import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/index.ts";
import { cli } from "./run.ts";

const folder = mkdtempSync(join(tmpdir(), "bbb-forecast-"));
afterAll(() => rmSync(folder, { recursive: true }));

const world = JSON.parse(readFileSync(new URL("../fixtures/worlds/format-1-clash.json", import.meta.url), "utf8"));
const exported = JSON.stringify(
  world.actors.find(({ name }) => name === "Bandit"),
  null,
  2,
);

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const run = (first, second, ...more) =>
  cli("forecast", "--side", first, "--side", second, "--fights", "300", "--seed", "1", ...more);
const figures = (...args) => ({ ...JSON.parse(run(...args, "--json").stdout), seconds: 0 });

test.each(RULESETS.map(({ rules }) => rules.id))("a %s forecast adds up, and more foes are worse", (id) => {
  const { fights, wins, undecided } = figures("Knight", "3 Bandit, Wolf", "--ruleset", id);
  expect(fights).toBe(300);
  expect(wins[0] + wins[1] + undecided).toBeCloseTo(1, 9);
  expect(figures("Knight", "Bandit", "--ruleset", id).wins[0]).toBeGreaterThan(wins[0]);
});

test("names take any letter case, and the same seed gives the same result", () => {
  expect(figures("KNIGHT", " 3  bandit ,wolf")).toEqual(figures("Knight", "3 Bandit, Wolf"));
});

test("an exported actor fights as its namesake does, however the file was saved", () => {
  const expected = figures("Knight", "2 Bandit");
  const windows = `\uFEFF${exported.replaceAll("\n", "\r\n")}`;
  for (const path of [
    file("plain.json", exported),
    file("my bandit.json", windows),
    file("wide.json", Buffer.from(windows, "utf16le")),
  ]) {
    expect(figures("Knight", `2 ${path}`)).toEqual(expected);
  }
});

test.each([
  ["Bandti", /no fighter called "Bandti". The nearest are: Bandit/],
  ["0 Bandit", /must be from 1 to 200/],
  [join(folder, "missing.json"), /There is no file/],
  [file("cut.json", exported.slice(0, 50)), /cut.json is not JSON/],
  [file("item.json", '{"name":"Rope","type":"gear","system":{}}'), /is not an actor exported from Blow by Blow. type:/],
  [file("other.json", '{"name":"Elf","type":"npc","system":{"hp":3}}'), /Elf has no figures for clash/],
  [file("odd.json", exported.replace(/"morale": \d+/, '"morale": "high"')), /figure that can't be used. morale:/],
])("the fighter %s is refused with the cause", (side, message) => {
  expect(run("Knight", side)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});
