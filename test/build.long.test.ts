import { ClassicLevel } from "classic-level";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { filesIn, ROOT } from "../scripts/build/files.ts";
import { SOURCES } from "../scripts/prepare.mjs";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

// These tests edit the source and build it, so they work on a copy of the project.
const copy = mkdtempSync(join(tmpdir(), "bbb-build-"));
const at = (path: string) => join(copy, path);
const built = (path: string) => join(copy, "dist/system", path);
const build = () => spawnSync(process.execPath, ["scripts/build.mjs"], { cwd: copy, encoding: "utf8" });

beforeAll(() => {
  for (const path of [...SOURCES, "scripts", "tsconfig.json"]) cpSync(join(ROOT, path), at(path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), at("node_modules"), "junction");
  expect(build().status).toBe(0);
});
afterAll(() => rmSync(copy, { recursive: true }));

/** Which file stands at each path, and when it was written. Reading a held pack's lock file would release the lock. */
function stamps(folder: string): Record<string, { ino: number; mtimeMs: number }> {
  const stamp = ({ ino, mtimeMs }) => ({ ino, mtimeMs });
  return Object.fromEntries(filesIn(built(folder)).map((file) => [file, stamp(statSync(join(built(folder), file)))]));
}

/** Opens a built pack as a running Foundry does. */
async function hold(name: string) {
  const pack = new ClassicLevel(built(`packs/${name}`));
  await pack.open();
  onTestFinished(() => pack.close());
  return pack;
}

function addGear(name: string) {
  const entries = { [name.toLowerCase()]: { name, icon: "broadsword", text: "For a test." } };
  writeFileSync(at(`packs/gear/${name}.yml`), JSON.stringify({ type: "gear", entries }));
}

test("a build leaves an open pack alone, says when it has changed, and writes it once it is closed", async () => {
  const gear = await hold("gear");
  // Foundry writes to a pack when it migrates it, which must not be taken for a change of the source.
  await gear.put("!items!migrated", "{}");
  const before = stamps("packs");
  writeFileSync(built("stale.txt"), "");
  writeFileSync(at("packs/gear/.gear.yml.swp"), "An editor's own file, which is no source.");
  expect(build()).toMatchObject({ status: 0, stderr: expect.not.stringContaining("open") });
  expect(existsSync(built("stale.txt"))).toBe(false);

  addGear("Orrery");
  appendFileSync(at("styles/cards.css"), ".bbb .orrery {}");
  expect(build()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The "gear" compendium has changed, but Foundry has it open'),
  });
  expect(stamps("packs")).toEqual(before);
  expect(readFileSync(built("styles/blow-by-blow.css"), "utf8")).toContain(".orrery");

  await gear.close();
  expect(build().status).toBe(0);
  const rebuilt = await hold("gear");
  expect((await rebuilt.values().all()).join()).toContain("Orrery");
  expect(await rebuilt.keys().all()).not.toContain("!items!migrated");
});

test("npm run dev writes in place only what a save has changed, and outlives errors", async () => {
  const dev = spawn(process.execPath, ["scripts/dev.mjs"], { cwd: copy });
  onTestFinished(async () => {
    if (dev.kill()) await once(dev, "exit");
  });
  const lines = createInterface(dev.stderr)[Symbol.asyncIterator]();

  /** Makes an edit, and waits until the watcher has dealt with it. */
  async function after(edit: () => void) {
    const before = stamps("");
    edit();
    let printed = "";
    while (!printed.includes("Watching for changes")) {
      const { done, value } = await lines.next();
      if (done) throw new Error(`The watcher has ended.\n${printed}`);
      printed += `${value}\n`;
    }
    const now = stamps("");
    const written = Object.keys(now).filter((file) => now[file].mtimeMs !== before[file]?.mtimeMs);
    const replaced = written.filter((file) => before[file] && now[file].ino !== before[file].ino);
    expect(replaced).toEqual([]);
    return { printed, written };
  }

  /** Saves as many editors do, by moving a new file over the old one. */
  const save = (path: string, text: string) => () => {
    writeFileSync(at("draft"), text);
    renameSync(at("draft"), at(path));
  };
  const textOf = (path: string) => readFileSync(at(path), "utf8");

  await after(() => {});
  await hold("gear");
  const style = await after(save("styles/cards.css", `${textOf("styles/cards.css")} .bbb .saved {}`));
  expect(style).toEqual({
    printed: expect.stringContaining("Building styles.\n"),
    written: ["styles/blow-by-blow.css"],
  });
  expect((await after(save("templates/new.hbs", "<p></p>"))).written).toEqual(["templates/new.hbs"]);
  await after(() => rmSync(at("templates/new.hbs")));
  expect(existsSync(built("templates/new.hbs"))).toBe(false);

  const strings = textOf("lang/en.json");
  expect(await after(save("lang/en.json", "{"))).toEqual({
    printed: expect.stringContaining("lang/en.json"),
    written: [],
  });
  expect((await after(save("lang/en.json", `${strings}\n`))).written).toEqual(["lang/en.json"]);

  const entry = filesIn(at("src/foundry"))
    .map((file) => `src/foundry/${file}`)
    .find((file) => file.endsWith("/main.ts"));
  const source = textOf(entry);
  expect(await after(save(entry, `${source} const =`))).toEqual({
    printed: expect.stringContaining(entry),
    written: [],
  });
  const script = await after(save(entry, `${source} console.log("saved");`));
  expect(script.written).toContain("blow-by-blow.mjs");
  expect(script.written.filter((file) => !file.includes(".mjs"))).toEqual([]);

  const packs = await after(() => addGear("Sextant"));
  expect(packs).toEqual({ printed: expect.stringContaining("but Foundry has it open"), written: [] });
});
