import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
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
    file("big-endian.json", Buffer.from(windows, "utf16le").swap16()),
  ]) {
    expect(figures("Knight", `2 ${path}`)).toEqual(expected);
  }
});

const bandit = JSON.parse(exported);
const changed = (name, changes) => file(name, JSON.stringify({ ...bandit, ...changes }));

test.each([
  ["Bandit 2", ["Bandit 1", "Bandit 3", "Bandit 2"]],
  ["__proto__", ["Bandit 1", "Bandit 2", "__proto__ 1"]],
])("an export named %s takes part beside two bandits", (name, expected) => {
  const { fates } = figures("Ogre", `2 Bandit, ${changed("named.json", { name })}`);
  expect(fates.map(({ fighter }) => fighter)).toEqual(["Ogre", ...expected]);
});

test("the forecast says once what it left out, and keeps that out of its JSON", () => {
  const path = changed("odd-kit.json", {
    items: [
      ...bandit.items,
      { _id: "a", name: "Whip", type: "weapon", system: { equipped: true, clash: { defined: false } } },
      { _id: "b", name: "Cart", type: "vehicle", system: {}, effects: [{ name: "Jolted", system: { changes: [{}] } }] },
    ],
    effects: [
      { name: "Blessed", changes: [{ key: "system.clash.morale", value: "2" }] },
      { name: "Lapsed", disabled: true, changes: [{ key: "system.clash.morale", value: "2" }] },
      { name: "Only an icon", changes: [] },
    ],
  });
  const notes = [
    "Left out of Bandit, with no figures for clash: Whip.",
    "Left out of Bandit, as items of an unknown type: Cart (vehicle).",
    "Left out of Bandit, as active effects: Blessed, Jolted.",
  ].join("\n");
  expect(run("Knight", `2 ${path}`).stdout.split("\n\n").at(-1)).toBe(`${notes}\n`);
  expect(run("Knight", "2 Bandit").stdout).not.toContain("Left out");
  expect(run("Knight", `2 ${path}`, "--json").stderr).toBe(`${notes}\n`);
  expect(figures("Knight", `2 ${path}`)).toEqual(figures("Knight", "2 Bandit"));
});

const huge = file("huge.json", "");
truncateSync(huge, 11e6);

test.each([
  [file("fenced.json", `~~~\n${exported}\n~~~`), /^[^\n]*fenced.json is not JSON. Unexpected token[^\n]*\n$/],
  [folder, /is a folder, not a file/],
  [huge, /huge.json is larger than the limit of 10 MB/],
  [file("deep.json", `${"[".repeat(50_000)}${"]".repeat(50_000)}`), /nested more than 100 levels deep/],
  [changed("nameless.json", { name: " " }), /nameless.json has no name/],
  [changed("twins.json", { items: [bandit.items[0], bandit.items[0]] }), /twins.json has two items with the id/],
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

const sides = ["forecast", "--side", "Knight", "--side", "2 Bandit", "--seed", "3"];
const json = (...more) => JSON.parse(cli(...sides, ...more, "--json").stdout);

test("--margin stops as soon as it is met, or at --fights if that comes first", () => {
  const { fights, margins } = json("--margin", "±4%");
  expect(Math.max(...margins)).toBeLessThanOrEqual(0.04);
  expect(Math.max(...json("--fights", String(fights - 100)).margins)).toBeGreaterThan(0.04);
  expect(json("--margin", "0,5", "--fights", "150").fights).toBe(150);
});

test.each(["0", "51", "two"])("--margin %j is refused with the range", (margin) => {
  expect(cli(...sides, `--margin=${margin}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/from 0.1 to 50/),
  });
});

test("--even names a number of foes with which the fight is closer than with one more or fewer", () => {
  const share = (bandits) => {
    const { wins } = figures("2 Knight", `${bandits} Bandit`, "--fights", "1500");
    return Math.abs(wins[0] / (wins[0] + wins[1]) - 0.5);
  };
  const { even } = figures("2 Knight", "Bandit", "--even");
  expect(even).toMatchObject({ foe: "Bandit", found: true });
  const count = 1 + even.change;
  expect(share(count)).toBeLessThan(Math.min(share(count - 1), share(count + 1)));
  expect(run("Peasant", "6 Bandit", "--even").stdout).toMatch(/5 fewer of Bandit/);
});
