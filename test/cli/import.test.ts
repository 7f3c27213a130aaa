import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { attack, LINES } from "../monsters/lines.ts";
import { cli, scratchFile } from "./run.ts";

function file(name, content) {
  const path = scratchFile(name);
  writeFileSync(path, content);
  return path;
}

const PAGE = `2 Fen Lurkers: ${LINES.bx}\n\nTar Goblin\n${LINES.cairn}\n`;

test("import prints each monster as data or in words, whichever way the file was saved", () => {
  const { status, stdout, stderr } = cli("import", file("page.txt", PAGE), "--json");
  expect([status, stderr]).toEqual([0, ""]);
  const attacks = [attack("claw", 2, "1d3"), attack("sting", 1, "1d8")];
  expect(JSON.parse(stdout)).toEqual([
    {
      name: "Fen Lurker",
      read: { hitDice: 3, hitPoints: 15, armorClass: 15, morale: 9, attacks },
      unread: ["poison"],
      actor: expect.objectContaining({ name: "Fen Lurker", type: "npc" }),
    },
    expect.objectContaining({ name: "Tar Goblin" }),
  ]);
  const windows = file("page.txt", Buffer.from(`\uFEFF${PAGE.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(cli("import", "--json", windows).stdout).toBe(stdout);
  expect(cli("import", windows).stdout).toMatch(/Tar Goblin\n.*5 hp.*\n.*small, humanoid\n +Not read: blast/);
});

test("a bad monster is named, the others are printed, and a forecast refuses the file", () => {
  const path = file("page.txt", `${PAGE}\nBad Egg: AC 6 [15], HD 2`);
  const { status, stdout, stderr } = cli("import", path, "--json");
  expect([status, JSON.parse(stdout).length]).toEqual([1, 2]);
  expect(stderr).toMatch(/page.txt: Bad Egg, on line 6: .*AC 6 \[15\]/);
  expect(cli("forecast", "--side", path, "--side", "Knight")).toEqual({ status: 1, stdout: "", stderr });
});

test.each([
  [() => [], /Give one file/],
  [() => [scratchFile("missing.txt")], /There is no file/],
  [() => [file("prose.txt", "A damp room.")], /No monster was found/],
  [() => [file("big.txt", "x".repeat(2e6))], /larger than the limit/],
])("import refuses with the cause %#", (args, cause) => {
  expect(cli("import", ...args())).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
});

test("a forecast takes stat lines, what import printed for them, or one actor of that", () => {
  const outlook = (side) => {
    const args = ["--side", side, "--side", "Knight", "--fights", "50", "--seed", "1", "--json"];
    return { ...JSON.parse(cli("forecast", ...args).stdout), seconds: 0 };
  };
  const lines = file("page.txt", PAGE);
  const printed = cli("import", lines, "--json").stdout;
  const expected = outlook(lines);
  expect(expected.fates.map(({ fighter }) => fighter)).toEqual([
    "Fen Lurker 1",
    "Fen Lurker 2",
    "Tar Goblin",
    "Knight",
  ]);
  expect(outlook(file("printed", printed))).toEqual(expected);
  const actors = JSON.parse(printed).map(({ actor }) => file("actor.json", JSON.stringify(actor)));
  expect(outlook(`2 ${actors[0]}, ${actors[1]}`)).toEqual(expected);
});
