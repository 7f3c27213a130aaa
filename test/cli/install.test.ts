import { ClassicLevel } from "classic-level";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { filesIn, ROOT } from "../../scripts/build/files.ts";
import { findSystemsFolder } from "../../src/cli/data-folder.ts";
import { install } from "../../src/cli/install.ts";
import { cli } from "./run.ts";

const BUILT = join(ROOT, "dist/system");
let home, target;

const folder = (...path) => (mkdirSync(join(home, ...path), { recursive: true }), join(home, ...path));
const contents = (directory) => filesIn(directory).map((file) => [file, readFileSync(join(directory, file), "base64")]);

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "bbb home "));
  target = join(home, "Data/systems/blow-by-blow");
});
afterEach(() => rmSync(home, { recursive: true }));

test.each(["", "Data", "Data/systems"])("install takes the data folder at any depth: ./%s", (depth) => {
  folder("Data/systems");
  expect(cli("install", "--data", join(home, depth)).stdout).toContain(target);
  expect(contents(target)).toEqual(contents(BUILT));
  expect(readdirSync(join(home, "Data"))).toEqual(["systems"]);
});

test("installing again replaces a link or a copy, and leaves the build alone", () => {
  folder("Data");
  const before = contents(BUILT);
  cli("install", "--data", home, "--link");
  expect(lstatSync(target).isSymbolicLink()).toBe(true);
  cli("install", "--data", home);
  writeFileSync(join(target, "stale.txt"), "");
  expect(cli("install", "--data", home).status).toBe(0);
  expect([contents(target), contents(BUILT)]).toEqual([before, before]);
});

test.each(["", "missing", "Data/worlds"])("a wrong folder is refused, and nothing changes: ./%s", (path) => {
  if (path.startsWith("Data")) folder(path);
  const before = readdirSync(home, { recursive: true });
  expect(cli("install", "--data", join(home, path))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a Foundry data folder"),
  });
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

test("a folder of the same name that is no installed system is not replaced", () => {
  writeFileSync(join(folder("Data/systems/blow-by-blow"), "notes.txt"), "mine");
  expect(cli("install", "--data", home).stderr).toContain("something other than an installed system");
  expect(readdirSync(target)).toEqual(["notes.txt"]);
});

test("a pack held open by another program stops the install, and nothing changes", async () => {
  folder("Data");
  cli("install", "--data", home);
  writeFileSync(join(target, "marker.txt"), "");
  const pack = new ClassicLevel(join(target, "packs/weapons"));
  await pack.open();
  // Listing only: on POSIX, to read the lock file from this process would release the lock.
  const before = readdirSync(home, { recursive: true });
  expect(cli("install", "--data", home)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the "weapons" compendium open'),
  });
  expect(readdirSync(home, { recursive: true })).toEqual(before);
  await pack.close();
  cli("install", "--data", home);
  expect(existsSync(join(target, "marker.txt"))).toBe(false);
});

test.each([
  ["win32", "AppData/Local/FoundryVTT"],
  ["darwin", "Library/Application Support/FoundryVTT"],
  ["linux", ".local/share/FoundryVTT"],
])("the usual data folder is found on %s, and followed if it has been moved", (platform, usual) => {
  const find = () => findSystemsFolder(undefined, { platform, home, env: {} });
  expect(find).toThrow(/No Foundry data folder was found/);
  folder(usual, "Data");
  expect(find()).toBe(join(home, usual, "Data/systems"));
  folder("moved/Data");
  writeFileSync(
    join(folder(usual, "Config"), "options.json"),
    `\uFEFF${JSON.stringify({ dataPath: join(home, "moved") })}`,
    "utf16le",
  );
  expect(find()).toBe(join(home, "moved/Data/systems"));
});

test.each([
  ['{"dataPath": "elsewhere",}', "options.json is not JSON"],
  ['{"dataPath": "unplugged"}', "unplugged, which is not a Foundry data folder"],
])("if the options file reads %s, the usual folder is taken with a warning", (options, message) => {
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const find = () => findSystemsFolder(undefined, { platform: "linux", home, env: {} });
  folder("FoundryVTT/Data");
  find();
  writeFileSync(join(folder("FoundryVTT/Config"), "options.json"), options);
  expect(find()).toBe(join(home, "FoundryVTT/Data/systems"));
  expect(warn.mock.calls).toEqual([[expect.stringContaining(message)]]);
});

test("the copy is staged inside systems, which may be on another disk than Data", () => {
  folder("Data/systems");
  utimesSync(join(home, "Data"), 0, 0);
  expect(cli("install", "--data", home).status).toBe(0);
  expect(statSync(join(home, "Data")).mtimeMs).toBe(0);
  expect(readdirSync(join(home, "Data/systems"))).toEqual(["blow-by-blow"]);
});

test.each([
  ['{"id":"other"}', 'holds another system, "other"'],
  ["not a manifest", "something other than an installed system"],
])("a folder or a link whose manifest reads %s is not replaced", (manifest, message) => {
  const refusal = { status: 1, stderr: expect.stringContaining(message) };
  writeFileSync(join(folder("Data/systems/blow-by-blow"), "system.json"), manifest);
  expect(cli("install", "--data", home)).toMatchObject(refusal);
  symlinkSync(target, join(folder("second/Data/systems"), "blow-by-blow"), "junction");
  expect(cli("install", "--data", join(home, "second"))).toMatchObject(refusal);
  expect(readdirSync(target)).toEqual(["system.json"]);
});

test("a link to a build that is gone is replaced", () => {
  folder("Data/systems");
  symlinkSync(join(home, "gone"), target, "junction");
  expect(cli("install", "--data", home).status).toBe(0);
});

test("a checkout that lies beside the installed system is not taken to be inside it", async () => {
  const build = folder("Data/systems/blow-by-blow-source/dist/system");
  writeFileSync(join(build, "system.json"), '{"id":"blow-by-blow"}');
  await install(["--data", home], build);
  await expect(install(["--data", home], build)).resolves.toContain("Installed");
});
